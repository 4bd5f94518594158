"""A file's rows as games, or as names. It needs no database."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, get_args

from games.core.codec import checked
from games.core.doubts import Doubts
from games.core.reading import Row, plain
from games.core.refusal import Refused
from games.core.values import MAX_IPCS, Name, Reason
from games.editions import SCENARIOS
from games.leagues.shapes import MAX_PLAYERS, MAX_TEAM, SIDES, EndedBy, GamePlayed, Part, SeasonOfWar, Side
from games.leagues.transfer import columns
from games.leagues.transfer.dates import Dates, date_column
from games.leagues.transfer.names import checked_name, numbers_beside, parted

_BOXES = {
    "anniversary": ("Anniversary", "aa50", "50th", "50th anniversary"),
    "spring-1942": ("Spring 1942", "spring 42", "1942 first"),
    "classic": ("Classic", "milton bradley", "mb"),
    "world-at-war": ("The World at War (Xeno)", "The World at War", "Xeno", "waw"),
    "a-world-at-war": ("A World at War (GMT)", "GMT", "awaw"),
    "other": ("Another game",),
}
_EDITIONS: dict[str, tuple[str, str | None]] = {
    **{plain(scenario.name): (scenario.edition.id, scenario.id) for scenario in SCENARIOS.values()},
    **{plain(name): (box, None) for box, names in _BOXES.items() for name in (box, *names)},
}
_SIDE_WORDS: dict[str, Side] = {"axis": "axis", "allies": "allies", "allied": "allies"}
_NO_WINNER = ("draw", "drawn", "tie", "tied", "nobody")
_BLANKS = ("", "-", "\u2013", "\u2014", "n/a", "na", "none", "null", "#n/a")
_LONGEST_CELL = 10_000
_NO_CELLS: dict[str, str] = {}


@dataclass(frozen=True, slots=True)
class Understood:
    """Rows with a doubt are left out. A roster has `names`, and no `games`. A game's row has no cells."""

    games: list[tuple[Row, GamePlayed]]
    names: list[tuple[Row, str]]
    ignored: list[str]


def roster(data: bytes, doubts: Doubts) -> Understood:
    table = columns.table_in(data, columns.ROSTER, ["name"], ["first_name", "last_name"])
    names = []
    for row in table.rows:
        # Beside a first name or a surname, "name" may be the other one, or the whole.
        name, first, last = row["name"], row["first_name"], row["last_name"]
        first, last = ("" if f" {part} " in f" {name.replace(',', '')} " else part for part in (first, last))
        with doubts.noting():
            names.append((row, checked_name(row, "name", " ".join(filter(None, (first, name, last))))))
    return Understood([], names, table.ignored)


def results(data: bytes, doubts: Doubts, is_player: Callable[[str], bool] = lambda _: False) -> Understood:
    """A cell that `is_player` is one name, whatever it holds."""
    table = columns.table_in(data, columns.RESULTS | columns.STAND_INS, *columns.HEADERS)
    dates = Dates((row[date_column(row)] for row in table.rows), doubts)
    games = []
    table.rows.reverse()
    while table.rows:  # each row's cells are let go as its game is made, which halves the memory
        row = table.rows.pop()
        with doubts.noting():
            games.append((Row(row.number, _NO_CELLS, row.sheet), _game(row, dates, doubts, is_player)))
    return Understood(games, [], table.ignored)


