"""Reporting, confirming, disputing and ruling on results."""

from uuid import UUID

from django.db.models import Prefetch, QuerySet
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from api.leagues import sizes
from api.leagues.base import PAGING, LeagueView
from api.leagues.leagues import AuditView, audit_views
from api.openapi import documented
from api.views.actions import IDEMPOTENCY_KEY, idempotency_key
from games.core.values import Reason, Value
from games.leagues.access.roles import Actor, one
from games.leagues.models import Participant, Result
from games.leagues.results import facts, reporting, rulings, saving, stakes
from games.leagues.results.duplicates import AlreadyReported
from games.leagues.shapes import GamePlayed, ResultStatus

ANOTHER = OpenApiParameter("another", int, description="1: it is not the game that `already-reported` named.")


class ResultView(Value, frozen=True):
    """Only a confirmed result counts. `reopened`: its game has gone on since it was reported.

    `own_ruling`: an organiser who played made the last ruling. `would_be_own`: the asker's would be such.
    `needs_a_winner`: it is a level game of an elimination round, which a referee decides.
    """

    id: int
    status: ResultStatus
    game: GamePlayed
    dispute: str | None
    from_app: bool
    reopened: bool
    event: int | None
    may_answer: bool
    may_withdraw: bool
    may_rule: bool
    own_ruling: bool
    would_be_own: bool
    needs_a_winner: bool


class ResultPage(Value, frozen=True):
    results: list[ResultView]
    next: int | None


class ResultAnswer(Value, frozen=True):
    """`audit` is oldest first, and empty for a visitor."""

    result: ResultView
    audit: list[AuditView]


class ResultReply(Value, frozen=True):
    """A dispute needs a reason."""

    agree: bool
    reason: Reason | None = None


class ResultRuling(Value, frozen=True):
    """Without `counts`, the result is void. With `game`, it is corrected to that."""

    counts: bool
    reason: Reason
    game: GamePlayed | None = None


def with_details(rows: QuerySet[Result]) -> QuerySet[Result]:
    parts = Participant.objects.select_related("player").defer("player__history")
    return (
        rows.select_related("game", "match__round")
        .defer("game__state")
        .prefetch_related(Prefetch("participants", parts), "sat")
    )


def result_view(actor: Actor, result: Result) -> ResultView:
    match, stake = getattr(result, "match", None), stakes.stake_in(result)
    may_rule = result.status != "void" and actor.may_rule_on(stake)
    return ResultView(
        result.pk,
        result.status,  # type: ignore[arg-type]
        facts.facts_of(result),
        result.dispute or None,
        from_app=result.game_version is not None,
        reopened=result.status == "reopened",
        event=match.round.event_id if match else None,
        may_answer=reporting.may_answer(actor, result),
        may_withdraw=reporting.may_withdraw(actor, result),
        may_rule=may_rule,
        own_ruling=result.own_ruling,
        would_be_own=may_rule and not actor.is_impartial(stake),
        needs_a_winner=saving.needs_a_winner(result),
    )


def result_answer(actor: Actor, pk: int) -> ResultAnswer:
    result = one(with_details(actor.league.results.filter(pk=pk)), "result")
    lines = list(result.audit.select_related("user").order_by("pk")) if actor.member or actor.player else []
    return ResultAnswer(result_view(actor, result), audit_views(actor.league, lines))


class ReportingView(LeagueView):
    """A report that is like another is refused with `already-reported`, and the other's `Location`."""

    @property
    def another(self) -> bool:
        return bool(self.number(ANOTHER.name, 0, 0, 1))

    def handle_exception(self, exc: Exception) -> Response:
        response = super().handle_exception(exc)
        if isinstance(exc, AlreadyReported):
            response["Location"] = f"/api/v1/leagues/{self.kwargs['league']}/{exc.route}"
        return response


class Results(ReportingView):
    @documented(
        "list_results",
        {200: ResultPage},
        parameters=[
            OpenApiParameter("player", int),
            OpenApiParameter("open", int, description="1: only those that wait for somebody."),
            *PAGING,
        ],
    )
    @sizes.apart_if(sizes.long_page)
    def get(self, request: Request, league: UUID) -> Response:
        """Results, the latest played first."""
        actor = self.actor
        waiting = self.number("open", 0, 0, 1)
        rows = reporting.needing_attention(actor.league) if waiting else actor.league.results.all()
        if player := self.number("player", 0, 1, 2**53):
            rows = rows.filter(pk__in=Participant.objects.filter(player=player).values("result"))
        found, following = self.page(with_details(rows).order_by("-played", "-pk"))
        return Response(ResultPage([result_view(actor, result) for result in found], following))

    @documented("report_result", {201: ResultAnswer}, GamePlayed, [IDEMPOTENCY_KEY, ANOTHER])
    def post(self, request: Request, league: UUID) -> Response:
        """Report a game played without the app: one's own, or as a referee anybody's."""
        with self.writing() as actor:
            key = idempotency_key(request)
            row = Result(key=key and f"{self.user.pk}:{key}"[:200])
            result = reporting.report(actor, self.body(GamePlayed), row, another=self.another)
        return Response(result_answer(actor, result.pk), status=201)


class ResultDetail(LeagueView):
    @documented("get_result", {200: ResultAnswer})
    def get(self, request: Request, league: UUID, result: int) -> Response:
        """A result, and all that has happened to it."""
        return Response(result_answer(self.actor, result))


class Answering(LeagueView):
    @documented("answer_result", {200: ResultAnswer}, ResultReply)
    def post(self, request: Request, league: UUID, result: int) -> Response:
        """Confirm or dispute the other side's report. Disagreeing with one's own withdraws it."""
        with self.writing() as actor:
            reply, found = self.body(ResultReply), one(actor.league.results.filter(pk=result), "result")
            reporting.answer(actor, found, reply.agree, reply.reason)
        return Response(result_answer(actor, result))


class Ruling(LeagueView):
    @documented("rule_on_result", {200: ResultAnswer}, ResultRuling)
    def post(self, request: Request, league: UUID, result: int) -> Response:
        """Uphold, correct or void a result. Referees only. An own game needs an organiser, and no other."""
        with self.writing() as actor:
            ruling, found = self.body(ResultRuling), one(actor.league.results.filter(pk=result), "result")
            rulings.rule(actor, found, ruling.counts, ruling.game, ruling.reason)
        return Response(result_answer(actor, result))
