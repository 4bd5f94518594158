"""Every case of the rulebook's examples, through the product's own code.

python -m checks.awaw.run EXAMPLES_FILE
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

import msgspec

Function = Callable[[dict[str, Any]], dict[str, Any]]


def functions() -> dict[str, Function]:
    """The `EXAMPLES` of every module beside this one."""
    found: dict[str, Function] = {}
    for module in iter_modules([str(Path(__file__).parent)]):
        examples = getattr(import_module(f"checks.awaw.{module.name}"), "EXAMPLES", {})
        if twice := found.keys() & examples.keys():
            raise ValueError(f"{min(twice)} has two functions")
        found |= examples
    return found


def faults(example: Mapping[str, Any], function: Function | None) -> Iterator[str]:
    if function is None:
        yield "no function computes it"
        return
    for number, case in enumerate(example["cases"], 1):
        try:
            computed = msgspec.json.decode(msgspec.json.encode(function(case["inputs"])))
        except Exception as error:
            yield f"case {number} raised {error!r}"
            continue
        if computed != case["expected"]:
            yield f"case {number} gave {computed}, not {case['expected']}"


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Check A World at War against the rulebook's examples.")
    parser.add_argument("examples_file", type=Path)
    path = parser.parse_args(arguments).examples_file
    try:
        examples = json.loads(path.read_bytes())["examples"]
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"{path} is not a file of examples: {error!r}")
    known, failed = functions(), 0
    for example in examples:
        found = list(faults(example, known.get(example["id"])))
        failed += bool(found)
        for fault in found:
            print(f"FAILED {example['id']} ({example['rule']}): {fault}")
    cases = sum(len(example["cases"]) for example in examples)
    print(f"{len(examples) - failed} of {len(examples)} examples hold ({cases} cases in all)")
    return 1 if failed or not examples else 0


if __name__ == "__main__":
    sys.exit(main())
