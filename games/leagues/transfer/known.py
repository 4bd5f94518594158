"""Which rows of a file a league has already, as they are or before they were changed."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from itertools import groupby
from typing import NamedTuple

from games.core.refusal import illegal
from games.files.doubts import Doubts
from games.files.reading import Row
from games.leagues.models import League
from games.leagues.scores import counted
from games.leagues.shapes import SIDES, GamePlayed

IMPORTED = "import:"  # begins the key of a result that came from a file
MOST_ASKED_SINGLY = 30
MOST_REPLACED = 1000  # they are voided in the transaction that shows the import

Keyed = dict[str, tuple[Row, GamePlayed]]
_REPLACE, _KEEP, _ANOTHER, _EACH = "replace", "keep", "+", "each"
_FOR_ALL = {
    _EACH: "Ask about each",
    _REPLACE: "The same games: replace the imported results with these rows",
    _KEEP: "The same games: keep the league's results",
    _ANOTHER: "Other games: add them",
}


class Outline(NamedTuple):
    """What tells one game from another. Teams are sorted ids, and 0 is a player whom the file adds."""

    date: date
    edition: str
    winner: str
    axis: tuple[int, ...]
    allies: tuple[int, ...]
    forfeit: bool
    bid: int | None
    rounds: int | None

    @property
    def main(self) -> tuple[object, ...]:
        return self[:6]

    def fits(self, other: "Outline") -> bool:
        """Whether the bids and the rounds agree, where both give them."""
        return all(a == b or None in (a, b) for a, b in zip(self[6:], other[6:], strict=True))

    def likenesses(self, loosely: bool) -> list[tuple[object, ...]]:
        """What a row may keep when it is changed, the closest first."""
        everyone = tuple(sorted(self.axis + self.allies))
        close: list[tuple[object, ...]] = [("all", self.date, everyone)]
        loose = [("axis", self.date, self.axis), ("allies", self.date, self.allies), ("players", everyone)]
        return [*close, *loose] if loosely else close


class _Recorded(NamedTuple):
    """A result that no row has by its key. `repeated`: the file has other rows of the same import."""

    id: int
    imported: bool
    repeated: bool
    outline: Outline


def outline_of(game: GamePlayed) -> Outline:
    axis, allies = (tuple(sorted(part.player or 0 for part in getattr(game, side))) for side in SIDES)
    forfeit = game.ended_by == "forfeit"
    return Outline(game.date, game.edition, game.winner or "", axis, allies, forfeit, game.bid, game.rounds)


class Comparison:
    """Takes the rows that the league has out of `new`. `replaced` gives a corrected result's new key."""

    def __init__(self, league: League, rows: Keyed) -> None:
        self.league, self.new = league, dict(rows)
        self.replaced: dict[int, str] = {}
        self._rows = rows
        self._repeated: set[int | None] = set()  # None stands for the imports that are not told apart
        self._outlines: dict[str, Outline] = {}
        self._unmatched: dict[int, _Recorded] = {}
        imported = league.results.filter(key__startswith=IMPORTED).values_list("key", "imported")
        for key, source in imported.iterator():
            if self.new.pop(key, None):
                self._repeated.add(source)

    def drop_recorded(self, as_recorded: Callable[[GamePlayed], GamePlayed]) -> None:
        """The rows that agree with a result, each result standing for one row."""
        if not (self.new and self.league.results.exists()):
            return
        self._outlines = {key: outline_of(as_recorded(game)) for key, (_, game) in self.new.items()}
        loosely = bool(self._repeated)
        wanted = {hash(like) for each in self._outlines.values() for like in each.likenesses(loosely)}
        by_main: dict[object, list[_Recorded]] = defaultdict(list)
        for result in self._recorded():
            if not wanted.isdisjoint(map(hash, result.outline.likenesses(result.repeated))):
                self._unmatched[result.id] = result
                by_main[result.outline.main].append(result)
        for agrees in (Outline.__eq__, Outline.fits):
            for key in list(self.new):
                own = self._outlines[key]
                alike = by_main.get(own.main, [])
                if (at := next((n for n, r in enumerate(alike) if agrees(own, r.outline)), None)) is not None:
                    del self.new[key], self._unmatched[alike.pop(at).id]

    def ask_about_changed(self, doubts: Doubts, names: Mapping[int, str]) -> None:
        """A row that is like a result, which no other row is, may be that game or another."""
        pairs, for_all = self._pairs(), _EACH
        if len(pairs) > MOST_ASKED_SINGLY:
            key, result = pairs[0]
            text = (
                f"{len(pairs):,} rows are like results that the league has. {self._words(key, result, names)}"
            )
            for_all = doubts.ask("changed", f"{text} What are they?", _FOR_ALL)
        for key, result in pairs:
            with doubts.noting():
                answer = self._ask(doubts, key, result, names) if for_all == _EACH else for_all
                if answer == _REPLACE and result.imported:
                    self.replaced[result.id] = key
                elif answer != _ANOTHER:
                    del self.new[key]
        if len(self.replaced) > MOST_REPLACED:
            message = f"One import replaces at most {MOST_REPLACED:,} results. Split the file."
            raise illegal("too-many-changes", message)

    def _ask(self, doubts: Doubts, key: str, result: _Recorded, names: Mapping[int, str]) -> str:
        """Only a referee's ruling changes a result that was reported."""
        choices = {_REPLACE: "The same game: replace the result with this row"} if result.imported else {}
        choices |= {_KEEP: "The same game: keep the league's result", _ANOTHER: "Another game: add it"}
        return doubts.ask(f"changed:{result.id}", f"{self._words(key, result, names)} Which is it?", choices)

    def _pairs(self) -> list[tuple[str, _Recorded]]:
        """In the file's order. Where a day has several games of two players, the oldest is paired first."""
        alike: dict[object, list[_Recorded]] = defaultdict(list)
        for result in reversed(self._unmatched.values()):
            for like in result.outline.likenesses(result.repeated):
                alike[like].append(result)
        paired: dict[str, _Recorded] = {}
        for closeness in range(4 if self._repeated else 1) if alike else ():
            for key in self.new:
                candidates = alike.get(self._outlines[key].likenesses(loosely=True)[closeness])
                while candidates and key not in paired:
                    if free := self._unmatched.pop(candidates.pop().id, None):
                        paired[key] = free
        return [(key, paired[key]) for key in self.new if key in paired]

    def _recorded(self) -> Iterator[_Recorded]:
        of_result = ("id", "key", "imported", "facts", "played", "edition", "winner", "forfeit", "bid")
        parts = counted.parts(self.league).exclude(result__status="void")
        rows = parts.values_list(*(f"result__{column}" for column in of_result), "side", "player")
        for result, own in groupby(rows.iterator(2000), key=lambda row: row[:-2]):
            id, key, source, facts, day, edition, winner, forfeit, bid = result
            if key not in self._rows:
                players = sorted(row[-2:] for row in own)
                axis, allies = (tuple(player for its, player in players if its == side) for side in SIDES)
                rounds = json.loads(facts).get("rounds")
                outline = Outline(day, edition, winner, axis, allies, forfeit, bid, rounds)
                imported = key.startswith(IMPORTED)
                yield _Recorded(id, imported, imported and source in self._repeated, outline)

    def _words(self, key: str, result: _Recorded, names: Mapping[int, str]) -> str:
        (row, game), own, theirs = self.new[key], self._outlines[key], result.outline
        teams = {str(s): " & ".join(names.get(id, "?") for id in getattr(theirs, s)) for s in SIDES}
        in_row = {str(s): " & ".join(part.name or "" for part in getattr(game, s)) for s in SIDES}
        its = f"{teams['axis']} against {teams['allies']} on {theirs.date}"
        if game.sides_unknown and game.winner and own.axis == theirs.allies and theirs.winner == "axis":
            return f"{row.place} is like the league's {its}, but has {in_row[game.winner]} as the winner."
        changes = ", ".join(
            f"{column} {in_row.get(column) or _shown(new)} instead of {teams.get(column) or _shown(old)}"
            for column, new, old in zip(Outline._fields, own, theirs, strict=True)
            if new != old
        )
        return f"{row.place} is like the league's {its}, but has {changes}."


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value in (None, "") else str(value).capitalize()
