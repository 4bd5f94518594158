"""A module's memory: values of its own types, stored in the position as plain JSON.

An event holds only the edits to a record, so applying it needs no rule, and undo, corrections and exports
work for a module that they know nothing about.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, TypeVar

import msgspec
from msgspec import Meta

from games.core.refusal import malformed
from games.core.values import Value

Records = dict[str, Any]  # by each record's key


class Record(Value, frozen=True):
    """Stored under `key`. Every field has a default, so that it can gain fields later."""

    key: ClassVar[str]


AnyRecord = TypeVar("AnyRecord", bound=Record)


class RecordEdit(Value, frozen=True, omit_defaults=True):
    path: Annotated[tuple[str, ...], Meta(max_length=12)]
    value: Any = None
    removed: bool = False


class RecordReader:
    """Turns stored JSON into records, each once for as long as it is unchanged."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, object], tuple[Any, Any]] = {}

    def read(self, kind: type[AnyRecord], records: Records, owner: object = None) -> AnyRecord:
        stored, known = records.get(kind.key), self._known.get((kind.key, owner))
        if known is None or known[0] is not stored:
            known = self._known[kind.key, owner] = stored, msgspec.convert(stored or {}, kind, str_keys=True)
        record: AnyRecord = known[1]
        return record


def as_json(record: Record) -> Any:
    return msgspec.json.decode(msgspec.json.encode(record))


def edits(old: Any, new: Any, path: tuple[str, ...] = ()) -> Iterator[RecordEdit]:
    """Objects are compared key by key and lists whole, so keep whatever grows in a dict.

    >>> list(edits({"wars": {"a:b": 1}}, {"wars": {"a:b": 1, "a:c": 3}}))
    [RecordEdit(path=('wars', 'a:c'), value=3, removed=False)]
    """
    if isinstance(old, dict) and isinstance(new, dict):
        yield from (RecordEdit((*path, key), removed=True) for key in old if key not in new)
        for key, value in new.items():
            yield from (
                edits(old[key], value, (*path, key)) if key in old else [RecordEdit((*path, key), value)]
            )
    elif old != new:
        yield RecordEdit(path, new)


def edited(records: Records, key: str, changes: Iterable[RecordEdit]) -> Records:
    for edit in changes:
        records = _edited(records, (key, *edit.path), edit)
    return records


def _edited(node: Any, path: tuple[str, ...], edit: RecordEdit) -> Records:
    copy, (key, *rest) = dict(node) if isinstance(node, dict) else {}, path
    if rest:
        copy[key] = _edited(copy.get(key), tuple(rest), edit)
    elif edit.removed:
        copy.pop(key, None)
    else:
        copy[key] = edit.value
    return copy


def check_record(kinds: Mapping[str, type[Record]], key: str, records: Records) -> Record:
    """Refuse a record from a file that this game does not keep, or could not read."""
    if key not in kinds:
        raise malformed(f"There is no record {key!r}.")
    try:
        return RecordReader().read(kinds[key], records)
    except msgspec.ValidationError as error:
        raise malformed(f"The record {key!r} would be broken: {str(error)[:200]}.") from None


def leaf_edits(old: Any, new: Any) -> list[RecordEdit]:
    """One edit for each figure that differs, so that it clobbers no other in a corrected history.

    >>> leaf_edits({}, {"in_play": {"germany": {"ss-panzer": 2}}})
    [RecordEdit(path=('in_play', 'germany', 'ss-panzer'), value=2, removed=False)]
    """
    before, after = dict(leaves(old)), dict(leaves(new))
    gone = [RecordEdit(path, removed=True) for path in before if path not in after]
    return gone + [RecordEdit(*leaf) for leaf in after.items() if leaf not in before.items()]


def leaves(node: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(node, dict):
        for key, value in node.items():
            yield from leaves(value, (*path, key))
    else:
        yield path, node


def pruned(node: Any) -> Any:
    """Without its empty objects, so that equal records are stored alike."""
    if not isinstance(node, dict):
        return node
    return {key: kept for key, value in node.items() if (kept := pruned(value)) != {}}
