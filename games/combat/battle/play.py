"""Playing a battle one answer at a time. An answer is checked in full before any die is drawn."""

from collections.abc import Sequence
from itertools import accumulate

from games.combat.battle import moves
from games.combat.battle.board import Board
from games.combat.battle.casualties import Options
from games.combat.battle.declaration import check_engagement
from games.combat.battle.forces import Side, Stack
from games.combat.battle.happenings import Happening
from games.combat.battle.prompts import (
    Answer,
    CasualtyAnswer,
    CasualtyPrompt,
    PressAnswer,
    PressPrompt,
    Prompt,
    RetreatAnswer,
    RollAnswer,
    RollPrompt,
    SubmergeAnswer,
    SubmergePrompt,
)
from games.combat.battle.sequence import move_on, present_step, run
from games.combat.battle.special_rules import Roll, Step
from games.combat.battle.stages import set_up
from games.combat.battle.state import Battle
from games.combat.fire import Pool, Volley, dice_in_words, fire
from games.combat.model import Engagement
from games.core.dice import Dice, NoDice
from games.core.refusal import illegal, malformed


def begin(engagement: Engagement) -> tuple[Battle, tuple[Happening, ...]]:
    """Set up the battle board and go as far as the first prompt. No die is rolled."""
    check_engagement(engagement)
    board = Board(engagement, NoDice())
    set_up(board)
    return board.stored(run(board)), tuple(board.happenings)


def advance(
    engagement: Engagement, battle: Battle, answer: Answer, dice: Dice
) -> tuple[Battle, tuple[Happening, ...]]:
    """Answer the battle's prompt, and go as far as the next."""
    prompt = battle.prompt
    if prompt is None:
        raise illegal("battle-over", "This battle is over.")
    board = Board.restored(engagement, battle, dice)
    side = board.side(prompt.role)
    side.will_roll = answer.then_roll
    side.will_stay = side.will_stay if answer.then_stay is None else answer.then_stay
    _apply(board, side, prompt, answer)
    return board.stored(run(board)), tuple(board.happenings)


def _apply(board: Board, side: Side, prompt: Prompt, answer: Answer) -> None:
    step = present_step(board)
    match prompt, answer:
        case _ if isinstance(step, Step) and step.answer and _tag(prompt) == _tag(answer):
            step.answer(board, answer)
            move_on(board)
        case RollPrompt(), RollAnswer() as rolled if isinstance(step, Roll):
            _roll(board, step, rolled)
        case CasualtyPrompt(hits=hits, ends_round=ends_round), CasualtyAnswer(casualties, then_press):
            options = Options(board, side, hits)
            moves.take(board, side, options.suggestion if casualties is None else options.read(casualties))
            side.will_press = then_press and ends_round
            move_on(board)
        case SubmergePrompt(), SubmergeAnswer() as submerge:
            moves.escape(board, side, _leaving(side, submerge))
            move_on(board)
        case PressPrompt(), PressAnswer():
            board.step = "round-begins"
        case PressPrompt(), RetreatAnswer():
            moves.retreat(board)
        case _:
            raise illegal("wrong-answer", f"The battle is waiting for something else: {prompt.text}")


def _tag(value: Prompt | Answer) -> object:
    return value.__struct_config__.tag


def _roll(board: Board, roll: Roll, answer: RollAnswer) -> None:
    if roll.read_face and answer.hits is not None:
        raise illegal("face-needed", f"A {roll.fire} roll scores no hits: give the face of the die.")
    aimed = roll.batteries(board, board.side(roll.role))
    moves.score(board, roll, aimed, _volleys([battery.pool for battery in aimed], answer, board.dice))
    if board.hits is None:
        move_on(board)


def _volleys(pools: Sequence[Pool], answer: RollAnswer, dice: Dice) -> list[Volley]:
    faces, hits = answer.faces, answer.hits
    if faces is not None and hits is not None:
        raise malformed("Give the faces of the dice or the number of hits, not both.")
    if hits is not None:
        if len(hits) != len(pools):
            raise illegal(
                "wrong-number-of-pools",
                f"Give one number of hits for each pool: {len(pools)}, not {len(hits)}.",
            )
        return [fire(pool, dice, hits=scored) for pool, scored in zip(pools, hits, strict=True)]
    if faces is None:
        return [fire(pool, dice) for pool in pools]
    ends = list(accumulate(pool.dice for pool in pools))
    if len(faces) != ends[-1]:
        raise illegal("wrong-number-of-dice", f"This roll takes {dice_in_words(ends[-1])}, not {len(faces)}.")
    return [fire(pool, dice, faces[end - pool.dice : end]) for pool, end in zip(pools, ends, strict=True)]


def _leaving(side: Side, answer: SubmergeAnswer) -> dict[Stack, int]:
    leaving: dict[Stack, int] = {}
    for group in answer.submarines:
        if not group.count:
            continue
        stack = side.find(group)
        if stack is None or not stack.type.submarine:
            raise illegal(
                "not-a-submarine", f"The {side.role} has no {group.unit} of {group.power} that can leave."
            )
        leaving[stack] = leaving.get(stack, 0) + group.count
        if leaving[stack] > stack.count:
            raise illegal("too-many-submarines", f"Only {stack.type.counted(stack.count)} can leave.")
    return leaving
