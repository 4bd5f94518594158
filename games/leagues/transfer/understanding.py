"""A file's rows as games, or as names. It needs no database."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, tzinfo

from games.core.values import MAX_IPCS, MAX_REASON
from games.files.doubts import Doubts, LeftOut
from games.files.headings import UNTITLED, UNUSED, Heading, plain
from games.files.reading import Row
from games.leagues.shapes import SIDES, GamePlayed, Side
from games.leagues.transfer import columns
from games.leagues.transfer.beside import team_in
from games.leagues.transfer.dates import Dates, date_column, is_a_date
from games.leagues.transfer.names import LONGEST_NAME, checked_name
from games.leagues.transfer.teams import OTHER, IsPlayer, RowTeams
from games.leagues.transfer.winners import ended_by, winner_of

_NO_CELLS: dict[str, str] = {}
_A_TEAMMATE = re.compile(r"^player ?[3-9]$|partner|team.?mate", re.IGNORECASE)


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
            teams = RowTeams(row, doubts, is_player)
            game = _game(teams, dates)
            reports.check(row, game, teams.names.get("player"))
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


def _game(teams: RowTeams, dates: Dates) -> GamePlayed:
    row, words, (first, second) = teams.row, teams.words, teams.pair
    day = dates.of(row)
    everyone = [name.casefold() for names in teams.names.values() for name in names]
    if len(set(everyone)) < len(everyone):
        raise row.error(second, "a player is in this game twice.")
    first_side = teams.side_of_the_first()
    ending = words.ending()
    winner, first_side = winner_of(teams, first_side, ending)
    places: dict[Side, str] = {first_side or "axis": first, OTHER[first_side or "axis"]: second}
    unknown = first_side is None or plain(row["sides"]) == "unknown"
    (bid, bid_side), (edition, scenario) = teams.bid(places), words.edition()
    notes = [row["note"], *(": ".join(note) for team in teams.written.values() for note in team.notes)]
    options = [option.strip() for option in row["options"].split(";") if option.strip()]
    if len(options) > 40:
        raise row.error("options", "a game has at most 40 options.")
    return GamePlayed(
        date=day,
        edition=edition,
        scenario=words.text("scenario", LONGEST_NAME) or scenario,
        axis=teams.parts("axis", places["axis"]),
        allies=teams.parts("allies", places["allies"]),
        sides_unknown=unknown,
        winner=winner,
        ended_by=ended_by(teams, ending, winner, places),
        bid=bid,
        bid_side=None if unknown else bid_side,
        rounds=words.number("rounds", 9999),
        cities=_by_side(teams, "cities"),
        production=_by_side(teams, "production"),
        germany_fell=words.season("germany_fell"),
        japan_fell=words.season("japan_fell"),
        options=tuple(filter(None, (words.text("options", MAX_REASON, option) for option in options))),
        note=words.text("note", MAX_REASON, "; ".join(filter(None, notes))),
    )


def _by_side(teams: RowTeams, what: str) -> dict[Side, int]:
    found = {side: teams.words.number(f"{side}_{what}", MAX_IPCS) for side in SIDES}
    return {side: number for side, number in found.items() if number is not None}
