"""Making good JSON bad, one value at a time."""

import copy

BAD_VALUES = [
    None,
    True,
    -1,
    0,
    2**70,
    1.5,
    "",
    "atlantis",
    "a\x00",
    "x" * 300,
    [],
    [[]],
    {},
    {"atlantis": 1},
]


def places(value, path=()):
    """The path to every value within a document."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key)
            yield from places(inner, (*path, key))


def spoiled(document, path, bad):
    document = inner = copy.deepcopy(document)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = bad
    return document
