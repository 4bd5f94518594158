"""A league's results and players, as files that import again."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, Literal

import msgspec

from games.files import spreadsheets
from games.leagues.models import League
from games.leagues.results.facts import every_game
from games.leagues.scores import counted
from games.leagues.transfer import columns
from games.leagues.transfer.columns import Contents
from games.leagues.transfer.names import joined

FEW_ROWS = 300

Format = Literal["csv", "xlsx", "json"]
MEDIA_TYPES: dict[Format, str] = {
    "csv": spreadsheets.CONTENT_TYPE,
    "xlsx": spreadsheets.XLSX_CONTENT_TYPE,
    "json": "application/json",
}


def export(league: League, contents: Contents, form: Format, path: Path) -> None:
    header: Iterable[str] = columns.RESULTS if contents == "results" else ("name", "rating", "rated_games")
    records = _results(league) if contents == "results" else _players(league)
    cells = ([joined(v) if isinstance(v, list) else v for v in record.values()] for record in records)
    with path.open("wb") as file:
        if form == "json":
            file.write(b"[")
            file.writelines(b",\n" * bool(n) + msgspec.json.encode(each) for n, each in enumerate(records))
            file.write(b"]\n")
        elif form == "csv":
            spreadsheets.write_csv(file, chain([header], cells))
        else:
            spreadsheets.write_xlsx(file, chain([header], cells), contents.title())


def is_long(league: League) -> bool:
    return counted.are_many(league, FEW_ROWS) or league.players.all()[FEW_ROWS:].exists()


def _results(league: League) -> Iterator[dict[str, Any]]:
    """Those that count, the oldest first."""
    return (columns.record(game) for _, game in every_game(counted.parts(league, status="confirmed")))


def _players(league: League) -> Iterator[dict[str, Any]]:
    players = league.players.order_by("name_key")
    for name, rating, games in players.values_list("name", "rating", "rated_games"):
        yield {"name": name, "rating": None if rating is None else round(rating), "rated_games": games}