def _game(row: Row, dates: Dates, doubts: Doubts, is_player: Callable[[str], bool]) -> GamePlayed:
    for column, cell in row.cells.items():
        if len(cell) > _LONGEST_CELL:
            raise row.error(column, f"a cell has at most {_LONGEST_CELL:,} characters.")
    day = dates.of(row)
    teams: dict[Side, tuple[Part, ...]] = {}
    beside: list[tuple[int, Side]] = []
    for side, column in (places := _team_columns(row)).items():
        cell, bids = _without_bids(row, column, doubts, is_player)
        teams[side] = _team(row, side, column, cell, doubts, is_player)
        beside += [(bid, side) for bid in bids]
    everyone = [(part.name or "").casefold() for side in SIDES for part in teams[side]]
    if len(set(everyone)) < len(everyone):
        raise row.error(places["allies"], "a player is in this game twice.")
    winner, (bid, bid_side) = _winner(row, teams), _bid(row, beside)
    edition, scenario = _edition(row, doubts)
    options = [option.strip() for option in row["options"].split(";") if option.strip()]
    if len(options) > 40:
        raise row.error("options", "a game has at most 40 options.")
    return GamePlayed(
        date=day,
        edition=edition,
        scenario=_as(Name, row, "scenario", row["scenario"]) or scenario,
        axis=teams["axis"],
        allies=teams["allies"],
        winner=winner,
        ended_by=_ended_by(row, winner),
        bid=bid,
        bid_side=bid_side,
        rounds=_number(row, "rounds", row["rounds"], 9999),
        cities=_by_side(row, "cities"),
        production=_by_side(row, "production"),
        germany_fell=_season(row, "germany_fell"),
        japan_fell=_season(row, "japan_fell"),
        options=tuple(_as(Reason, row, "options", option) for option in options),
        note=_as(Reason, row, "note", row["note"]),
    )


def _as(kind: Any, row: Row, column: str, value: Any) -> Any:
    try:
        return checked(value, kind) if value else None
    except Refused as refused:
        raise row.error(column, refused.refusal.message) from None


def _team_columns(row: Row) -> dict[Side, str]:
    """A table may name the winner and the loser, and say which side won."""
    if row["axis"] or row["allies"] or not row["loser"]:
        return {side: side for side in SIDES}
    if (won := _side(row["winning_side"])) is None:
        raise row.error("winning_side", "write Axis or Allies, so that it is known who played which.")
    return {side: "winner" if side == won else "loser" for side in SIDES}


def _without_bids(
    row: Row, column: str, doubts: Doubts, is_player: Callable[[str], bool]
) -> tuple[str, list[int]]:
    """As in "Ann (+11)" or "Ann +11"."""
    cell, bids = row[column], []
    for found in reversed(numbers_beside(cell)):
        if any(map(is_player, [cell, *parted(cell[: found.end()], at_commas=False)[-1:]])):
            continue
        if found["bare"]:
            text = f"{row.place}, column {column}: what is the number in “{cell[:130]}”?"
            if doubts.ask("brackets", text, {"bid": "That side's bid", "name": "Part of a name"}) == "name":
                continue
        bids.append(int("".join(filter(str.isdecimal, found[0]))))
        cell = cell[: found.start()] + cell[found.end() :]
    return cell, bids


def _team(
    row: Row, side: Side, column: str, cell: str, doubts: Doubts, is_player: Callable[[str], bool]
) -> tuple[Part, ...]:
    if entity := re.search(r"&#?\w+;", re.sub('"[^"]*"', "", cell)):
        raise row.error(column, f"{entity[0]} is left over from a web page. Write the character itself.")
    names = [cell] if is_player(cell) else parted(cell, at_commas=False)
    if "," in cell and not all(map(is_player, names)) and (more := parted(cell, at_commas=True)) != names:
        text = f"{row.place}, column {column}: what does the comma in “{cell[:130]}” do?"
        choices = {"team": "It parts two players", "name": "It is part of a name"}
        names = more if doubts.ask("commas", text, choices) == "team" else names
    if not 0 < len(names) <= MAX_TEAM:
        raise row.error(column, f"name 1 to {MAX_TEAM} players, with & between them.")
    parts = [_part(checked_name(row, column, name)) for name in names]
    column = f"{side}_powers"
    powers = [held.lower().replace(",", " ").split() for held in row[column].split("&")]
    if len(powers) > len(names):
        raise row.error(column, "there are more lists of powers than players.")
    for place, held in enumerate(powers):
        if held:
            parts[place] = _as(Part, row, column, {"name": names[place], "powers": held})
    return tuple(parts)


@lru_cache(maxsize=MAX_PLAYERS)
def _part(name: str) -> Part:
    """One for all of a player's games."""
    return Part(name=name)


def _side(text: str) -> Side | None:
    return _SIDE_WORDS.get(re.sub(r"^the|(wins?|won|victory)$", "", plain(text)))


def _winner(row: Row, teams: dict[Side, tuple[Part, ...]]) -> Side | None:
    if not row["winning_side"]:
        return _won(row, "winner", teams)
    winner = _won(row, "winning_side", teams)
    if row["winner"] and _won(row, "winner", teams) != winner:
        raise row.error("winning_side", f"the column winner says “{row['winner'][:60]}”.")
    return winner


