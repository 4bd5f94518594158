"""The columns of a file of results or of a roster, and a game written out in them."""

from collections.abc import Collection, Mapping
from typing import Any

from games.core import reading
from games.core.codec import checked, parse_json
from games.core.reading import Row, Table
from games.core.refusal import malformed
from games.leagues.shapes import SIDES, GamePlayed
from games.leagues.transfer.names import joined


def _of_a_side(side: str) -> list[str]:
    named = (f"{side} {word}" for word in ("player", "players", "team", "side", "name"))
    return [*named, f"who played {side}", f"who played the {side}"]


MAIN = ("date", "edition", "axis", "allies", "winner", "bid", "rounds")
RESULTS: dict[str, Collection[str]] = {
    "date": ("played", "date played", "played on", "game date", "date of game", "date of the game", "datum"),
    "edition": ("version", "box", "which edition", "which version"),
    "axis": _of_a_side("axis"),
    "allies": ["allied", *_of_a_side("allies"), *_of_a_side("allied")],
    "winner": ("won by", "who won", "winners", "victor", "result"),
    "bid": ("bid ipc", "bid ipcs", "bid amount"),
    "rounds": ("rounds played", "turns"),
    "scenario": ("set-up",),
    "ended_by": ("ending",),
    "bid_side": ("bid to",),
    **{f"{side}_{what}": () for what in ("powers", "cities", "production") for side in SIDES},
    "germany_fell": (),
    "japan_fell": (),
    "options": (),
    "note": ("notes", "comment", "comments"),
}
# Read in place of the date, the winner and the teams, and never written.
STAND_INS: dict[str, Collection[str]] = {
    "timestamp": ("zeitstempel", "horodateur", "submitted", "completion time"),
    "winning_side": ("winner side", "winner's side", "side won", "won as", "which side won"),
    "loser": ("losers", "lost by", "who lost"),
}
HEADERS = [
    (day, *others)
    for day in ("date", "timestamp")
    for others in (
        ("axis", "allies", "winner"),
        ("axis", "allies", "winning_side"),
        ("winner", "loser", "winning_side"),
    )
]
ROSTER: dict[str, Collection[str]] = {
    "name": ("names", "player", "players", "player name", "full name"),
    "first_name": ("first", "given name", "forename"),
    "last_name": ("last", "surname", "family name"),
}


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
    return found | {"winner": winner, "options": "; ".join(game.options) or None}


def table_in(data: bytes, columns: Mapping[str, Collection[str]], *required: Collection[str]) -> Table:
    """From CSV, xlsx, or JSON that is a list of rows."""
    if not reading.is_json(file := reading.contents(data)):
        return reading.read_table(file, columns, *required)
    records = checked(parse_json(file), list[dict[str, str | int | float | list[str] | None]])
    if len(records) > reading.MAX_ROWS:
        raise malformed(f"A file has at most {reading.MAX_ROWS:,} rows. Split it.")
    rows = [
        Row(number, {key: reading.tidy(_text(value)) for key, value in each.items()})
        for number, each in enumerate(records, 1)
    ]
    keys = dict.fromkeys(key for each in records for key in each)
    return Table(frozenset(keys), rows, [f"column {key}" for key in keys if key not in columns])


def _text(value: object) -> str:
    return joined(value) if isinstance(value, list) else "" if value is None else str(value)
