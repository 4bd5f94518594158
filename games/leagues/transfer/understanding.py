"""A file's rows as games, or as names. It needs no database."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, tzinfo
from functools import lru_cache
from typing import Any

from games.core.values import MAX_IPCS, MAX_REASON
from games.files.doubts import Doubts, LeftOut
from games.files.headings import UNTITLED, UNUSED, Heading, plain
from games.files.reading import Row
from games.leagues.shapes import MAX_PLAYERS, MAX_TEAM, SIDES, GamePlayed, Part, Side
from games.leagues.transfer import columns
from games.leagues.transfer.beside import Team, bare, team_in, unbolded
from games.leagues.transfer.dates import Dates, date_column, is_a_date
from games.leagues.transfer.names import LONGEST_NAME, checked_name, parted, remarks_in
from games.leagues.transfer.words import NO_WINNER, SIDE_CHOICES, Words, ending_in, side_in

_LONGEST_CELL = 10_000
_NO_CELLS: dict[str, str] = {}
_OTHER: dict[Side, Side] = {"axis": "allies", "allies": "axis"}
# As the first of a row's two players would say it: whether they won.
_OWN_OUTCOMES = {
    **dict.fromkeys(("w", "win", "won", "iwon", "victory", "yes", "true"), True),
    **dict.fromkeys(("l", "loss", "lose", "lost", "ilost", "defeat", "no", "false"), False),
}
_A_TEAMMATE = re.compile(r"^player ?[3-9]$|partner|team.?mate", re.IGNORECASE)
_EITHER_PLAYER = {"first": "The first player won", "second": "The opponent won"}
# What fills a team's cell where there was no game, or nobody remembers.
_NOBODY = re.compile(
    r"[-\u2013\u2014?]+|\(?bye\)?|tb[acd]|n/a|none|nobody|unknown|no.?show|forfeit|draw|axis|allies"
    r"|#(?:n/a|ref!|value!|name\?|error!)",
    re.IGNORECASE,
)
# After a winner's name, these may mean that it is the loser's.
_GAVE_UP = re.compile(r"(?:concede|resigne?|forfeite|surrendere?)[ds]|forfeits|no.?show|l|los[st]", re.I)
_HOW_WON = re.compile(r" (?:by|on) (?:forfeit|concession|resignation|time)$", re.IGNORECASE)

IsPlayer = Callable[[str], bool]


@dataclass(frozen=True, slots=True)
class Understood:
    """Rows with a doubt are left out. A roster has `names`, and no `games`. A game's row has no cells."""

    games: list[tuple[Row, GamePlayed]]
    names: list[tuple[Row, str]]
    ignored: list[str]
    headings: list[Heading]


def roster(data: bytes, doubts: Doubts, is_player: IsPlayer = lambda _: False) -> Understood:
    table = columns.table_in(data, "players", doubts.answers)
    names = []
    for row in table.rows:
        with doubts.noting():
            # Beside a first name or a surname, "name" may be the other one, or the whole.
            name, first, last = (team_in(row, c, doubts, is_player).names.strip() for c in columns.ROSTER)
            first, last = ("" if f" {p} " in f" {name.replace(',', '')} " else p for p in (first, last))
            names.append((row, checked_name(row, "name", " ".join(filter(None, (first, name, last))))))
    return Understood([], names, table.ignored, table.headings)


def results(
    data: bytes, doubts: Doubts, is_player: IsPlayer = lambda _: False, zone: tzinfo = UTC
) -> Understood:
    """A cell that `is_player` is one name, whatever it holds."""
    table = columns.table_in(data, "results", doubts.answers)
    dates = Dates((row[date_column(row)] for row in table.rows), doubts, zone)
    _ask_about_unread(table.headings, doubts)
    games, reports = [], _Reports(doubts)
    table.rows.reverse()
    while table.rows:  # each row's cells are let go as its game is made, which halves the memory
        row = table.rows.pop()
        with doubts.noting():
            reading = _Game(row, doubts, is_player)
            game = reading.read(dates)
            reports.check(row, game, reading.names.get("player"))
            games.append((Row(row.number, _NO_CELLS, row.sheet), game))
    return Understood(games, [], table.ignored, table.headings)


def _ask_about_unread(headings: list[Heading], doubts: Doubts) -> None:
    """Leaving out a column that may hold the day of play, or teammates, would change the games."""
    read, labels, team = {heading.column for heading in headings}, columns.choices("results"), None
    for heading in headings:
        likely: list[str] = []
        if heading.column or not heading.example:
            team = heading.column if heading.column in columns.TEAMS else None
        elif "date" not in read and is_a_date(heading.example):
            likely = ["date"]
        elif heading.title.startswith(UNTITLED) and team and heading.example[0].isalpha():
            likely = [team]
        elif _A_TEAMMATE.search(heading.title):
            likely = [column for column in columns.TEAMS if column in read]
        else:
            team = None
        if likely:
            text = f"What is the column “{heading.title}”, which holds “{heading.example}”?"
            with doubts.noting():
                doubts.ask(
                    columns.question("results", heading.key), text, {c: labels[c] for c in (*likely, UNUSED)}
                )


