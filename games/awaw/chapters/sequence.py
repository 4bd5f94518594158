"""The sequence of play (8). A phase that nobody uses is passed through without a tap."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.awaw.calendar import PHASES, GameTurn, Part, Phase, PointInPlay, following
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, SheetRow, SheetSection
from games.awaw.notices import Entering, Leaving
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.records import Standings
from games.awaw.state import PlayMoved


class GoToPhase(Order, frozen=True, tag="go_to_phase"):
    """Go on to a later phase of this player turn."""

    phase: Phase


class NextTurn(Order, frozen=True, tag="next_turn"):
    """End the set-up, the research phase, a player turn or the Year Start Sequence."""


def reach(game: Play, phase: Phase) -> None:
    """Pass on to a phase of this player turn, if play has not got there yet."""
    while game.now.phase and PHASES.index(game.now.phase) < PHASES.index(phase):
        _move(game, replace(game.now, phase=PHASES[PHASES.index(game.now.phase) + 1]), whole_turn=False)


def go_to_phase(game: Play, action: GoToPhase) -> None:
    if game.now.phase is None or PHASES.index(action.phase) <= PHASES.index(game.now.phase):
        game.refuse("phase-passed", "Play goes on to a later phase of a player turn. Undo goes back.", "8.2")
    game.say(f"{game.now}: {action.phase.replace('-', ' ')} phase")
    reach(game, action.phase)


def upcoming(game: Campaign) -> tuple[GameTurn, Part]:
    if game.now.part == "setup":
        return game.date, game.setup.options.opens_with
    return following(game.date, game.now.part)


def next_turn(game: Play, action: NextTurn) -> None:
    date, part = upcoming(game)
    if date.year > 1990:
        game.refuse("last-turn", "Referee's calendar ends with 1990.", "8.1")
    game.say(f"{game.now}: ended")
    reach(game, PHASES[-1])
    phase = PHASES[0] if part in ("axis", "allies") else None
    _move(game, PointInPlay(f"t{game.version}", date, part, phase), whole_turn=True)


def _move(game: Play, to: PointInPlay, whole_turn: bool) -> None:
    game.announce(Leaving(game.now, whole_turn))
    game.record(PlayMoved(to))
    game.announce(Entering(to, whole_turn))


def sheet(game: Campaign) -> Iterator[SheetSection]:
    date, part = upcoming(game)
    rows = [SheetRow("Now", detail=str(game.now))]
    for _ in range(4):
        rows.append(SheetRow("Then", detail=str(PointInPlay("later", date, part))))
        date, part = following(date, part)
    yield SheetSection("Turns", tuple(rows))


CHAPTER = Chapter(
    "sequence",
    "Sequence of play",
    "8",
    records=(Standings,),
    actions={GoToPhase: go_to_phase, NextTurn: next_turn},
    sheet=sheet,
)
