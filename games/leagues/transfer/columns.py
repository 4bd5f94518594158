"""The columns of a file of results or of a roster, and a game written out in them."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, Literal

from games.core.codec import parse_json
from games.core.refusal import Refused, malformed
from games.files import reading
from games.files.headings import UNUSED, Layout
from games.files.reading import Row, Table
from games.leagues.shapes import SIDES, GamePlayed
from games.leagues.transfer.names import joined

Contents = Literal["results", "players"]
MAIN = ("date", "edition", "axis", "allies", "winner", "bid", "rounds")
RESULTS: dict[str, Collection[str]] = {
    "date": ("played", "date played", "played on", "when", "datum", "fecha"),
    "edition": ("version", "box", "ausgabe"),
    "axis": ("axis side", "achse", "axe", "eje"),
    "allies": ("allied", "allies side", "allied side", "alliierte", "aliados"),
    "winner": (
        *("won by", "won", "winners", "winning", "victor", "result", "outcome", "did you win"),
        *("sieger", "gewinner"),
    ),
    "bid": ("bid ipc", "bid ipcs", "bid amount", "gebot"),
    "rounds": ("turns", "runden"),
    "scenario": ("set-up",),
    "ended_by": ("ending", "draw", "tie", "forfeit"),
    "bid_side": ("bid to",),
    **{f"{side}_{what}": () for what in ("powers", "cities") for side in SIDES},
    **{f"{side}_production": (f"{side} income",) for side in SIDES},
    "germany_fell": (),
    "japan_fell": (),
    "options": (),
    "note": ("notes", "comment", "comments"),
    "sides": (),
}
# Read in place of the date, the winner and the teams, and never written.
_STAND_INS: dict[str, Collection[str]] = {
    "timestamp": ("zeitstempel", "horodateur", "submitted", "completion time"),
    "winning_side": ("winner side", "winner's side", "side won", "won as", "winner played as"),
    "loser": ("losers", "lost by", "lost", "losing", "verlierer"),
    "losing_side": ("loser side", "loser's side", "side lost", "lost as"),
    "player": ("player 1", "player a", "your name"),
    "opponent": ("player 2", "player b", "against", "versus", "vs", "gegner"),
    "player_side": ("side", "played as", "player 1 side"),
}
_PAIRS = (("axis", "allies"), ("winner", "loser"), ("player", "opponent"))
TEAMS = tuple(column for pair in _PAIRS for column in pair)
ROSTER: dict[str, Collection[str]] = {
    "name": ("names", "player", "players", "player name", "full name"),
    "first_name": ("first", "given name", "forename"),
    "last_name": ("last", "surname", "family name"),
}
_QUESTION_WORDS = (
    "any did do enter game how is many name names number of play played player players please select "
    "team the this was were what which who you your"
)
_LAYOUTS: dict[Contents, Layout] = {
    "results": Layout(
        RESULTS | _STAND_INS,
        [
            (day, *others)
            for day in ("date", "timestamp")
            for others in (
                ("axis", "allies", "winner"),
                ("axis", "allies", "winning_side"),
                ("winner", "loser"),
                ("player", "opponent", "winner"),
            )
        ],
        frozenset(_QUESTION_WORDS.split()),
        dict.fromkeys(TEAMS, " & ") | {"note": "; "},
    ),
    "players": Layout(
        ROSTER, [["name"], ["first_name", "last_name"]], {"what", "is", "your", "please", "enter"}
    ),
}
_ANSWERS: dict[Contents, str] = {"results": "column:", "players": "roster-column:"}
_LABELS = {
    "axis": "Axis players",
    "allies": "Allied players",
    "player": "First player",
    "player_side": "First player's side",
    "timestamp": "When the form was sent",
    "sides": "Whether sides are unknown",
}
_MOST_KEYS = 100


def choices(contents: Contents) -> dict[str, str]:
    """What a heading can be read as, in words, the likeliest first."""
    known = _LAYOUTS[contents].columns
    usual = [column for column in (*MAIN, "note", *_STAND_INS) if column in known]
    labels = {c: _LABELS.get(c) or c.replace("_", " ").capitalize() for c in (*usual, *known)}
    return {UNUSED: "Not used", **labels}


def question(contents: Contents, key: str) -> str:
    """The id of the answer that says what a heading is."""
    return _ANSWERS[contents] + key


def team_columns(row: Row) -> tuple[str, str]:
    """The two that name the teams. The first pair that the row fills, or else that its table has."""
    present = [pair for pair in _PAIRS if pair[0] in row.cells and pair[1] in row.cells]
    return next((pair for pair in present if row[pair[1]]), present[0])


def record(game: GamePlayed) -> dict[str, Any]:
    """A game by column, as JSON has it."""
    found: dict[str, Any] = {column: getattr(game, column, None) for column in RESULTS}
    for side in SIDES:
        team = getattr(game, side)
        found[side] = [part.name for part in team]
        found[f"{side}_powers"] = (
            " & ".join(" ".join(part.powers) for part in team).rstrip("& ").lstrip() or None
        )
        found[f"{side}_cities"] = game.cities.get(side)
        found[f"{side}_production"] = game.production.get(side)
    for column in ("germany_fell", "japan_fell"):
        found[column] = found[column] and f"{found[column].season} {found[column].year}"
    winner = game.winner or ("nobody" if game.ended_by == "forfeit" else "draw")
    sides = {"sides": "unknown" if game.sides_unknown else None}
    return found | {"winner": winner, "options": "; ".join(game.options) or None} | sides


def table_in(data: bytes, contents: Contents, answers: Mapping[str, str]) -> Table:
    """From CSV, xlsx, or JSON that is a list of rows."""
    prefix = _ANSWERS[contents]
    chosen = {id.removeprefix(prefix): answer for id, answer in answers.items() if id.startswith(prefix)}
    layout = replace(_LAYOUTS[contents], chosen=chosen)
    if not reading.is_json(file := reading.contents(data)):
        return reading.read_table(file, layout)
    if not (records := _records(file)):
        return Table(frozenset(), [], [], [])
    keys = list(dict.fromkeys(key for each in records for key in each))
    if len(keys) > _MOST_KEYS:
        raise malformed(f"This file's rows have over {_MOST_KEYS} different keys. Keep only the table.")
    grid = [keys, *([_text(each.get(key)) for key in keys] for each in records)]
    return reading.read_grids([("", grid)], layout, first_number=0)


def _records(file: bytes | str) -> list[dict[str, Any]]:
    try:
        records = parse_json(file)
    except Refused as refused:
        if refused.refusal.code != "not-json":
            raise
        line = re.search(r"line \d+", refused.refusal.message)
        where = f" at {line[0]}" if line else ""
        raise malformed(
            f"This JSON file is damaged{where}. Export it again, or save it as CSV.", "not-json"
        ) from None
    if not isinstance(records, list) or not all(isinstance(each, dict) for each in records):
        raise malformed("A JSON file is a list of rows, each an object with a key for each column.")
    if len(records) > reading.MAX_ROWS:
        raise malformed(f"A file has at most {reading.MAX_ROWS:,} rows. Split it.")
    return records


def _text(value: object) -> str:
    if isinstance(value, list):
        return joined(map(_text, value))
    if isinstance(value, dict):
        return _text(value.get("name"))
    return "" if value is None else str(value)
