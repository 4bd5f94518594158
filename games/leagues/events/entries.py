"""Setting an event up, and who is in it."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Annotated, Literal

from django.db.models import Prefetch
from msgspec import Meta

from games.core.codec import to_json
from games.core.refusal import illegal, malformed
from games.core.values import Name, Value
from games.leagues.access.roles import Actor, Stake
from games.leagues.event_rules import MAX_ENTRANTS, EventRules
from games.leagues.events import setups
from games.leagues.events.progress import Progress
from games.leagues.events.setups import OwnersFigures
from games.leagues.models import Entrant, Event, Match, Player, Result, Season, Sitting
from games.leagues.players import Roster, tag
from games.leagues.scores import ratings, standings
from games.leagues.shapes import Part, Team
from games.tables.storage import batches

MAX_EVENTS = 500
SeededBy = Literal["table", "rating"]


class NewEntrant(Value, frozen=True):
    """A team, or one player. `late_points` make up for rounds missed, in steps of a half."""

    players: Team
    name: Name | None = None
    late_points: Annotated[float, Meta(ge=0, le=30, multiple_of=0.5)] = 0


def save(
    actor: Actor, event: Event, rules: EventRules, figures: OwnersFigures, teams: Sequence[NewEntrant] = ()
) -> Event:
    """`teams` are entered with it."""
    actor.organisers_only()
    if event.pk is None and actor.league.events.count() >= MAX_EVENTS:
        raise illegal("too-many-events", f"A league has at most {MAX_EVENTS} events.")
    if event.pk and rules.format != event.rules.format and _begun(event):
        raise illegal("event-begun", "The format cannot change once a round is published.")
    rules, figures = setups.settle(event, rules, figures)
    with actor.changing():
        actor.audit("Changed an event's rules" if event.pk else "Added an event", reason=rules.name)
        event.league, event.stored_rules, event.rules = actor.league, to_json(rules), rules
        event.save()
        setups.keep(event, figures)
        setups.check_field(event, event.entrants.count())
        _discard_draft(event)
        if teams:
            enter(actor, event, teams)
    return event


def playoffs(
    actor: Actor, season: Season, rules: EventRules, figures: OwnersFigures, seeded_by: SeededBy
) -> Event:
    """An event for the best `rules.cut` of those with a rank in a season's table, seeded in that order."""
    actor.organisers_only()
    top = [row for row in standings.of_season(season) if row.rank]
    if seeded_by == "rating":
        rated = ratings.current(actor.league, season.rules.edition)
        top.sort(key=lambda row: -rated[row.player])
    top = top[: rules.cut]
    if len(top) < 2:
        raise illegal("too-few-entrants", "Playoffs need two players who have the season's minimum of games.")
    return save(actor, Event(season=season), rules, figures, [NewEntrant((Part(row.player),)) for row in top])


def delete(actor: Actor, event: Event) -> None:
    """Its results stay in the league, and its games on their phones."""
    actor.organisers_only()
    actor.audit("Deleted an event", reason=event.rules.name)
    Match.objects.filter(round__event=event).delete()  # in one statement, which the cascade would not be
    event.delete()


def enter(actor: Actor, event: Event, teams: Sequence[NewEntrant]) -> None:
    """They are seeded last, in this order. Entering the same team again changes nothing."""
    actor.organisers_only()
    _check_not_played_out(event)
    roster = Roster(actor.league, [part for team in teams for part in team.players])
    if not (admitted := _admitted(event, teams, roster)):
        return
    roster.add_the_new(actor)
    with actor.changing():
        Entrant.objects.bulk_create(entrant for entrant, _ in admitted)
        batches.insert(
            Entrant.players.through(entrant_id=entrant.pk, player_id=player.pk)
            for entrant, players in admitted
            for player in players
        )
        for entrant, players in admitted if _begun(event) else ():
            actor.audit(
                f"Entered {_tagged(players)} late, "
                f"with {entrant.late_points:g} point{'s' * (entrant.late_points != 1)}"
            )
        _discard_draft(event)


