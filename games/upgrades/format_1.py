"""From format 1 (release 0.1.0) to format 2. Only Axis & Allies positions and entries differ.

Format 1 kept money under each power, one factory and its damage under each territory, and The World at War's
memory as `marks`: numbers under names such as `in-play:germany:ss-panzer`.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from games.core.records import RecordEdit, edited, pruned

_AID_STAGES = {1: "offered", 2: "answered", 3: "over"}
# Each mark's place in a record, and what its number becomes. `*` is a part of the name that carries over.
_MARKS: dict[str, tuple[str, Callable[[int], object]]] = {
    "war:*:*": ("relations.wars.{pair}", int),
    "declared:*:*": ("relations.declared.{0}:{1}", int),
    "fell:*": ("conquests.fallen.{0}", int),
    "surrendered:*": ("conquests.surrendered.{0}", int),
    "capital:uk:*": ("capitals.seats.{0}", lambda _: "uk"),
    "capital:ussr:*": ("capitals.seats.{0}", lambda _: "ussr"),
    "capital-moved": ("capitals.moved_in_round", int),
    "factory-in-transit": ("capitals.factory_in_transit", bool),
    "partisan-state": ("capitals.partisan_state", bool),
    "vichy:*": ("vichy.colonies.{0}", bool),
    "due:vichy": ("vichy.roll_due", bool),
    "due:joins:*": ("neutrals.held_out.{0}", bool),
    "due:intern:*": ("internment.due.{0}", bool),
    "never-invade:*": ("neutrals.never_invade.{0}", bool),
    "collected:usa": ("american-income.ipcs", int),
    "assassination": ("assassination.attempted", bool),
    "assassinated": ("assassination.succeeded", bool),
    "discovered:*": ("discoveries.rounds.{0}", int),
    "in-play:*:*": ("special-units.in_play.{0}.{1}", int),
    "atomic-successes:*": ("atomics.successes.{0}", int),
    "atomic-power:*": ("atomics.developed.{0}", bool),
    "atomic-test:*": ("atomics.tested.{0}", bool),
    "weapons:*": ("atomics.weapons.{0}", int),
    "atom-bomb-dropped": ("atomics.ever_dropped", bool),
    "bombs-on:*": ("atomics.bombs_on.{0}", int),
    "bombed-in:*": ("atomics.bombed_in.{0}", int),
    "sneak-attack": ("sneak-attack.made", bool),
    "national-guard": ("national-guard.called_up", bool),
    "vlasov": ("vlasov.raised_in_round", int),
    # Those of one turn.
    "second-impulse": ("impulses.second", bool),
    "lent": ("lend-lease.ipcs", int),
    "lent:*": ("lend-lease.to.{0}", bool),
    "researching:*": ("research.technologies.{0}", bool),
    "rearmed": ("rearmed.bombers", int),
    "weapons-bought": ("atomic-weapons.bought", int),
    "weapons-unready": ("atomic-weapons.unready", int),
    "weapons-dropped": ("atomic-weapons.dropped", int),
    "influence:*": ("approaches.influenced.{0}", bool),
    "may-invade:*": ("approaches.may_invade.{0}", bool),
    "called-off:*": ("approaches.called_off.{0}", int),
    "swiss-fee": ("approaches.swiss_fee_paid", bool),
    "aid:*": ("aid.stages.{0}", _AID_STAGES.get),
    "counter-bid:*": ("aid.counter_bids.{0}", int),
    "counter-attack:*": ("russian-attacks.areas.{0}", bool),
    "reparations": ("russian-attacks.reparations_paid", bool),
    "russian-losses": ("russian-losses.units", int),
    "raised": ("levy.spent", int),
    "raised:*:*": ("levy.raised.{0}.{1}", int),
    "factory-moved:*": ("factory-moves.areas.{0}", int),
    "factories-railed": ("factory-moves.railed", int),
    **{tactic: (f"tactics.used.{tactic}", int) for tactic in ("banzai", "kamikaze", "marines")},
}


def _edit(mark: str, number: int) -> tuple[str, RecordEdit] | None:
    """None for a mark that no rule reads, such as a count of what other marks list."""
    parts = mark.split(":")
    for fixed in range(len(parts), 0, -1):
        carried = parts[fixed:]
        if known := _MARKS.get(":".join(parts[:fixed] + ["*"] * len(carried))):
            record, *path = known[0].format(*carried, pair=":".join(sorted(carried))).split(".")
            return record, RecordEdit(tuple(path), known[1](number) if number else None, removed=not number)
    return None


def _with_records(holder: Mapping[str, Any]) -> dict[str, Any]:
    upgraded, records = dict(holder), dict[str, Any]()
    for record, edit in filter(None, (_edit(*mark) for mark in upgraded.pop("marks", {}).items())):
        records = edited(records, record, [edit])
    return upgraded | {"records": pruned(records)}


def upgraded_state(state: dict[str, Any]) -> dict[str, Any]:
    if "territories" not in state:  # A World at War
        return state
    powers = {power: dict(held) for power, held in state["powers"].items()}
    economies = {
        power: {"ipcs": held.pop("ipcs"), "unplaced": held.pop("unplaced")} for power, held in powers.items()
    }
    territories = {
        territory: {"controller": here["controller"]}
        | ({"facilities": {"factory": here["damage"]}} if here["factory"] else {})
        for territory, here in state["territories"].items()
    }
    changed = {"powers": powers, "economies": economies, "territories": territories}
    return _with_records(state) | changed | {"turn": _with_records(state["turn"])}


def upgraded_entry(entry: Any) -> Any:
    """It may come from a file. What is not as format 1 had it is left for the import to refuse."""
    match entry:
        case {"events": list(events)}:
            return entry | {"events": [upgraded for event in events for upgraded in _events(event)]}
    return entry


def _is_mark(mark: str, number: object) -> bool:
    return isinstance(number, int) and re.fullmatch("[a-z0-9:-]{1,200}", mark) is not None


def _events(event: Any) -> list[Any]:
    match event:
        case {"type": "mark_set", "mark": str(mark), "value": number} if _is_mark(mark, number):
            if (found := _edit(mark, number)) is None:
                return []
            record, edit = found
            change = {"path": list(edit.path)} | (
                {"removed": True} if edit.removed else {"value": edit.value}
            )
            this_turn = event.get("this_turn", False)
            return [{"type": "record_changed", "record": record, "edits": [change], "this_turn": this_turn}]
        case {"type": "turn_corrected", "turn": {"marks": dict(marks)} as turn}:
            if all(_is_mark(*mark) for mark in marks.items()):
                return [event | {"turn": _with_records(turn)}]
    return [event]
