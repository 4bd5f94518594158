"""Taking, moving and rearranging the seats of a strict table. Every change is written in the log.

The service cannot tell two phones in one pocket from two players, so no seat changes hands in silence.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal

from django.utils import timezone

from games.core.engine import Ruling
from games.core.values import Value
from games.rules.decision import listed
from games.tables import log, seats, secrecy
from games.tables.consent import has_a_voice, sides_of
from games.tables.models import Game, Phone, Proposal, Seat
from games.tables.seats import SeatPlan
from games.tables.table import MAX_ENTRIES, Table

TIME_TO_OBJECT = timedelta(seconds=60)
SECRETS = "That phone will see all of the seat's secrets."


class Claim(Value, frozen=True):
    """A phone's request for a seat, by its number."""

    seat: int
    asked: datetime


def _seated(game: Game) -> list[Seat]:
    return list(game.seats.exclude(phones=None))


def needs_asking(game: Game, wanted: Seat) -> bool:
    """Even a seat's first phone needs the table's word, to be a referee or to be let in on secrets."""
    if wanted.phones.exists():
        return True
    guarded = wanted.referee or secrecy.guards_secrets(log.engine_of(game.id), game, wanted)
    return guarded and bool(deciders(game, wanted)[1])


def deciders(game: Game, wanted: Seat) -> tuple[Literal["any", "all"], list[Seat]]:
    """Whose word moves a seat, besides its own phone's: any teammate or referee, or else everyone else.

    For a seat with secrets, only somebody who shares them all is a teammate.
    """
    engine = log.engine_of(game.id)
    others = [seat for seat in _seated(game) if seat != wanted and has_a_voice(seat)]
    if factions := secrecy.factions_of(engine, wanted):
        friends = [seat for seat in others if factions <= secrecy.factions_of(engine, seat)]
    else:
        side = sides_of(engine, wanted)
        friends = [seat for seat in others if seat.referee or side & sides_of(engine, seat)]
    return ("any", friends) if friends else ("all", others)


def carried(game: Game, claim: Claim, agreed: Sequence[int]) -> bool:
    """On its opponents' word alone, a seat moves only once its own phone has had time to object."""
    wanted = game.seats.get(number=claim.seat)
    if wanted.number in agreed:
        return True
    rule, voters = deciders(game, wanted)
    votes = [seat.number in agreed for seat in voters]
    if rule == "any":
        return any(votes)
    unopposed = not wanted.phones.exists() or timezone.now() >= claim.asked + TIME_TO_OBJECT
    return bool(votes) and all(votes) and unopposed


def in_words(game: Game, wanted: Seat) -> list[str]:
    rule, voters = deciders(game, wanted)
    names = [seat.name for seat in voters]
    if not wanted.phones.exists():
        return [
            f"Seat a new phone as {wanted.name}",
            "A referee can enter anything, and consent for either side." if wanted.referee else SECRETS,
            f"It takes the word of {' or '.join(names) if rule == 'any' else listed(names)}.",
        ]
    if rule == "any":
        takes = f"It takes the word of {' or '.join(names)}, or of the seat's present phone."
    else:
        takes = (
            f"It takes the word of the seat's present phone, or else of {listed(names or ['another player'])}"
            f" once that phone has had {TIME_TO_OBJECT.seconds} seconds to object."
        )
    warning = [SECRETS] if secrecy.factions_of(log.engine_of(game.id), wanted) else []
    return [f"Move the seat of {wanted.name} to a new phone", *warning, takes]


def take(table: Table, phone: Phone, wanted: Seat, agreed: Sequence[int] = ()) -> None:
    """Give a seat to this phone alone."""
    moved = wanted.phones.exists()
    withdraw = Proposal.objects.filter(status=Proposal.Status.OPEN, phone__in=[phone, *wanted.phones.all()])
    withdraw.update(status=Proposal.Status.WITHDRAWN)
    wanted.phones.update(seat=None)
    seats.sit(phone, wanted)
    lines = [
        f"The seat of {wanted.name} moves to a new phone"
        if moved
        else f"A phone takes the seat of {wanted.name}"
    ]
    if wanted.referee:
        lines.append("It is a referee's seat")
    if names := [seat.name for seat in table.game.seats.filter(number__in=agreed)]:
        lines.append(f"Agreed by {listed(names)}")
    _note(table, lines)


def seating_in_words(game: Game, plans: Sequence[SeatPlan]) -> list[str]:
    """Phones keep their seat's number, so each line says who sits there now."""
    engine = log.engine_of(game.id)
    now = {seat.number: seat.name for seat in _seated(game)}
    lines = []
    for number, plan in enumerate(plans, 1):
        sitting = now.pop(number, plan.name)
        who = plan.name if sitting == plan.name else f"{plan.name} (now {sitting})"
        plays = ", ".join(map(engine.power_name, plan.powers)) or "no power"
        lines.append(f"{who}: {'referee' if plan.referee else plays}")
    return [*lines, *(f"{name} loses the seat" for name in now.values())]


def rearrange(table: Table, plans: Sequence[SeatPlan], by: Seat, consent: str | None = None) -> None:
    """A seat that becomes a referee's, or stops being one, is emptied and has to be claimed again."""
    game = table.game
    seats.check_plans(table.engine, plans)
    lines = ["The seats are rearranged", *seating_in_words(game, plans)]
    referees = [number for number, plan in enumerate(plans, 1) if plan.referee]
    for seat in game.seats.all():
        if seat.referee != (seat.number in referees):
            seat.phones.update(seat=None)
    seats.arrange(game, table.engine, plans)
    # Whatever else was asked, was asked of other sides and seats.
    game.proposals.filter(status=Proposal.Status.OPEN).update(status=Proposal.Status.WITHDRAWN)
    _note(table, [*lines, f"Asked by {by.name}, agreed by {consent}" if consent else f"By {by.name}"])


def _note(table: Table, lines: Sequence[str]) -> None:
    if table.game.version < MAX_ENTRIES:
        table.append(table.entry("table", Ruling((), tuple(lines))), table.state)