def _admitted(
    event: Event, teams: Sequence[NewEntrant], roster: Roster
) -> list[tuple[Entrant, list[Player]]]:
    """The teams that are not entered yet, unsaved."""
    stored = event.entrants.prefetch_related(Prefetch("players", Player.objects.defer("history")))
    field = [(entrant, list(entrant.players.all())) for entrant in stored]
    before, last_seed = len(field), max((entrant.seed for entrant, _ in field), default=0)
    places = {player.name_key: place for place, (_, players) in enumerate(field) for player in players}
    drawn = event.rounds.filter(published=True, elimination=True).exists()
    for team in teams:
        players = {player.name_key: player for player in map(roster.player, team.players)}
        if taken := [places[key] for key in players if key in places]:
            entered, its_players = field[min(taken)]
            if {player.name_key for player in its_players} == players.keys():
                continue
            called = entered.name or " & ".join(sorted(player.name for player in its_players))
            raise illegal("entered-twice", f"A player can be in one team only, and {called} is entered.")
        if drawn:
            raise illegal("bracket-drawn", "Nobody can enter once the elimination rounds have begun.")
        if len(field) >= MAX_ENTRANTS:
            raise illegal("event-full", f"An event has at most {MAX_ENTRANTS} entrants.")
        setups.check_field(event, len(field) + 1)
        name, last_seed = team.name or "", last_seed + 1
        if name and any(entrant.name == name for entrant, _ in field):
            raise illegal("name-taken", f"A team called {name} is entered already.")
        places |= dict.fromkeys(players, len(field))
        entrant = Entrant(event=event, name=name, seed=last_seed, late_points=team.late_points)
        field.append((entrant, list(players.values())))
    return field[before:]


def withdraw(actor: Actor, entrant: Entrant, withdrawn: bool) -> None:
    """Out of later rounds, or back in. It keeps its place, and a game under way still needs its result."""
    actor.members_only()
    if not (withdrawn and entrant.players.filter(pk=actor.player or 0).exists()):
        actor.organisers_only()
    if entrant.withdrawn != withdrawn:
        if not (withdrawn or entrant.disqualified_for):
            _check_may_return(entrant)
        with actor.changing():
            entrant.withdrawn = withdrawn
            entrant.save()
            verb = "Withdrew" if withdrawn else "Re-entered"
            actor.audit(f"{verb} {_tagged(entrant.players.all())}", reason=str(entrant.event))
            _discard_draft(entrant.event)


def _check_may_return(entrant: Entrant) -> None:
    """After a merge a player may have two lines, which must never be paired."""
    playing = entrant.event.entrants.filter(withdrawn=False, disqualified_for="")
    if other := playing.filter(players__in=entrant.players.all()).first():
        raise illegal("entered-twice", f"A player can be in one team only. Withdraw the other {other} first.")


def stake_in(event: Event) -> Stake:
    """Its players, and the accounts that sat at its tables, whose games may have been deleted since."""
    players = Player.objects.filter(entrants__event=event).values_list("pk", flat=True)
    sitting = Sitting.objects.filter(game__match__round__event=event).values_list("user", flat=True)
    sat = Result.objects.filter(match__round__event=event).values_list("sat", flat=True)
    return Stake(set(players), {*sitting, *sat})


def disqualify(actor: Actor, entrant: Entrant, disqualified: bool, reason: str) -> None:
    """Out of later rounds, last in the standings and never champion. Its results stand. It can be lifted."""
    own = actor.ruling_on(stake_in(entrant.event))
    if bool(entrant.disqualified_for) != disqualified:
        if not (disqualified or entrant.withdrawn):
            _check_may_return(entrant)
        with actor.changing():
            entrant.disqualified_for, entrant.own_ruling = reason * disqualified, own and disqualified
            entrant.save()
            verb = "Disqualified" if disqualified else "Lifted the disqualification of"
            marked = ", in their own event, there being no other referee" * own
            actor.audit(f"{verb} {_tagged(entrant.players.all())}{marked}", reason=reason)
            _discard_draft(entrant.event)


def strike(actor: Actor, entrant: Entrant) -> None:
    actor.organisers_only()
    if _begun(entrant.event):
        raise illegal("event-begun", f"A round is published, so withdraw {entrant} instead.")
    _discard_draft(entrant.event)
    entrant.delete()


def seed(actor: Actor, event: Event, order: Sequence[int] | None) -> None:
    """In this order of entrants, or without one by their players' mean rating."""
    actor.organisers_only()
    if _begun(event):
        raise illegal("event-begun", "Seeds cannot change once a round is published.")
    entrants = {entrant.pk: entrant for entrant in event.entrants.prefetch_related("players")}
    if order is None:
        rated = ratings.current(actor.league)
        order = sorted(entrants, key=lambda pk: -fmean(rated[p.pk] for p in entrants[pk].players.all()))
    if sorted(order) != sorted(entrants):
        raise malformed("List every entrant once.")
    for number, pk in enumerate(order, 1):
        entrants[pk].seed = number
    with actor.changing():
        batches.save_now(list(entrants.values()), "seed")
        _discard_draft(event)


def _begun(event: Event) -> bool:
    return event.rounds.filter(published=True).exists()


def _check_not_played_out(event: Event) -> None:
    """Or its champion would change. One that ended for want of entrants may still take some."""
    progress = Progress(event)
    if progress.finished and len(progress.contenders) > 1:
        raise illegal("event-finished", "This event is over, so its entrants stay as they are.")


def _discard_draft(event: Event) -> None:
    event.rounds.filter(published=False).delete()


def _tagged(players: Iterable[Player]) -> str:
    return " and ".join(tag(player.pk) for player in players)
