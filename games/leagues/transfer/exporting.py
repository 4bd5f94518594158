"""A league's results and players, as files that import again."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, Literal

import msgspec
from django.db.models import Prefetch

from games.core import spreadsheets
from games.leagues.models import League, Participant
from games.leagues.results import facts_of
from games.leagues.transfer import columns
from games.leagues.transfer.importing import Contents
from games.leagues.transfer.names import joined

Format = Literal["csv", "xlsx", "json"]
MEDIA_TYPES: dict[Format, str] = {
    "csv": spreadsheets.CONTENT_TYPE,
    "xlsx": spreadsheets.XLSX_CONTENT_TYPE,
    "json": "application/json",
}


def export(league: League, contents: Contents, form: Format) -> bytes:
    header: Iterable[str] = columns.RESULTS if contents == "results" else ("name", "rating", "rated_games")
    records = _results(league) if contents == "results" else _players(league)
    if form == "json":
        return b"[" + b",\n".join(map(msgspec.json.encode, records)) + b"]\n"
    cells = ([joined(v) if isinstance(v, list) else v for v in record.values()] for record in records)
    rows = chain([header], cells)
    return spreadsheets.to_csv(rows) if form == "csv" else spreadsheets.to_xlsx(rows, contents.title())


def _results(league: League) -> Iterator[dict[str, Any]]:
    """Those that count, the oldest first."""
    parts = Participant.objects.select_related("player").defer("player__history", "player__former_keys")
    rows = league.results.filter(status="confirmed").order_by("played", "pk")
    for result in rows.prefetch_related(Prefetch("participants", parts)).iterator(900):
        yield columns.record(facts_of(result))


def _players(league: League) -> Iterator[dict[str, Any]]:
    for name, rating, games in league.players.order_by("name_key").values_list(
        "name", "rating", "rated_games"
    ):
        yield {"name": name, "rating": None if rating is None else round(rating), "rated_games": games}
