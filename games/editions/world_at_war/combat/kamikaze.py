"""Kamikaze (7.6): before the first round, one plane dives on a unit of the attacker's choice, and is lost."""

from msgspec.structs import replace

from games.combat.battle.board import Board
from games.combat.battle.forces import Side, Slot, Stack
from games.combat.battle.moves import take
from games.combat.battle.special_rules import Battery, Roll, SpecialRule, Step, Tactic
from games.combat.fire import Pool, Shots
from games.combat.model import Engagement, Theatre, worth
from games.core.refusal import illegal
from games.editions.world_at_war.combat.doctrine import DIVES
from games.editions.world_at_war.units import UNITS


def _check(engagement: Engagement, theatre: Theatre) -> None:
    kamikaze, attacker = theatre.tactics.kamikaze, theatre.attacker
    if kamikaze is None:
        return
    if not (attacker.units.get(kamikaze.plane) and attacker.types[kamikaze.plane].domain == "air"):
        raise illegal("no-kamikaze", "The kamikaze must be one of the attacking planes.")
    owners = [d for d in theatre.defenders if kamikaze.target_power in (None, d.power)]
    if not any(kamikaze.target in d.fighting for d in owners):
        raise illegal("no-target", "The kamikaze's target must be one of the defending units.")


def _plane(board: Board) -> Stack | None:
    kamikaze = board.tactics.kamikaze
    return next((s for s in board.attacker.stacks if kamikaze and s.type.id == kamikaze.plane), None)


def _dive(board: Board, side: Side) -> list[Battery]:
    """At the unit of the chosen type whose loss hurts most: a damaged ship, or the richest load."""
    kamikaze, types = board.tactics.kamikaze, board.types["defender"]
    if not (kamikaze and _plane(board)):
        return []
    stack = max(
        (
            s
            for s in board.defender.stacks
            if s.type.id == kamikaze.target and kamikaze.target_power in (None, s.power)
        ),
        key=lambda s: (s.damaged > 0, worth(s.load, types[s.power]), sum(s.load.values())),
        default=None,
    )
    target = stack and Slot(stack, damage=stack.type.hits > 1 and not stack.damaged)
    return [Battery(Pool((Shots(1, DIVES.hits_on),)), "any_unit", target)] if target else []


def _lose_the_plane(board: Board) -> None:
    if plane := _plane(board):
        take(board, board.attacker, {Slot(plane): 1})
        board.attacker.clear_casualty_zone()
        board.defender.clear_casualty_zone()


def _spent(board: Board, rest: Engagement) -> Engagement:
    theatre: Theatre = getattr(rest, board.stage)
    return replace(rest, **{board.stage: replace(theatre, tactics=replace(theatre.tactics, kamikaze=None))})


KAMIKAZE = SpecialRule(
    "kamikaze",
    at_work=lambda engagement: any(theatre.tactics.kamikaze for theatre in engagement.theatres),
    tactic=Tactic(
        *(
            "kamikaze",
            "strike",
            "Kamikaze",
            f"One plane hits its target on {DIVES.hits_on} or less, and is lost",
        ),
        most=DIVES.most,
        units=tuple(unit.id for unit in UNITS if unit.domain == "air"),
    ),
    check=_check,
    opening=(
        Roll("kamikaze", "attacker", _dive, "'s kamikaze dives"),
        Step("kamikaze-lost", _lose_the_plane),
    ),
    rest=_spent,
)