class _Reports:
    """Where players fill in a form or a row for themselves, both may report one game."""

    def __init__(self, doubts: Doubts) -> None:
        self.doubts, self.unpaired = doubts, Counter[tuple[object, object]]()

    def check(self, row: Row, game: GamePlayed, reporter: list[str] | None) -> None:
        if not (reporter or "timestamp" in row.cells):
            return
        teams = {side: _folded(part.name or "" for part in getattr(game, side)) for side in SIDES}
        sides = frozenset(teams.values()) if game.sides_unknown else tuple(teams.values())
        facts = game.date, game.edition, sides, game.winner and teams[game.winner]
        own = reporter and _folded(reporter)
        other = own and next(team for team in teams.values() if team != own)
        if not self.unpaired[facts, other]:
            self.unpaired[facts, own] += 1
            return
        self.unpaired[facts, other] -= 1
        text = f"{row.place} has the day, players and winner of an earlier row. What are such rows?"
        choices = {"one": "One game, which both sides reported", "two": "Two games"}
        if self.doubts.ask("twice", text, choices) == "one":
            raise LeftOut(f"{row.place}: an earlier row reports the same game.")


def _folded(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(name.casefold() for name in names))


class _Game:
    def __init__(self, row: Row, doubts: Doubts, is_player: IsPlayer) -> None:
        for column, cell in row.cells.items():
            if len(cell) > _LONGEST_CELL:
                raise row.error(column, f"a cell has at most {_LONGEST_CELL:,} characters.")
        self.row, self.doubts, self.is_player, self.words = row, doubts, is_player, Words(row, doubts)
        self.pair = columns.team_columns(row)
        self.teams = {column: team_in(row, column, doubts, is_player) for column in self.pair}
        self.names = {column: self._names(column, team) for column, team in self.teams.items()}

    def read(self, dates: Dates) -> GamePlayed:
        row, words, (first, second) = self.row, self.words, self.pair
        day = dates.of(row)
        everyone = [name.casefold() for names in self.names.values() for name in names]
        if len(set(everyone)) < len(everyone):
            raise row.error(second, "a player is in this game twice.")
        first_side = self._side_of_the_first()
        ending = words.ending()
        winner, first_side = self._winner(first_side, ending)
        places: dict[Side, str] = {first_side or "axis": first, _OTHER[first_side or "axis"]: second}
        unknown = first_side is None or plain(row["sides"]) == "unknown"
        (bid, bid_side), (edition, scenario) = self._bid(places), words.edition()
        notes = [row["note"], *(": ".join(note) for team in self.teams.values() for note in team.notes)]
        options = [option.strip() for option in row["options"].split(";") if option.strip()]
        if len(options) > 40:
            raise row.error("options", "a game has at most 40 options.")
        return GamePlayed(
            date=day,
            edition=edition,
            scenario=words.text("scenario", LONGEST_NAME) or scenario,
            axis=self._parts("axis", places["axis"]),
            allies=self._parts("allies", places["allies"]),
            sides_unknown=unknown,
            winner=winner,
            ended_by=self._ended_by(ending, winner, places),
            bid=bid,
            bid_side=None if unknown else bid_side,
            rounds=words.number("rounds", 9999),
            cities=self._by_side("cities"),
            production=self._by_side("production"),
            germany_fell=words.season("germany_fell"),
            japan_fell=words.season("japan_fell"),
            options=tuple(filter(None, (words.text("options", MAX_REASON, option) for option in options))),
            note=words.text("note", MAX_REASON, "; ".join(filter(None, notes))),
        )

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

    def _parts(self, side: Side, column: str) -> tuple[Part, ...]:
        names, cell = self.names[column], self.row[f"{side}_powers"].lower()
        if not cell:
            return tuple(map(_part, names))
        lists = [tuple(re.findall(r"[^\s,/;]+", held)) for held in cell.split("&")]
        is_clear = all(re.fullmatch("[a-z0-9][a-z0-9-]{0,59}", power) for held in lists for power in held)
        if not is_clear or len(lists) > len(names) or max(map(len, lists)) > 20:
            self.words.ask(f"{side}_powers", {"empty": "Nothing: leave it empty"})
            lists = []
        return tuple(Part(None, name, lists[n] if lists[n:] else ()) for n, name in enumerate(names))

    def _side_of_the_first(self) -> Side | None:
        """None if the row does not say who played which side."""
        first, second = self.pair
        said: list[Side | None] = [self.teams[first].side, _other(self.teams[second].side)]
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

    def _winner(self, first_side: Side | None, ending: Any) -> tuple[Side | None, Side | None]:
        """The winning side, and the first team's, which the winner's name and side may give together."""
        row, (first, _) = self.row, self.pair
        if first == "winner":
            drawn = ending == "draw" or plain(row["winning_side"]) in NO_WINNER
            return None if drawn else first_side or "axis", first_side
        if ending == "draw" and not (row["winner"] or row["winning_side"]):
            return None, first_side
        given = [column for column in ("winner", "winning_side") if row[column]]
        said = [each for column in given or ["winner"] for each in self._won(column)]
        teams, sides = [s for s in said if isinstance(s, bool)], [s for s in said if isinstance(s, str)]
        if sides and first_side is None:
            if not teams:
                raise row.error(given[0], "it names a side, but not who played that side.")
            first_side = sides[0] if teams[0] else _OTHER[sides[0]]
        own = first_side or "axis"
        winners = {(own if s else _OTHER[own]) if isinstance(s, bool) else s for s in said}
        if len(winners) > 1:
            cells = " and ".join(f"“{row[column][:60]}”" for column in given)
            raise row.error(given[-1], f"{cells} would make both sides the winner.")
        return winners.pop(), first_side

    def _won(self, column: str) -> list[Side | bool | None]:
        """All that the cell says, as "Ann (Allies)" says two things."""
        cell, (first, _) = unbolded(self.row[column]), self.pair
        if said := self._meaning(cell) or self._meaning(_HOW_WON.sub("", cell)):
            return said
        if spans := remarks_in(cell):
            remarks = [bare(cell[start:end]) for start, end in spans[:3]]
            if (said := self._meaning(cell[: spans[0][0]])) and not any(map(_GAVE_UP.fullmatch, remarks)):
                return said + [each for remark in remarks for each in self._meaning(remark)]
        teams = {key: key == "first" for key in _EITHER_PLAYER}
        choices = dict(_EITHER_PLAYER) if cell and first == "player" else {}
        choices |= {key: f"{words} won" for key, words in SIDE_CHOICES.items() if cell} | {"draw": "A draw"}
        # A word may be somebody's nickname. A score is not, and would make them win whichever side they had.
        for place, team in self.names.items() if any(map(str.isalpha, cell)) else ():
            teams |= {f"player:{name}": place == first for name in team}
            choices |= {f"player:{name}": f"{name} won" for name in team}
        answer = self.words.ask(column, choices)
        return [teams.get(answer, side_in(answer))]

    def _meaning(self, text: str) -> list[Side | bool | None]:
        """A side, or whether the first team won, or None for nobody. Empty if it is not understood."""
        if side := side_in(text):
            return [side]
        if plain(text) in NO_WINNER:
            return [None]
        named = set(parted(text.casefold(), at_commas=True))
        for place, team in self.names.items():
            names = {name.casefold() for name in team}
            if text.casefold() in {*names, self.row[place].casefold()} or (named and named <= names):
                return [place == self.pair[0]]
        return (
            [_OWN_OUTCOMES[plain(text)]] if self.pair[0] == "player" and plain(text) in _OWN_OUTCOMES else []
        )

    def _ended_by(self, ending: Any, winner: Side | None, places: dict[Side, str]) -> Any:
        if ending is None and winner:
            # Where only some of a team did not show, the others played on.
            notes, losers = self.teams[lost := places[_OTHER[winner]]].notes, self.names[lost]
            remarks = [note for _, note in notes if len(notes) >= len(losers) or "show" not in note.lower()]
            remarks += [note for _, note in self.teams[places[winner]].notes if "by " in note.lower()]
            if (cell := self.row["winner"]) and self.pair[0] != "winner" and not self.is_player(cell):
                remarks += [*(cell[start:end] for start, end in remarks_in(cell)), *_HOW_WON.findall(cell)]
            return ending_in(" ".join(remarks)) or "victory"
        if ending is None:
            return (
                "forfeit" if "nobody" in (plain(self.row[c]) for c in ("winner", "winning_side")) else "draw"
            )
        if ending in (("draw",) if winner else ("victory", "concession")):
            raise self.row.error("ended_by", f"a {ending} has {'no' if winner else 'a'} winner.")
        return ending

    def _bid(self, places: dict[Side, str]) -> tuple[int | None, Side | None]:
        bid, side = self.words.bid()
        for own, column in places.items():
            for amount, named in self.teams[column].bids:
                if bid not in (None, amount) or side not in (None, named or own):
                    raise self.row.error(column, "this game has two different bids. Keep one.")
                bid, side = amount, named or own
        return bid, side

    def _by_side(self, what: str) -> dict[Side, int]:
        found = {side: self.words.number(f"{side}_{what}", MAX_IPCS) for side in SIDES}
        return {side: number for side, number in found.items() if number is not None}


def _other(side: Side | None) -> Side | None:
    return side and _OTHER[side]


@lru_cache(maxsize=MAX_PLAYERS)
def _part(name: str) -> Part:
    """One for all of a player's games."""
    return Part(name=name)
