"""The question behind live odds: how does a battle at a table end if the attack is pressed?"""

from contextlib import suppress

from games.analysis.questions import PressQuestion
from games.combat.battle import (
    Battle,
    CasualtyAnswer,
    CasualtyPrompt,
    PressPrompt,
    SubmergeAnswer,
    SubmergePrompt,
    advance,
    remaining,
)
from games.combat.model import Engagement
from games.core.dice import NoDice, RollNeeded
from games.core.refusal import illegal


def if_pressed(engagement: Engagement, board: Battle) -> PressQuestion:
    if isinstance(board.prompt, CasualtyPrompt) and board.prompt.ends_round:
        with suppress(RollNeeded):  # the next round would begin with nobody asked
            board = _after_the_round(engagement, board)
    if not isinstance(board.prompt, PressPrompt):
        raise illegal("no-choice", "Live odds are given when the attacker can press or retreat.")
    return PressQuestion(remaining(engagement, board))


def _after_the_round(engagement: Engagement, board: Battle) -> Battle:
    """The suggested casualties are taken, and submarines that could withdraw stay."""
    board, _ = advance(engagement, board, CasualtyAnswer(), NoDice())
    while isinstance(board.prompt, SubmergePrompt) and board.prompt.withdraw:
        board, _ = advance(engagement, board, SubmergeAnswer(), NoDice())
    return board
