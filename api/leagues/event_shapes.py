"""An event as phones and the wall see it."""

from datetime import datetime
from typing import Any, Literal

from django.utils import timezone

from games.awaw.engine import AWorldAtWar
from games.core.codec import from_json
from games.core.values import Value
from games.leagues.access.roles import Actor
from games.leagues.event_rules import EventRules
from games.leagues.events import entries, rounds
from games.leagues.events.progress import Progress
from games.leagues.models import Event, Match, Round
from games.leagues.results.saving import VOIDED
from games.leagues.shapes import Part, ResultStatus, Side
from games.rules.views.game_state import Lead, SideView
from games.tables.models import Game
from games.tables.storage import log


class EntrantView(Value, frozen=True):
    """`rank` and the figures are those before any cut. `own_ruling`: its disqualifier is entered too."""

    id: int
    name: str
    players: list[Part]
    seed: int
    withdrawn: bool
    rank: int
    points: float
    buchholz: float
    median: float
    wins: int
    byes: int
    disqualified_for: str | None
    own_ruling: bool


class MatchResult(Value, frozen=True):
    id: int
    status: ResultStatus
    winner: Side | None
    forfeit: bool
    own_ruling: bool


class MatchView(Value, frozen=True):
    """`axis` and `allies` are entrants; without `allies` it is a bye. `mine`: the asker plays in it.

    `goes_on` is the entrant that an elimination table sends to the next round.
    """

    id: int
    table: int
    axis: int
    allies: int | None
    notes: list[str]
    has_game: bool
    result: MatchResult | None
    mine: bool
    voided: bool
    goes_on: int | None


class RoundView(Value, frozen=True):
    """`overtaken`: since a correction, it holds somebody who lost the round before."""

    number: int
    elimination: bool
    published: bool
    started: datetime | None
    ends: datetime | None
    extra_minutes: int
    time_called: bool
    overtaken: bool
    matches: list[MatchView]


class EventAnswer(Value, frozen=True):
    """Entrants are in order of rank. Only organisers see a draft round. `now` is the service's time.

    `hitches` say in words what holds the event up. `may_disqualify` is about the asker.
    """

    id: int
    rules: EventRules
    season: int | None
    stage: Literal["entries", "playing", "between-rounds", "finished"]
    swiss_rounds: int | None
    champion: int | None
    entrants: list[EntrantView]
    rounds: list[RoundView]
    now: datetime
    hitches: list[str]
    may_disqualify: bool


class TableGlance(Value, frozen=True):
    """A match's game as it stands, with `when` in words. A World at War has no `sides` and no `lead`."""

    match: int
    round: int
    turn: str
    when: str
    sides: dict[str, SideView]
    lead: Lead | None
    finished: bool
    played: datetime


class Wall(Value, frozen=True):
    """`tables` are the games of the last round published."""

    event: EventAnswer
    tables: list[TableGlance]


def event_answer(actor: Actor, event: Event) -> EventAnswer:
    progress = Progress(event)
    entrants = [
        EntrantView(
            entrant.pk,
            str(entrant),
            [Part(player.pk, player.name) for player in entrant.players.all()],
            standing.seed,
            entrant.withdrawn,
            rank,
            standing.points,
            standing.buchholz,
            standing.median,
            standing.wins,
            standing.byes,
            entrant.disqualified_for or None,
            entrant.own_ruling,
        )
        for rank, standing in enumerate(progress.table, 1)
        for entrant in [progress.entrants[standing.id]]
    ]
    own = {entrant.id for entrant in entrants if any(p.player == actor.player for p in entrant.players)}

    def shown(each: Round) -> RoundView:
        winners = progress.winners(each) if each.elimination and each.published else {}
        return RoundView(
            each.number,
            each.elimination,
            each.published,
            each.started,
            rounds.ends(each),
            each.extra_minutes,
            each.time_called,
            progress.overtaken(each),
            [_match(match, own, winners.get(match.slot)) for match in each.matches.all()],
        )

    return EventAnswer(
        event.pk,
        event.rules,
        event.season_id,
        _stage(progress),
        progress.swiss_rounds if event.rules.format in ("swiss", "swiss-cut") else None,
        progress.champion,
        entrants,
        [shown(each) for each in (progress.rounds if actor.organises else progress.published)],
        timezone.now(),
        progress.hitches(),
        actor.referees and actor.may_rule_on(entries.stake_in(event)),
    )


def _stage(progress: Progress) -> Literal["entries", "playing", "between-rounds", "finished"]:
    if not progress.published:
        return "entries"
    return "finished" if progress.finished else "playing" if progress.undecided() else "between-rounds"


def _match(match: Match, own: set[int], goes_on: int | None) -> MatchView:
    result = match.result
    return MatchView(
        match.pk,
        match.slot + 1,
        match.axis_id,
        match.allies_id,
        match.notes,
        match.game_id is not None,
        result
        and MatchResult(result.pk, result.status, result.winner or None, result.forfeit, result.own_ruling),  # type: ignore[arg-type]
        mine=not own.isdisjoint((match.axis_id, match.allies_id)),
        voided=VOIDED in match.notes,
        goes_on=goes_on,
    )


def wall(actor: Actor, event: Event) -> Wall:
    answer = event_answer(actor, event)
    last = max((each.number for each in answer.rounds if each.published), default=0)
    games = Game.objects.filter(match__round__event=event, match__round__number=last).select_related("match")
    return Wall(answer, [_glance(game) for game in games])


def _glance(game: Game) -> TableGlance:
    engine = log.engine_of(game.id)
    state: Any = engine.view(from_json(game.state, engine.state_type))
    if isinstance(engine, AWorldAtWar):
        when, sides, lead = str(state.now), {}, None
    else:
        when = f"Round {state.round}, {engine.outline.power_name(state.turn)}"
        sides, lead = state.sides, state.lead
    finished = bool(game.ending)
    return TableGlance(game.match.pk, state.round, state.turn, when, sides, lead, finished, game.played)
