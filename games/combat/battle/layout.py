"""An open battle as a phone draws it: who stands in which column, and what can be answered ahead."""

from collections.abc import Iterable, Iterator

from games.combat.battle.board import Board
from games.combat.battle.forces import Side, Stack, groups
from games.combat.battle.gunnery import guns_beside, ranks_of
from games.combat.battle.moves import free_to_escape, free_to_retreat
from games.combat.battle.pieces import UnitGroup
from games.combat.battle.prompts import CasualtyPrompt, PressPrompt, Prompt
from games.combat.battle.sequence import present_step
from games.combat.battle.state import Battle
from games.combat.model import Engagement
from games.core.dice import NoDice
from games.core.values import Value


class ColumnGroup(UnitGroup, frozen=True, kw_only=True):
    """Units that hit on `column` this round. `note` says why, or at what."""

    column: int
    note: str = ""


class BattleZone(Value, frozen=True):
    caption: str
    units: tuple[UnitGroup, ...]


class SideLayout(Value, frozen=True):
    """`zones` lie beside the columns. With `submarines_may_leave`, an answer can say `then_stay`."""

    columns: tuple[ColumnGroup, ...]
    zones: tuple[BattleZone, ...]
    submarines_may_leave: bool


class BattleLayout(Value, frozen=True):
    """`hint` goes with the prompt. With `may_retreat`, the attacker is choosing between another round and a
    retreat, or will be after these casualties."""

    attacker: SideLayout
    defender: SideLayout
    hint: str
    may_retreat: bool


def lay_out(engagement: Engagement, battle: Battle) -> BattleLayout:
    board = Board.restored(engagement, battle, NoDice())
    hint = present_step(board).hint if battle.prompt else ""
    sides = _side(board, board.attacker), _side(board, board.defender)
    return BattleLayout(*sides, hint, _may_retreat(board, battle.prompt))


def _side(board: Board, side: Side) -> SideLayout:
    columns = tuple(
        ColumnGroup(
            *(stack.power, stack.type.id, size, stack.seaborne, stack.load),
            column=hits_on,
            note=note or ("damaged" if stack.damaged else ""),
        )
        for stack, size, hits_on, note, _ in ranks_of(board, side, _standing(side))
        if size
    )
    zones = tuple(
        BattleZone(caption, units) for caption, each in _zones(board, side) if (units := tuple(each))
    )
    afloat = any(stack.standing for stack in side.submarines)
    return SideLayout(columns, zones, afloat and free_to_escape(board, side))


def _standing(side: Side) -> Iterator[Stack]:
    """Those outside the casualty zone, the damaged apart from the whole."""
    for s in side.stacks:
        yield Stack(s.power, s.type, s.standing - s.damaged, s.seaborne, s.load)
        if s.damaged:
            yield Stack(
                s.power, s.type, s.damaged, s.seaborne, s.load, s.damaged, 0, min(s.weakened, s.damaged)
            )


def _zones(board: Board, side: Side) -> Iterator[tuple[str, Iterable[UnitGroup]]]:
    fires_back = side.role == "defender" or board.stage == "sea"
    yield "Hit, may fire back" if fires_back else "Hit", (s.group(s.hit) for s in side.stacks if s.hit)
    if side.role == "defender":
        yield "Air defence", groups(guns_beside(board))
    elif board.step == "bombardment":
        power = board.theatre.attacker.power
        yield "Bombarding", (UnitGroup(power, *ships) for ships in board.engagement.bombard.items())
    yield (
        "Rockets next door",
        (UnitGroup(c.power, *n) for c in board.present(side.role) for n in c.rockets.items()),
    )
    yield (
        "Withdrawn" if board.rules.submarine_escape == "withdraw" else "Submerged",
        groups(side.gone("escaped")),
    )
    yield "Retreated", groups(side.gone("retreated"))
    yield "At sea", groups(side.gone("at-sea"))
    yield "Lost", groups(side.gone("lost"))


def _may_retreat(board: Board, prompt: Prompt | None) -> bool:
    if not (isinstance(prompt, CasualtyPrompt) and prompt.ends_round):
        return isinstance(prompt, PressPrompt)
    lost = sum(casualty.count for casualty in prompt.suggestion if not casualty.damage)
    survives = sum(stack.standing for stack in board.attacker.stacks) > lost
    return survives and bool(board.defender.standing and free_to_retreat(board))
