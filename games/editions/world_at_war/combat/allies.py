"""The attacker may name the defending power that takes casualties first (2.1)."""

from games.combat.battle.board import Board
from games.combat.battle.forces import Side
from games.combat.battle.special_rules import Spared, SpecialRule, Tactic
from games.combat.model import Engagement, Theatre
from games.core.refusal import illegal


def _check(engagement: Engagement, theatre: Theatre) -> None:
    first = theatre.tactics.first_to_lose
    if first not in (None, *(defender.power for defender in theatre.defenders)):
        raise illegal("not-in-battle", f"{first!r} cannot lose first: it is not defending.")


def _spares(board: Board, side: Side) -> Spared | None:
    if side.role == "attacker" or not (first := board.tactics.first_to_lose):
        return None
    return Spared([s for s in side.stacks if s.power != first], "The attacker chose which power loses first.")


FIRST_TO_LOSE = SpecialRule(
    "first-to-lose",
    name="one ally losing first",
    at_work=lambda engagement: any(theatre.tactics.first_to_lose for theatre in engagement.theatres),
    tactic=Tactic("first_to_lose", "defender", "First to take casualties", "The defenders choose"),
    check=_check,
    spares=_spares,
)
