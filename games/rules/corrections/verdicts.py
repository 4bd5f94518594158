"""The verdict that stands, as turns end and as what earlier checks rested on is amended."""

from collections.abc import Iterable, Sequence

from games.rules.model import events as e
from games.rules.model.evolve import evolve
from games.rules.model.position import Position
from games.rules.model.state import Winner
from games.rules.turn import victory

CHECKS_KEPT = 64  # of those since a verdict: far more rounds than a table will play on for
_Amending = e.OptionsChanged | e.TerritorySet | e.TerritoryDescribed | e.PastCorrected


def may_amend(events: Iterable[object]) -> bool:
    """Whether these events can change what an earlier victory check should have found."""
    return any(isinstance(event, _Amending) for event in events)


class _Check(Position):
    """The position as a turn ended, with what the table has since said about it."""

    def __init__(self, game: Position) -> None:
        super().__init__(game.edition, game.board, game.state)
        self.found_a_winner = victory.judge(self) is not None
        self._changed_hands: set[str] = set()

    def amend(self, events: Sequence[e.Event]) -> bool:
        """A marker that the banker moves was wrong already, unless it has changed hands since the check."""
        before, marker_moved = self.state, False
        for event in events:
            match event:
                case e.ControlChanged(territory):
                    self._changed_hands.add(territory)
                case e.TerritorySet(territory, controller):
                    if territory not in self._changed_hands and controller != self.controller(territory):
                        self.state, marker_moved = evolve(self.board, self.state, event), True
                case e.OptionsChanged() | e.TerritoryDescribed():
                    self.state = evolve(self.board, self.state, event)
                case e.ModuleRecordChanged(this_turn=False) if marker_moved:
                    self.state = evolve(self.board, self.state, event)
        return self.state is not before


class Verdicts:
    """Follows a game entry by entry. `cause` is the last entry that `winner` depends on.

    An amendment can take a verdict away, change it, or bring back one that fell since the last check. It
    never makes a first winner: that waits for the next check.
    """

    def __init__(self) -> None:
        self.winner: Winner | None = None
        self.cause = 0
        self._fallen: Winner | None = None
        self._checks: list[_Check] = []  # those that found a winner, and the latest

    def follow(self, version: int, events: Sequence[e.Event], game: Position) -> None:
        """`game` is the position after the entry's events."""
        bearing = [
            event
            for event in events
            if isinstance(event, _Amending | e.ControlChanged | e.ModuleRecordChanged)
        ]
        if bearing and sum(check.amend(bearing) for check in self._checks):
            self.cause = max(self.cause, version)
            self._judge_again(game)
        if any(isinstance(event, e.TurnBegan) for event in events) and victory.can_be_won(game):
            self._check(version, _Check(game))

    def _check(self, version: int, check: _Check) -> None:
        if self.winner is None:
            self._checks.clear()
        elif len(self._checks) == CHECKS_KEPT or not self._checks[-1].found_a_winner:
            self._checks.pop()
        self._fallen = None
        if check.found_a_winner and (found := victory.new_winner(check, self.winner)):
            self.winner, self.cause = found, max(self.cause, version)
        if self.winner:
            self._checks.append(check)

    def _judge_again(self, game: Position) -> None:
        winner = None
        for check in self._checks:
            if found := victory.new_winner(check, winner):
                winner, check.found_a_winner = found, True
        if self.winner:
            self.winner, self._fallen = winner, self.winner
        elif winner and self._fallen and winner.side == self._fallen.side and victory.within_reach(game):
            self.winner = winner
