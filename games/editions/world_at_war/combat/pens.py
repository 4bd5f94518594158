"""U-boat pens (6.10): only planes attack one, and it is hit only when it is empty."""

from collections.abc import Iterator

from games.combat.battle.board import Board
from games.combat.battle.forces import Side
from games.combat.battle.special_rules import Battery, Rank, Spared, SpecialRule
from games.combat.model import Engagement, Theatre
from games.core.refusal import illegal
from games.editions.world_at_war.combat.guns import flak

_ONLY_EMPTY = "Only an empty pen can be hit."


def _check(engagement: Engagement, sea: Theatre) -> None:
    defenders = [
        d.types[unit] for d in sea.defenders for unit, count in d.units.items() for _ in range(count)
    ]
    pens = [unit for unit in defenders if unit.shelters]
    if not pens:
        return
    pen, inside, attacker = pens[0], [unit for unit in defenders if not unit.shelters], sea.attacker
    if inside and sea.tactics.kamikaze and sea.tactics.kamikaze.target == pen.id:
        raise illegal("no-target", _ONLY_EMPTY)
    if engagement.land or any(
        n and attacker.types[unit].domain != "air" for unit, n in attacker.units.items()
    ):
        raise illegal("only-planes", f"Only planes attack a {pen.name}, in a battle of its own.")
    if len(pens) > 1 or len(inside) > pen.shelters or not all(unit.submarine for unit in inside):
        raise illegal(
            "not-in-pen", f"A {pen.name} is attacked alone, with up to {pen.shelters} submarines inside it."
        )


def _fire(board: Board, side: Side, ranks: list[Rank]) -> Iterator[Battery]:
    if pens := [rank.stack.type.defence for rank in ranks if rank.stack.type.shelters]:
        yield from flak(board, max(pens))


def _spares(board: Board, side: Side) -> Spared | None:
    pens = [stack for stack in side.stacks if stack.type.shelters]
    return Spared(pens, _ONLY_EMPTY) if pens else None


PENS = SpecialRule(
    "pens",
    name="a submarine pen",
    at_work=lambda engagement: any(unit.shelters for unit in engagement.unit_types()),
    check=_check,
    ranks=lambda board, side, ranks: [r._replace(apart=True) if r.stack.type.shelters else r for r in ranks],
    fire=_fire,
    spares=_spares,
    pins=lambda board, side, way: way == "escape" and _spares(board, side) is not None,
)
