"""Importing and exporting a league's rosters and results."""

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
from api.leagues.base import LeagueView
from api.openapi import File, documented
from games.core.codec import checked, parse_json
from games.core.doubts import ImportQuestion
from games.core.refusal import malformed
from games.core.values import Value
from games.leagues.shapes import GamePlayed
from games.leagues.transfer.exporting import MEDIA_TYPES, Format, export, is_long
from games.leagues.transfer.importing import Contents, Import
from games.leagues.transfer.storing import store
from games.tables import heavy

GAMES_SHOWN = 20


class Transfers(limits.Throttle):
    rate = "60/minute"


class ImportReport(Value, frozen=True):
    """What a file adds. `known` rows are in the league already. `games` are the first of the new results.

    `replaced` of the `results` take the place of one that an earlier import added.
    Nothing can be applied while there are `problems`, or `questions` without an answer.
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
        answers = checked(parse_json(request.POST.get("answers", "{}").encode()), dict[str, str], "answers")
        if apply:
            with self.holding() as actor:
                actor.organisers_only()
                found = Import(actor.league, self.contents, file.read(), answers)
                store(actor, found)
        else:
            found = Import(self.actor.league, self.contents, file.read(), answers)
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
            )
        )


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


routes = [*_routes("results"), *_routes("players")]
