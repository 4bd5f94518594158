"""The two teams in a row of results: who played, on which side, and with what bid."""

import re
from collections.abc import Callable
from functools import lru_cache

from games.files.doubts import Doubts
from games.files.headings import plain
from games.files.reading import Row
from games.leagues.shapes import MAX_PLAYERS, MAX_TEAM, Part, Side
from games.leagues.transfer import columns
from games.leagues.transfer.beside import Team, team_in
from games.leagues.transfer.names import checked_name, parted
from games.leagues.transfer.words import NO_WINNER, Words

_LONGEST_CELL = 10_000
OTHER: dict[Side, Side] = {"axis": "allies", "allies": "axis"}
# What fills a team's cell where there was no game, or nobody remembers.
_NOBODY = re.compile(
    r"[-\u2013\u2014?]+|\(?bye\)?|tb[acd]|n/a|none|nobody|unknown|no.?show|forfeit|draw|axis|allies"
    r"|#(?:n/a|ref!|value!|name\?|error!)",
    re.IGNORECASE,
)

IsPlayer = Callable[[str], bool]


class RowTeams:
    def __init__(self, row: Row, doubts: Doubts, is_player: IsPlayer) -> None:
        for column, cell in row.cells.items():
            if len(cell) > _LONGEST_CELL:
                raise row.error(column, f"a cell has at most {_LONGEST_CELL:,} characters.")
        self.row, self.doubts, self.is_player, self.words = row, doubts, is_player, Words(row, doubts)
        self.pair = columns.team_columns(row)
        self.written = {column: team_in(row, column, doubts, is_player) for column in self.pair}
        self.names = {column: self._names(column, team) for column, team in self.written.items()}

    def _names(self, column: str, team: Team) -> list[str]:
        row, cell = self.row, team.names.strip()
        if _NOBODY.fullmatch(cell) and not self.is_player(cell):
            self.words.ask(column, {"name": "It is a player's name"})
            return [checked_name(row, column, cell)]
        if entity := re.search(r"&#?\w+;", re.sub('"[^"]*"', "", cell)):
            raise row.error(column, f"{entity[0]} is left over from a web page. Write the character itself.")
        names = [cell] if self.is_player(cell) else parted(cell, at_commas=False)
        if "," in cell and not all(map(self.is_player, names)) and (more := parted(cell, True)) != names:
            text = f"{row.cell(column)}: what does the comma in “{cell[:130]}” do?"
            choices = {"team": "It parts two players", "name": "It is part of a name"}
            names = more if self.doubts.ask("commas", text, choices) == "team" else names
        if not 0 < len(names) <= MAX_TEAM:
            raise row.error(column, f"name 1 to {MAX_TEAM} players, with & between them.")
        return [checked_name(row, column, name) for name in names]

    def parts(self, side: Side, column: str) -> tuple[Part, ...]:
        names, cell = self.names[column], self.row[f"{side}_powers"].lower()
        if not cell:
            return tuple(map(_part, names))
        lists = [tuple(re.findall(r"[^\s,/;]+", held)) for held in cell.split("&")]
        is_clear = all(re.fullmatch("[a-z0-9][a-z0-9-]{0,59}", power) for held in lists for power in held)
        if not is_clear or len(lists) > len(names) or max(map(len, lists)) > 20:
            self.words.ask(f"{side}_powers", {"empty": "Nothing: leave it empty"})
            lists = []
        return tuple(Part(None, name, lists[n] if lists[n:] else ()) for n, name in enumerate(names))

    def side_of_the_first(self) -> Side | None:
        """None if the row does not say who played which side."""
        first, second = self.pair
        said: list[Side | None] = [self.written[first].side, _other(self.written[second].side)]
        if first == "axis":
            said.append("axis")
        elif first == "player":
            said.append(self.words.side("player_side"))
        elif plain(self.row["winning_side"]) not in NO_WINNER:
            said += [self.words.side("winning_side"), _other(self.words.side("losing_side"))]
            said.append(self.words.side("player_side"))
        if len(sides := set(filter(None, said))) > 1:
            raise self.row.error(first, "this row puts a team on both sides.")
        return sides.pop() if sides else None

    def bid(self, places: dict[Side, str]) -> tuple[int | None, Side | None]:
        bid, side = self.words.bid()
        for own, column in places.items():
            for amount, named in self.written[column].bids:
                if bid not in (None, amount) or side not in (None, named or own):
                    raise self.row.error(column, "this game has two different bids. Keep one.")
                bid, side = amount, named or own
        return bid, side


def _other(side: Side | None) -> Side | None:
    return side and OTHER[side]


@lru_cache(maxsize=MAX_PLAYERS)
def _part(name: str) -> Part:
    """One for all of a player's games."""
    return Part(name=name)
