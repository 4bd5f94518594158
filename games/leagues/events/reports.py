"""The results of an event's tables."""

from typing import Any

from django.utils import timezone
from msgspec.structs import asdict, replace

from games.core.refusal import forbidden, illegal
from games.leagues.access.roles import Actor
from games.leagues.events import setups
from games.leagues.models import Event, League, Match, Result
from games.leagues.results import days, facts, reporting, scenarios
from games.leagues.results.from_tables import played, row_for
from games.leagues.shapes import GameOutcome, GamePlayed, Part
from games.tables.models import Phone
from games.tables.storage import log


def player_at(match: Match, phone: Phone) -> int | None:
    seat, players = phone.seat, dict[int, int](enumerate(match.seats, 1))
    return None if seat is None or seat.referee else players.get(seat.number)


def at_table(league: League, match: Match, phone: Phone) -> Actor:
    """At an event's table, holding a seat is enough to speak for its player."""
    if (player := player_at(match, phone)) is None:
        raise forbidden("no-seat", "Only this table's players report or confirm its result.")
    return Actor(league, player=player)


def report_table(actor: Actor, match: Match) -> Result:
    reporting.replace_if_reopened(actor, match.result)
    if match.result:
        return match.result
    game = match.game
    assert game is not None
    engine = log.engine_of(game.id)
    held = {p: tuple(seat.powers) for p, seat in zip(match.seats, game.seats.all(), strict=False)}
    parts: dict[str, Any] = {}
    for team in (match.axis, match.allies):
        assert team is not None
        members = tuple(Part(player.pk, None, held.get(player.pk, ())) for player in team.players.all())
        sides = {engine.outline.side_of(power) for part in members for power in part.powers}
        if len(sides) != 1 or sides <= set(parts):
            raise illegal("seats-changed", "The seats no longer match the teams. Ask a referee to record it.")
        parts[sides.pop()] = members
    row, finished = row_for(game), replace(played(actor.league, game), **parts)
    criteria = {criterion.by for criterion in match.round.event.rules.options.adjudication}
    if finished.winner is None and "referee" in criteria:
        row.status = "for-referee"
    return reporting.report(actor, finished, row, match)


def report_by_hand(actor: Actor, match: Match, outcome: GameOutcome, swapped: bool) -> Result:
    """For a forfeit, a referee's decision, or an event played without the app."""
    actor.members_only()
    if match.allies is None or not match.round.published:
        raise illegal("no-game", "A bye, or a table of a draft, has no result.")
    if match.result:
        if GameOutcome(**{n: getattr(facts.facts_of(match.result), n) for n in asdict(outcome)}) == outcome:
            return match.result
        raise illegal(
            "already-reported", "This table has a result. Dispute it, or have a referee correct it."
        )
    event, now = match.round.event, timezone.now()
    axis, allies = (tuple(Part(p.pk) for p in team.players.all()) for team in (match.axis, match.allies))
    game = GamePlayed(
        **asdict(outcome),
        date=days.day_of(actor.league, now),
        edition=event.rules.edition,
        scenario=_scenario_of(event),
        axis=allies if swapped else axis,
        allies=axis if swapped else allies,
    )
    return reporting.report(actor, game, Result(ended=now), match)


def _scenario_of(event: Event) -> str | None:
    rules, figures = event.rules, setups.figures_of(event)
    if figures.template:
        return figures.template.options.scenario
    if rules.scenario and figures.board:
        return scenarios.counted_as(rules.scenario, figures.board, rules.options)
    return rules.scenario