def _won(row: Row, column: str, teams: dict[Side, tuple[Part, ...]]) -> Side | None:
    cell = row[column]
    if side := _side(cell):
        return side
    if plain(cell) in _NO_WINNER:
        return None
    places, typed = _team_columns(row), cell.casefold()
    bids = numbers_beside(typed)
    for text in (typed, typed[: bids[0].start()]) if bids else (typed,):
        named = set(parted(text, at_commas=True))
        for side, team in teams.items():
            names = {(part.name or "").casefold() for part in team}
            if text in {*names, row[places[side]].casefold()} or (named and named <= names):
                return side
    raise row.error(column, f"write Axis, Allies, draw or a winner's name, not “{cell[:60]}”.")


def _ended_by(row: Row, winner: Side | None) -> Any:
    said = row["winner"] or row["winning_side"]
    unsaid = "victory" if winner else "forfeit" if plain(said) == "nobody" else "draw"
    ended_by = plain(row["ended_by"]) or unsaid
    unfit = ("draw",) if winner else ("victory", "concession")
    if ended_by not in (fitting := [way for way in get_args(EndedBy) if way not in unfit]):
        raise row.error("ended_by", f"with this winner, write one of {', '.join(fitting)}.")
    return ended_by


def _edition(row: Row, doubts: Doubts) -> tuple[Any, str | None]:
    cell = row["edition"][:60]
    spelling = re.sub(r"^(axis(and)?allies|aa(?!50))(?=.)|edition", "", plain(cell))
    if spelling in _EDITIONS:
        return _EDITIONS[spelling]
    what = f"is “{cell}”" if cell else "was played, where none is given"
    choices = {box: names[0] for box, names in _BOXES.items()}
    question = f"edition:{spelling}" if cell else "edition"
    box = doubts.ask(question, f"{row.place}, column edition: which edition {what}?", choices)
    return box, cell if cell and box == "other" else None


def _bid(row: Row, beside: list[tuple[int, Side]]) -> tuple[int | None, Side | None]:
    """As in "12", "12 IPCs" or "Allies +12". `beside` are the bids written after names."""
    cell, side = row["bid"].lower(), _side(row["bid_side"])
    if side is None and row["bid_side"].lower() not in _BLANKS:
        raise row.error("bid_side", "write Axis or Allies.")
    if named := re.search(r"(?:\b(?:to|for) )?(?:the )?(axis|allies|allied):?", cell):
        cell, side = cell.replace(named[0], "", 1), side or _SIDE_WORDS[named[1]]
    bid = _number(row, "bid", re.sub(r"ipcs?", "", cell).strip(), 9999)
    for amount, to in beside:
        if bid not in (None, amount) or side not in (None, to):
            raise row.error(_team_columns(row)[to], "this game has two different bids. Keep one.")
        bid, side = amount, to
    return bid, side


def _number(row: Row, column: str, text: str, most: int) -> int | None:
    if text.lower() in _BLANKS:
        return None
    if re.fullmatch(r"\d(\.\d{1,9})?E\+0\d", text, re.IGNORECASE):
        text = str(float(text))
    # Not three noughts: 1.000 may be a thousand.
    found = re.fullmatch(r"'?\+? ?(\d{1,9})(?:[.,]00?)?", text)
    if not found or int(found[1]) > most:
        raise row.error(column, f"write a whole number from 0 to {most}, not “{row[column][:60]}”.")
    return int(found[1])


def _by_side(row: Row, what: str) -> dict[Side, int]:
    found = {side: _number(row, f"{side}_{what}", row[f"{side}_{what}"], MAX_IPCS) for side in SIDES}
    return {side: number for side, number in found.items() if number is not None}


def _season(row: Row, column: str) -> SeasonOfWar | None:
    if row[column].lower() in _BLANKS:
        return None
    found = re.fullmatch(r"(spring|summer|fall|winter)(\d{4})", plain(row[column]).replace("autumn", "fall"))
    if not found:
        raise row.error(column, "write a season and a year, such as Fall 1944.")
    season: SeasonOfWar = _as(SeasonOfWar, row, column, {"season": found[1], "year": int(found[2])})
    return season
