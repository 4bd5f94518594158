"""A battle's result for each space it was fought in, which is how the players clear the board."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from games.combat.battle.happenings import (
    AttackerRetreated,
    CasualtiesTaken,
    Happening,
    RoundBegan,
    StageEnded,
    SubmarinesEscaped,
    TroopsLanded,
)
from games.combat.battle.pieces import BattleStage, UnitGroup
from games.combat.battle.state import BattleResult
from games.combat.model import Contingent, Engagement, Role, Theatre, merged, without, worth
from games.core.values import Value

Units = dict[str, int]
_FATES = ("lost", "retreated", "submerged", "withdrew", "held")


class SpaceToll(Value, frozen=True):
    """What became of one power's units in one space. No unit is in two of these.

    `cargo_lost` went down with the transports, or the bombers, in `lost`. `cargo_kept` is still aboard.
    Troops that landed are counted in the territory only.
    """

    role: Role
    power: str
    lost: Units
    cargo_lost: Units
    retreated: Units
    submerged: Units
    withdrew: Units  # submarines that left for another sea zone
    held_back: Units  # failed a morale roll, and never joined the attack
    remaining: Units
    cargo_kept: Units
    ipcs_lost: int


class SpaceResult(Value, frozen=True):
    """How the fighting ended in the sea zone, or in the territory.

    `attacked` is false for a territory that no attacker reached, the assault having failed at sea.
    """

    stage: BattleStage
    result: BattleResult
    captured: bool
    attacked: bool
    rounds: int
    powers: tuple[SpaceToll, ...]


def results_by_space(engagement: Engagement, history: Sequence[Happening]) -> tuple[SpaceResult, ...]:
    """One for each stage that is over, the sea zone first."""
    stages = list(_stages(history))
    ashore = [happenings for ended, happenings in stages if ended.stage == "land"]
    landed = _units(
        g for hs in ashore for h in hs if isinstance(h, TroopsLanded) and not h.by_air for g in h.units
    )
    results = []
    for ended, happenings in stages:
        if ended.stage == "sea" and engagement.sea:
            unloaded = without(landed, engagement.seaborne)
            results.append(_result(engagement.sea, ended, happenings, unloaded=unloaded))
        elif ended.stage == "land" and engagement.land:
            joined = merged(landed, engagement.paratroopers)
            results.append(_result(engagement.land, ended, happenings, joined=joined))
    return tuple(results)


def _stages(history: Sequence[Happening]) -> Iterator[tuple[StageEnded, Sequence[Happening]]]:
    began = 0
    for at, happening in enumerate(history):
        if isinstance(happening, StageEnded):
            yield happening, history[began:at]
            began = at + 1


def _result(
    theatre: Theatre,
    ended: StageEnded,
    happenings: Sequence[Happening],
    joined: Mapping[str, int] = {},
    unloaded: Mapping[str, int] = {},
) -> SpaceResult:
    """`joined` came ashore or were dropped here; `unloaded` left the attacker's transports here."""
    tolls = (
        _toll("attacker", theatre.attacker, happenings, joined, unloaded),
        *(_toll("defender", defender, happenings, {}, {}) for defender in theatre.defenders),
    )
    attacked = bool(merged(theatre.attacker.units, joined))
    rounds = sum(isinstance(happening, RoundBegan) for happening in happenings)
    return SpaceResult(ended.stage, ended.result, ended.captured, attacked, rounds, tolls)


def _toll(
    role: Role,
    force: Contingent,
    happenings: Sequence[Happening],
    joined: Mapping[str, int],
    unloaded: Mapping[str, int],
) -> SpaceToll:
    fates: dict[str, list[UnitGroup]] = {fate: [] for fate in _FATES}
    for happening in happenings:
        match happening:
            case CasualtiesTaken(side, casualties) if side == role:
                fates["lost"] += [casualty for casualty in casualties if not casualty.damage]
            case SubmarinesEscaped(side, submarines, withdrew) if side == role:
                fates["withdrew" if withdrew else "submerged"] += submarines
            case AttackerRetreated(units, morale) if role == "attacker":
                fates["held" if morale else "retreated"] += units
    own = {fate: [group for group in groups if group.power == force.power] for fate, groups in fates.items()}
    gone = {fate: _units(groups) for fate, groups in own.items()}
    cargo_lost = merged(*({unit: n * group.count for unit, n in group.load.items()} for group in own["lost"]))
    # At sea the cargo is apart from the fleet. On land it is paratroopers, who are among those that joined.
    left = merged(*gone.values(), {} if force.cargo else cargo_lost)
    # An imported history may name a unit that its engagement lacks.
    losses = {unit: n for unit, n in merged(gone["lost"], cargo_lost).items() if unit in force.types}
    return SpaceToll(
        role,
        force.power,
        lost=gone["lost"],
        cargo_lost=cargo_lost,
        retreated=gone["retreated"],
        submerged=gone["submerged"],
        withdrew=gone["withdrew"],
        held_back=gone["held"],
        remaining=without(merged(force.fighting, joined), left),
        cargo_kept=without(merged(*force.cargo), merged(cargo_lost, unloaded)),
        ipcs_lost=worth(losses, force.types),
    )


def _units(groups: Iterable[UnitGroup]) -> Units:
    return merged(*({group.unit: group.count} for group in groups))
