"""The battle in short sentences."""

from collections.abc import Callable, Iterable
from typing import assert_never

from games.combat.battle.asking import hits_in_words, load_in_words, units_in_words
from games.combat.battle.board import PowerTypes, types_by_power
from games.combat.battle.happenings import (
    AttackerRetreated,
    CasualtiesTaken,
    GunAimed,
    Happening,
    RoundBegan,
    StageEnded,
    SubmarinesEscaped,
    TroopsLanded,
    VolleysFired,
)
from games.combat.battle.pieces import UnitGroup
from games.combat.battle.sequence import steps_of
from games.combat.battle.special_rules import Roll
from games.combat.battle.state import BattleResult
from games.combat.model import Engagement, Role, UnitType

_RESULTS: dict[BattleResult, str] = {
    "attacker-wins": "Attacker wins {}.",
    "defender-wins": "Defender wins {}.",
    "both-destroyed": "Both sides are destroyed {}.",
    "stalemate": "Stalemate {}: neither side can hit the other.",
    "submarines-escaped": "The fight {} ends as submarines slip away.",
    "retreated": "Attacker breaks off the fight {}.",
}


def narrate(engagement: Engagement, happening: Happening, name: Callable[[str], str] | None = None) -> str:
    """Where powers fight together, `name` says whose units are meant."""

    def listed(role: Role, groups: Iterable[UnitGroup]) -> str:
        types = types_by_power(engagement, role)
        if name is None or len(types) < 2:
            return _groups_in_words(groups, types)
        owned: dict[str, list[UnitGroup]] = {}
        for group in groups:
            owned.setdefault(group.power, []).append(group)
        return " and ".join(f"{_groups_in_words(own, types)} ({name(power)})" for power, own in owned.items())

    match happening:
        case RoundBegan(stage, number):
            return (
                f"Battle round {number} {_where(stage)}."
                if engagement.sea and engagement.land
                else f"Battle round {number}."
            )
        case VolleysFired():
            return _fired_in_words(engagement, happening)
        case CasualtiesTaken(role, casualties, defenceless):
            lost = listed(role, (casualty for casualty in casualties if not casualty.damage))
            damaged = listed(role, (casualty for casualty in casualties if casualty.damage))
            parts = [damaged and f"has {damaged} damaged", lost and f"loses {lost}"]
            cause = "is defenceless and " if defenceless else ""
            return f"{role.title()} {cause}{' and '.join(filter(None, parts))}."
        case SubmarinesEscaped(role, submarines, withdrew):
            return f"{role.title()} {'withdraws' if withdrew else 'submerges'} {listed(role, submarines)}."
        case AttackerRetreated(units, morale):
            return f"Attacker {'holds back' if morale else 'retreats with'} {listed('attacker', units)}."
        case GunAimed(at):
            return f"Defender turns its AA gun on {at}."
        case TroopsLanded(units, by_air):
            return f"Attacker {'drops' if by_air else 'lands'} {listed('attacker', units)}."
        case StageEnded(attacked=False):
            return "No attacker reaches the territory."
        case StageEnded(stage, result, captured):
            return "Attacker captures the territory." if captured else _RESULTS[result].format(_where(stage))
        case _:
            assert_never(happening)


def _fired_in_words(engagement: Engagement, fired: VolleysFired) -> str:
    steps = [*steps_of(engagement.rules, "sea").values(), *steps_of(engagement.rules, "land").values()]
    roll = next((step for step, _ in steps if isinstance(step, Roll) and step.fire == fired.fire), None)
    if roll and roll.read_face:
        scored = ", ".join(str(face) for volley in fired.volleys for face in volley.faces)
    else:
        scored = hits_in_words(sum(volley.hits for volley in fired.volleys))
    return f"{fired.role.title()}{roll.words if roll else ' rolls'}: {scored}."


def _where(stage: str) -> str:
    return "at sea" if stage == "sea" else "on land"


def _groups_in_words(groups: Iterable[UnitGroup], types: PowerTypes) -> str:
    """Like units are added up, whichever power owns them and however they came."""
    counts: dict[tuple[str, str], int] = {}
    names: dict[str, UnitType] = {}
    for group in groups:
        names |= types.get(group.power, {})
        key = (group.unit, load_in_words(group.load, names))
        counts[key] = counts.get(key, 0) + group.count
    return ", ".join(
        units_in_words(unit, count, names) + (" each" if load and count > 1 else "") + load
        for (unit, load), count in counts.items()
    )
