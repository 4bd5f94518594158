"""Importing and exporting a league's rosters and results."""

from datetime import datetime
from functools import partial
from itertools import islice
from typing import cast
from uuid import UUID

from django.http.response import HttpResponseBase
from django.urls import URLPattern, path
from drf_spectacular.utils import OpenApiParameter, extend_schema_view
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from api import limits
from api.apart import apart
from api.downloads import download
from api.leagues import sizes
from api.leagues.base import LeagueView
from api.openapi import File, documented
from games.core.codec import checked, parse_json
from games.core.refusal import malformed
from games.core.values import Reason, Value
from games.files.doubts import ImportQuestion
from games.files.headings import UNUSED, Heading, UnclearHeader
from games.leagues.access.roles import one
from games.leagues.shapes import GamePlayed
from games.leagues.transfer import columns, undoing
from games.leagues.transfer.columns import Contents
from games.leagues.transfer.exporting import MEDIA_TYPES, Format, export, is_long
from games.leagues.transfer.importing import Import
from games.leagues.transfer.storing import store
from games.tables.background import heavy

GAMES_SHOWN = 20
_Answers = dict[str, Reason]


class Transfers(limits.Throttle):
    rate = "60/minute"


class FileColumn(Value, frozen=True):
    """One of the file's headings. Answering `id` with another of `column_choices` changes how it is read."""

    id: str
    title: str
    example: str
    read_as: str


class PastImport(Value, frozen=True):
    id: int
    at: datetime
    file_name: str
    results: int
    players: int


class PastImports(Value, frozen=True):
    results: list[PastImport]


class ImportReport(Value, frozen=True):
    """What a file adds. `known` rows are in the league already. `games` are the first of the new results.

    `replaced` of the `results` take the place of one that an earlier import added.
    Nothing can be applied while there are `problems`, or `questions` without an answer.
    `columns_unclear`: the one problem is which column is which. `left_out` says why, for the first such rows.
    """

    applied: bool
    results: int
    players: list[str]
    known: int
    games: list[GamePlayed]
    questions: list[ImportQuestion]
    problems: list[str]
    ignored: list[str]
    replaced: int
    columns: list[FileColumn]
    column_choices: dict[str, str]
    columns_unclear: bool
    rows_left_out: int
    left_out: list[str]


class _Transfer(LeagueView):
    throttle_classes = [Transfers]
    contents: Contents


def _any_file(view: _Transfer) -> bool:
    """Even a few kilobytes can unpack to a large table."""
    view.actor.organisers_only()
    return True


class _Importing(_Transfer):
    parser_classes = [MultiPartParser]

    @apart(_any_file, heavy.for_bulk)
    def post(self, request: Request, league: UUID) -> Response:
        """Preview a CSV, xlsx or JSON file, or with `apply` import all of it. Organisers only.

        The form has the `file`, and may have `answers`: a JSON object of choices, by question.
        """
        self.actor.organisers_only()
        apply = bool(self.number("apply", 0, 0, 1))
        if not request.content_type.startswith("multipart/") or not (file := request.FILES.get("file")):
            raise malformed("Send a multipart form with a `file`.")
        answers = checked(parse_json(request.POST.get("answers", "{}").encode()), _Answers, "answers")
        if apply:
            with self.holding() as actor:
                actor.organisers_only()
                found = Import(actor.league, self.contents, file.read(), answers)
                store(actor, found, file.name or "")
        else:
            try:
                found = Import(self.actor.league, self.contents, file.read(), answers)
            except UnclearHeader as unclear:
                problems, shown = [unclear.refusal.message], self._columns(unclear.headings)
                return Response(ImportReport(False, 0, [], 0, [], [], problems, [], 0, *shown, True, 0, []))
        return Response(
            ImportReport(
                apply,
                len(found.new),
                [player.name for player in found.players.new],
                found.known,
                [found.as_recorded(game) for _, game in islice(found.new.values(), GAMES_SHOWN)],
                list(found.doubts.questions.values()),
                found.doubts.problems,
                found.file.ignored,
                len(found.replaced),
                *self._columns(found.file.headings),
                False,
                found.doubts.rows_left_out,
                found.doubts.left_out,
            )
        )

    def _columns(self, headings: list[Heading]) -> tuple[list[FileColumn], dict[str, str]]:
        id_of = partial(columns.question, self.contents)
        shown = [FileColumn(id_of(h.key), h.title, h.example, h.column or UNUSED) for h in headings]
        return shown, columns.choices(self.contents)


class _Imports(LeagueView):
    @documented("list_imports", {200: PastImports})
    def get(self, request: Request, league: UUID) -> Response:
        """The latest 100 files that were imported and not undone. Organisers only."""
        self.actor.organisers_only()
        latest = self.actor.league.imports.filter(finished=True).order_by("-pk")[:100]
        rows = latest.values_list("pk", "at", "file_name", "results_added", "players_added")
        return Response(PastImports([PastImport(*row) for row in rows]))


class _Undoing(LeagueView):
    @documented("undo_import", {204: None})
    @sizes.apart_if(sizes.many_results, sizes.many_players)
    def delete(self, request: Request, league: UUID, file: int) -> Response:
        """Undo an import whole. Its players stay only if something else names them. Organisers only."""
        with self.holding() as actor:
            actor.organisers_only()
            undoing.undo(actor, one(actor.league.imports.filter(pk=file, finished=True), "import"))
        return Response(status=204)


class _Exporting(_Transfer):
    def get(self, request: Request, league: UUID) -> HttpResponseBase:
        """The confirmed results, or the players, as a file that imports again. Members only."""
        self.actor.members_only()
        form = cast(Format, request.query_params.get("format", "csv"))
        if form not in MEDIA_TYPES:
            raise malformed(f"format: Expected one of {', '.join(MEDIA_TYPES)}.")
        write = partial(export, self.actor.league, self.contents, form)
        if is_long(self.actor.league):
            write = partial(heavy.run_bulk, write)
        return download(write, MEDIA_TYPES[form], f"referee-{self.contents}.{form}")


def _routes(what: Contents) -> list[URLPattern]:
    apply = OpenApiParameter("apply", int, description="1: import it. Otherwise nothing changes.")
    form = OpenApiParameter("format", str, enum=list(MEDIA_TYPES))
    upload, download = File(("multipart/form-data",)), File(tuple(MEDIA_TYPES.values()))

    @extend_schema_view(post=documented(f"import_{what}", {200: ImportReport}, upload, [apply]))
    class Importing(_Importing):
        contents = what

    @extend_schema_view(get=documented(f"export_{what}", {200: download}, parameters=[form]))
    class Exporting(_Exporting):
        contents = what

    return [path(f"{what}/import/", Importing.as_view()), path(f"{what}/export/", Exporting.as_view())]


routes = [
    *_routes("results"),
    *_routes("players"),
    path("imports/", _Imports.as_view()),
    path("imports/<int:file>/", _Undoing.as_view()),
]
