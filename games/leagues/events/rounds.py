"""A round's life: paired as a draft, changed by hand, published, timed, and if need be taken back."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from games.core.refusal import illegal, malformed, stale
from games.core.words import counted
from games.leagues.access.roles import Actor
from games.leagues.events import setups, tables
from games.leagues.events.field import Pairing
from games.leagues.events.progress import Progress
from games.leagues.models import Event, Match, Round
from games.tables.models import Game
from games.tables.seating import seats
from games.tables.storage import batches, removal


def pair(actor: Actor, event: Event, number: int) -> None:
    """Draft round `number`, which must be the next. A draft is paired afresh."""
    actor.organisers_only()
    progress = Progress(event)
    if number != len(progress.published) + 1:
        raise stale("not-the-next-round", f"The next round is round {len(progress.published) + 1}.")
    if waiting := len(progress.undecided()):
        raise illegal("round-not-over", f"Results are still to be confirmed, at {waiting} of the tables.")
    if progress.finished:
        raise illegal("event-finished", "This event is over.")
    if len(progress.contenders) < 2:
        raise illegal("too-few-entrants", "An event needs two entrants.")
    pairings = progress.next_pairings()
    with actor.changing():
        event.rounds.filter(published=False).delete()
        _seat(event.rounds.create(number=number, elimination=progress.eliminating), pairings)


def _seat(draft: Round, pairings: Mapping[int, Pairing]) -> None:
    Match.objects.bulk_create(
        Match(round=draft, slot=slot, axis_id=axis, allies_id=allies, notes=list(notes))
        for slot, (axis, allies, notes) in pairings.items()
    )


def pair_by_hand(actor: Actor, draft: Round, pairs: Sequence[tuple[int, int | None]]) -> None:
    """Replace a draft's tables. The same entrants must be in it, and a bracket keeps its shape."""
    actor.organisers_only()
    if draft.published:
        raise illegal("round-published", "This round is published. Take it back to pair it again.")
    drafted = {(match.axis_id, match.allies_id): match for match in draft.matches.all()}
    if sorted(e for each in pairs for e in each if e) != sorted(e for each in drafted for e in each if e):
        raise malformed("Every entrant of this round must be in it once.", "bad-pairings")
    if draft.elimination and len(pairs) != len(drafted):
        raise malformed(f"This round of the bracket has {counted(len(drafted), 'place')}.", "bad-pairings")
    met = {contender.id: contender for contender in Progress(draft.event).table}

    def notes(axis: int, allies: int | None) -> tuple[str, ...]:
        if (axis, allies) in drafted:
            return tuple(drafted[axis, allies].notes)
        again = not draft.elimination and (allies in met[axis].opponents if allies else met[axis].byes)
        return ("Paired by hand", *(("A rematch" if allies else "A second bye",) if again else ()))

    slots = [match.slot for match in drafted.values()] if draft.elimination else range(len(pairs))
    with actor.changing():
        draft.matches.all().delete()
        _seat(draft, {slot: Pairing(*each, notes(*each)) for slot, each in zip(slots, pairs, strict=True)})


def publish(actor: Actor, draft: Round) -> None:
    """Under a hold. The games are made one by one out of sight, and all appear with the round."""
    actor.organisers_only()
    if draft.published:
        return
    matches = list(draft.matches.prefetch_related("axis__players", "allies__players"))
    by_hand = " with changes by hand" if any("Paired by hand" in match.notes for match in matches) else ""
    with_games = [match for match in matches if match.allies_id and draft.event.rules.scenario]
    try:
        _lay_tables(actor, draft.event, with_games)
        with actor.changing():
            _show(with_games)
            draft.published = True
            draft.save()
            actor.audit(f"Published round {draft.number}{by_hand}", reason=str(draft.event))
    except BaseException:
        for game_id in filter(None, (match.game_id for match in with_games)):
            removal.erase(game_id)
        raise


def _lay_tables(actor: Actor, event: Event, matches: Sequence[Match]) -> None:
    figures = setups.figures_of(event)
    opening = figures.opening()
    for match in matches:
        actor.keep_hold()
        tables.lay(match, figures, opening)


def _show(matches: Sequence[Match]) -> None:
    games = Game.objects.filter(pk__in=[match.game_id for match in matches if match.game_id])
    if games.update(hidden_since=None) < len(matches):  # so long ago that they were taken for forgotten
        raise stale("league-changed", "Publishing took too long. Try again.")
    batches.save_now(matches, "game", "seats")


def games_to_join(actor: Actor, published: Round) -> dict[int, Game]:
    """By match, with each join code that has expired renewed."""
    games = {}
    for match in published.matches.exclude(game=None).select_related("game").defer("game__state"):
        assert match.game
        works = seats.join_code_works(match.game)
        games[match.pk] = match.game if works else tables.renew_join_code(actor, match)
    return games


def take_back(actor: Actor, last: Round) -> None:
    """Its games stay on their players' phones, but belong to the event no more."""
    actor.organisers_only()
    if last.event.rounds.filter(number__gt=last.number, published=True).exists():
        raise illegal("not-the-last-round", "Take back the later rounds first.")
    if last.matches.exclude(result=None).exists():
        raise illegal("round-has-results", "This round has results. A referee must void them first.")
    if last.published:
        actor.audit(f"Took back round {last.number}", reason=str(last.event))
    last.event.rounds.filter(number__gte=last.number).delete()


def ends(timed: Round) -> datetime | None:
    minutes = timed.event.rules.minutes
    if timed.started is None or minutes is None:
        return None
    return timed.started + timedelta(minutes=minutes + timed.extra_minutes)


def seconds_left(timed: Round) -> int | None:
    end = ends(timed)
    return None if end is None else round((end - timezone.now()).total_seconds())


def set_clock(actor: Actor, timed: Round, extra_minutes: int) -> None:
    """Start the round's clock if it has not started, and lengthen or shorten the round."""
    _check_timing(actor, timed)
    timed.started = timed.started or timezone.now()
    timed.extra_minutes = extra_minutes
    timed.save()


def call_time(actor: Actor, timed: Round) -> None:
    """Each table plays out its round of the game, which the event's criteria then decide."""
    _check_timing(actor, timed)
    if timed.time_called:
        return

    def tell(games: list[UUID]) -> None:
        actor.keep_hold()
        for game in games:
            tables.call_time(game)

    # The round is marked last, so that a call that was cut short can be made again.
    games = timed.matches.exclude(game=None).order_by("game").values_list("game", flat=True)
    batches.write(list(games), tell)
    with actor.changing():
        timed.time_called = True
        timed.save()
        actor.audit(f"Called time in round {timed.number}", reason=str(timed.event))


def _check_timing(actor: Actor, timed: Round) -> None:
    actor.referees_only()
    if not timed.published:
        raise illegal("round-not-published", "Publish the round first.")
