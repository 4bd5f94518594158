"""The combat sequence. Each step either does its work or returns the prompt that it waits for."""

from collections.abc import Callable
from itertools import pairwise
from typing import get_args

from games.combat.battle import asking, moves, tactics
from games.combat.battle.board import Board
from games.combat.battle.casualties import Options, Slot, by_orders
from games.combat.battle.forces import Side
from games.combat.battle.gunnery import batteries, can_hit
from games.combat.battle.happenings import RoundBegan
from games.combat.battle.pieces import BattleHits, FireKind
from games.combat.battle.prompts import Prompt
from games.combat.battle.stages import drop_paratroopers, end_stage
from games.combat.battle.state import BattleStep
from games.combat.fire import fire
from games.combat.model import Role

FIRING: dict[BattleStep, tuple[Role, FireKind]] = {
    "morale": ("attacker", "morale"),
    "kamikaze": ("attacker", "kamikaze"),
    "bombardment": ("attacker", "bombardment"),
    "anti-aircraft": ("defender", "anti-aircraft"),
    "attacker-strikes": ("attacker", "surprise-strike"),
    "defender-strikes": ("defender", "surprise-strike"),
    "attacker-fires": ("attacker", "general"),
    "defender-fires": ("defender", "general"),
}
_ESCAPING: dict[BattleStep, tuple[Role, str]] = {
    "attacker-submerges": ("attacker", "submerge"),
    "defender-submerges": ("defender", "submerge"),
    "attacker-withdraws": ("attacker", "withdraw"),
    "defender-withdraws": ("defender", "withdraw"),
}
_NEXT: dict[BattleStep, BattleStep] = dict(pairwise(get_args(BattleStep)))


def run(board: Board) -> Prompt | None:
    """Go on until somebody must be asked, or the battle is over."""
    while board.step != "over":
        if prompt := _STEPS[board.step](board):
            return prompt
    return None


def move_on(board: Board) -> None:
    board.step = _NEXT[board.step]


def _firing(board: Board) -> Prompt | None:
    role, kind = FIRING[board.step]
    side = board.side(role)
    if board.hits is None and (aimed := batteries(board, side, kind)):
        if not (board.orders or side.will_roll) and any(battery.pool.dice for battery in aimed):
            return asking.roll_prompt(board, side, kind, aimed)
        moves.score(board, side, kind, aimed, [fire(battery.pool, board.dice) for battery in aimed])
    if board.hits and (prompt := _casualties(board, board.enemy(side), board.hits)):
        return prompt
    move_on(board)
    return None


def _casualties(board: Board, side: Side, hits: BattleHits) -> Prompt | None:
    if board.orders:
        moves.take(board, side, by_orders(board, side, hits, board.orders[side.role]))
        return None
    options = Options(board, side, hits)
    if not options.forced:
        return asking.casualty_prompt(board, side, hits, options)
    moves.take(board, side, options.suggestion)
    return None


def _escaping(board: Board) -> Prompt | None:
    role, way = _ESCAPING[board.step]
    side = board.side(role)
    enemy = board.enemy(side)
    free = way == board.rules.submarine_escape and side.submarines and not side.has_pen
    if free and enemy.stacks and not enemy.has_destroyer:
        if board.orders:
            if board.orders[role].submerge:
                moves.escape(board, side, {stack: stack.count for stack in side.submarines})
        elif side.will_stay:
            side.will_stay = False
        else:
            return asking.submerge_prompt(board, side)
    move_on(board)
    return None


def _morale_tells(board: Board) -> None:
    if not board.attacker.stacks and any(stack.type.morale for stack in board.attacker.gone("retreated")):
        end_stage(board, retreated=True)
    else:
        move_on(board)


def _aim_gun(board: Board) -> Prompt | None:
    choices = tactics.aims(board)
    if board.theatre.aim:
        board.aim = board.theatre.aim
    elif len(choices) > 1 and not board.orders:
        return asking.aim_prompt(choices)
    elif choices:
        ordered = board.orders["defender"].aim_gun if board.orders else None
        tactics.aim_gun(board, ordered if ordered and ordered in choices else choices[0])
    move_on(board)
    return None


def _kamikaze_lost(board: Board) -> None:
    if plane := tactics.kamikaze_plane(board):
        moves.take(board, board.attacker, {Slot(plane): 1})
        board.attacker.clear_casualty_zone()
        board.defender.clear_casualty_zone()
    board.step = "bombardment" if board.stage == "land" else "round-begins"


def _paratroopers_drop(board: Board) -> None:
    board.attacker.clear_casualty_zone()
    drop_paratroopers(board)
    move_on(board)


def _round_begins(board: Board) -> None:
    if board.round == 0:
        moves.sink_defenceless_transports(board)
    if not (board.attacker.stacks and board.defender.stacks) or _stalemate(board):
        board.defender.clear_casualty_zone()
        end_stage(board)
        return
    board.round += 1
    board.happenings.append(RoundBegan(board.stage, board.round))
    board.step = "attacker-submerges" if board.stage == "sea" else "attacker-fires"


def _casualties_go(board: Board) -> None:
    board.attacker.clear_casualty_zone()
    board.defender.clear_casualty_zone()
    moves.sink_defenceless_transports(board)
    if board.step == "casualties-go":
        board.attacker.will_roll &= board.attacker.will_press
        board.defender.will_roll = False
    board.step = _NEXT[board.step] if board.stage == "sea" else "press-or-retreat"


def _press_or_retreat(board: Board) -> Prompt | None:
    attacker = board.attacker
    pressing, attacker.will_press = attacker.will_press, False
    if board.defender.stacks and (leaving := moves.free_to_retreat(board)):
        if board.orders:
            if moves.orders_retreat(board, board.orders["attacker"]) and not _stalemate(board):
                moves.retreat(board)
                return None
        elif _stalemate(board):
            if not all(stack.flies for stack in leaving):
                return asking.press_prompt(board, leaving, stalemate=True)
        elif not pressing:
            return asking.press_prompt(board, leaving, stalemate=False)
    board.step = "round-begins"
    return None


def _stalemate(board: Board) -> bool:
    return not (can_hit(board, board.attacker) or can_hit(board, board.defender))


_STEPS: dict[BattleStep, Callable[[Board], Prompt | None]] = {
    **dict.fromkeys(FIRING, _firing),
    **dict.fromkeys(_ESCAPING, _escaping),
    "morale-tells": _morale_tells,
    "aim-gun": _aim_gun,
    "kamikaze-lost": _kamikaze_lost,
    "paratroopers-drop": _paratroopers_drop,
    "round-begins": _round_begins,
    "strike-casualties-go": _casualties_go,
    "casualties-go": _casualties_go,
    "press-or-retreat": _press_or_retreat,
}
