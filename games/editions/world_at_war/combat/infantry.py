"""Infantry that fights harder: banzai attacks (7.5), marines (9.3) and the Finns' double hits (13.4)."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.combat.battle.board import Board
from games.combat.battle.forces import Side
from games.combat.battle.gunnery import shots_of
from games.combat.battle.special_rules import Battery, Rank, Spared, SpecialRule, Tactic
from games.combat.fire import Pool
from games.combat.model import Engagement, Theatre, UnitType, merged
from games.core.refusal import illegal
from games.editions.world_at_war.combat.doctrine import CHARGES, LANDINGS
from games.editions.world_at_war.units import UNITS


def _may_be_marines(unit: UnitType) -> bool:
    return unit.is_infantry and unit.attack < LANDINGS.hits_on


def _infantry(engagement: Engagement, land: Theatre) -> tuple[int, int]:
    """How many of the attacker's units could join a banzai attack, and how many could be marines."""
    fleet = engagement.sea.attacker if engagement.sea else None
    types = land.attacker.types | (fleet.types if fleet else {})
    landing = merged(engagement.seaborne, *(fleet.cargo if fleet else ()))
    infantry = sum(n for id, n in merged(land.attacker.units, landing).items() if types[id].is_infantry)
    return infantry, sum(n for id, n in landing.items() if _may_be_marines(types[id]))


def _check(engagement: Engagement, theatre: Theatre) -> None:
    if not (theatre.tactics.banzai or theatre.tactics.marines):
        return
    if theatre is engagement.sea:
        raise illegal("not-at-sea", "Banzai attacks and marines belong to a battle on land.")
    infantry, landing = _infantry(engagement, theatre)
    if theatre.tactics.banzai and not infantry:
        raise illegal("no-infantry", "A banzai attack needs infantry.")
    if theatre.tactics.marines > landing:
        raise illegal("no-infantry", f"Marines are infantry that land from transports: there are {landing}.")


def _with_infantry_left(board: Board, rest: Engagement) -> Engagement:
    """Infantry that is lost makes no banzai attack, and cannot be marines."""
    if rest.land is None:
        return rest
    (infantry, landing), tactics = _infantry(rest, rest.land), rest.land.tactics
    tactics = replace(
        tactics, banzai=tactics.banzai if infantry else 0, marines=min(tactics.marines, landing)
    )
    return replace(rest, land=replace(rest.land, tactics=tactics))


def _charging(board: Board, side: Side, ranks: list[Rank]) -> list[Rank]:
    if side.role == "defender" or max(1, board.round) > board.tactics.banzai:
        return ranks
    return [
        rank._replace(hits_on=CHARGES.hits_on, note="banzai")
        if rank.stack.type.is_infantry and rank.hits_on < CHARGES.hits_on
        else rank
        for rank in ranks
    ]


def _landing(board: Board, side: Side, ranks: list[Rank]) -> Iterator[Rank]:
    marines = board.tactics.marines
    for rank in ranks:
        if (
            marines
            and rank.stack.seaborne
            and rank.stack.type.is_infantry
            and rank.hits_on < LANDINGS.hits_on
        ):
            named = min(marines, rank.size)
            marines -= named
            yield rank._replace(size=rank.size - named)
            yield Rank(rank.stack, named, LANDINGS.hits_on, "marines")
        else:
            yield rank


def _spares_marines(board: Board, side: Side) -> Spared | None:
    """They are worth more than infantry that came overland."""
    return Spared([stack for stack in side.stacks if stack.seaborne]) if board.tactics.marines else None


def _hitting_twice(board: Board, side: Side, ranks: list[Rank]) -> list[Rank]:
    return [r._replace(note="hits twice", apart=True) if r.stack.type.double_hits else r for r in ranks]


def _fire_twice(board: Board, side: Side, ranks: list[Rank]) -> Iterator[Battery]:
    if (finns := [r for r in ranks if r.stack.type.double_hits]) and (shots := shots_of(side, finns)):
        label = "At any unit, two casualties a hit"
        yield Battery(Pool(shots, board.rules.low_luck), "any_unit", casualties_each=2, label=label)


BANZAI = SpecialRule(
    "banzai",
    at_work=lambda engagement: any(theatre.tactics.banzai for theatre in engagement.theatres),
    tactic=Tactic(
        *("banzai", "count", "Banzai rounds", f"Infantry attack on {CHARGES.hits_on}. No retreat"),
        most=CHARGES.most,
        units=tuple(unit.id for unit in UNITS if unit.is_infantry),
    ),
    check=_check,
    ranks=_charging,
    pins=lambda board, side, way: way == "retreat" and board.tactics.banzai > 0,
    no_retreat="Nobody retreats from a banzai attack.",
    rest=_with_infantry_left,
)
MARINES = SpecialRule(
    "marines",
    at_work=lambda engagement: any(theatre.tactics.marines for theatre in engagement.theatres),
    tactic=Tactic(
        *("marines", "landing", "Marines", f"Landing infantry attack on {LANDINGS.hits_on}"),
        most=LANDINGS.most,
        units=tuple(unit.id for unit in UNITS if _may_be_marines(unit)),
    ),
    check=_check,
    ranks=_landing,
    spares=_spares_marines,
    rest=_with_infantry_left,
)
DOUBLE_HITS = SpecialRule(
    "double-hits",
    name="hits that count twice",
    at_work=lambda engagement: any(unit.double_hits for unit in engagement.unit_types()),
    ranks=_hitting_twice,
    fire=_fire_twice,
)
