"""Morale (9.9): a die decides how many Chinese infantry attack."""

from msgspec.structs import replace

from games.combat.battle.board import Board
from games.combat.battle.forces import Side, Stack
from games.combat.battle.happenings import AttackerRetreated
from games.combat.battle.special_rules import Battery, Roll, SpecialRule, Step
from games.combat.battle.stages import end_stage
from games.combat.fire import Pool, Shots
from games.combat.model import Engagement


def _wavering(board: Board) -> list[Stack]:
    return [stack for stack in board.attacker.stacks if stack.type.morale]


def _die(board: Board, side: Side) -> list[Battery]:
    return [Battery(Pool((Shots(1, 0),)), "any_unit", label="For morale")] if _wavering(board) else []


def _taking_part(infantry: int, face: int) -> int:
    """None on a 1, a fifth more for each pip up to 5, rounded up, and all but one on a 6."""
    return infantry - 1 if face == 6 else -(-infantry * (face - 1) // 5)


def _hold_back(board: Board, face: int) -> None:
    """Those who fail leave the battle. On a 1 the whole attack does."""
    attacker = board.attacker
    if face == 1:
        leaving = {stack: stack.count for stack in attacker.stacks}
    else:
        infantry = sum(stack.count for stack in _wavering(board))
        failed, leaving = infantry - _taking_part(infantry, face), {}
        for stack in reversed(_wavering(board)):
            if count := min(failed, stack.count):
                leaving[stack] = count
                failed -= count
    if leaving:
        board.happenings.append(AttackerRetreated(tuple(s.group(n) for s, n in leaving.items()), morale=True))
    for stack, count in leaving.items():
        attacker.set_aside(stack, count, "retreated")


def _fell_back(board: Board) -> bool:
    return any(stack.type.morale for stack in board.attacker.gone("retreated"))


def _call_off(board: Board) -> None:
    if not board.attacker.stacks and _fell_back(board):
        end_stage(board, retreated=True)


def _steadied(board: Board, rest: Engagement) -> Engagement:
    """Those who have attacked roll no more."""
    if board.stage == "sea" or rest.land is None:
        return rest
    types = {id: replace(unit, morale=False) for id, unit in rest.land.attacker.types.items()}
    return replace(rest, land=replace(rest.land, attacker=replace(rest.land.attacker, types=types)))


_HINT = "One die decides how many infantry attack. A 1 calls the attack off."
_RETREAT = "Retreating units go to an adjacent territory of their own, and move no further this turn."

MORALE = SpecialRule(
    "morale",
    at_work=lambda engagement: any(unit.morale for unit in engagement.unit_types()),
    opening=(
        Roll(
            "morale",
            "attacker",
            _die,
            " rolls for morale",
            stages=("land",),
            read_face=_hold_back,
            hint=_HINT,
        ),
        Step("morale-tells", _call_off, stages=("land",)),
    ),
    rest=_steadied,
    reminders=lambda board: {"retreat": _RETREAT} if _fell_back(board) else {},
)
