"""Taking, moving and rearranging the seats of a strict table. Every change is written in the log.

The service cannot tell two phones in one pocket from two players, so no seat changes hands in silence,
and a taken seat moves only on the word of its own player or of somebody whom that player trusts.
"""

from collections.abc import Sequence
from typing import Literal

from games.core.codec import from_json
from games.core.engine import Ruling
from games.core.refusal import illegal
from games.core.values import Value
from games.core.words import listed, single_stops
from games.play import capacity
from games.tables.models import Game, Phone, Proposal, Reseat, Seat
from games.tables.seating import seats, secrecy, trust
from games.tables.seating.consent import has_a_voice, other_players
from games.tables.seating.seats import SeatPlan
from games.tables.storage import log
from games.tables.table import HostedTable

SECRETS = "That phone will see all of the seat's secrets."
REFEREE = "A referee can enter anything, consent for either side, and move the seats of those who agree."


class Claim(Value, frozen=True, forbid_unknown_fields=False):
    """A phone's request for a seat, by its number. One that 0.1.0 stored also holds a time."""

    seat: int


def _seated(game: Game) -> list[Seat]:
    return list(game.seats.exclude(phones=None))


def needs_asking(game: Game, wanted: Seat) -> bool:
    """Even a seat's first phone needs the table's word, to be a referee or to be let in on secrets."""
    if wanted.phones.exists():
        return True
    guarded = wanted.referee or secrecy.guards_secrets(log.engine_of(game.id), game, wanted)
    return guarded and bool(deciders(game, wanted)[1])


def deciders(game: Game, wanted: Seat) -> tuple[Literal["any", "all"], list[Seat]]:
    """Whose word gives a seat to a new phone.

    For a free seat: anybody who shares all its secrets, or for a referee's another referee; else everyone.
    """
    engine = log.engine_of(game.id)
    factions = secrecy.factions_of(engine.outline, wanted)

    def shares_all(seat: Seat) -> bool:
        return factions <= secrecy.factions_of(engine.outline, seat)

    if wanted.phones.exists():
        return "any", [wanted, *filter(shares_all, trust.stand_ins(game, wanted))]
    others = [seat for seat in _seated(game) if has_a_voice(seat)]
    friends = [seat for seat in others if (shares_all(seat) if factions else seat.referee)]
    return ("any", friends) if friends else ("all", others)


def carried(game: Game, claim: Claim, agreed: Sequence[int]) -> bool:
    rule, voters = deciders(game, game.seats.get(number=claim.seat))
    votes = [seat.number in agreed for seat in voters]
    return any(votes) if rule == "any" else bool(votes) and all(votes)


def in_words(game: Game, wanted: Seat) -> list[str]:
    rule, voters = deciders(game, wanted)
    names = [seat.name for seat in voters]
    if not wanted.phones.exists():
        return [
            f"Seat a new phone as {wanted.name}",
            REFEREE if wanted.referee else SECRETS,
            single_stops(f"It takes the word of {' or '.join(names) if rule == 'any' else listed(names)}."),
        ]
    whose = " or ".join(["the seat's present phone", *names[1:]])
    warning = [SECRETS] if secrecy.factions_of(log.engine_of(game.id).outline, wanted) else []
    word = single_stops(f"It takes the word of {whose}.")
    return [f"Move the seat of {wanted.name} to a new phone", *warning, word]


def seat_alone(phone: Phone, wanted: Seat) -> None:
    """Put out whoever sits there, and close every request by either phone or for the seat."""
    waiting = Proposal.objects.filter(game=wanted.game_id, status=Proposal.Status.OPEN)
    waiting.filter(phone__in=[phone, *wanted.phones.all()]).update(status=Proposal.Status.WITHDRAWN)
    claimed = waiting.filter(kind=Proposal.Kind.SEAT)
    rivals = [rival.pk for rival in claimed if from_json(rival.body, Claim).seat == wanted.number]
    waiting.filter(pk__in=rivals).update(status=Proposal.Status.DECLINED)
    Reseat.objects.filter(seat=wanted).delete()
    seats.unseat(wanted.phones.all())
    seats.sit(phone, wanted)


def take(table: HostedTable, phone: Phone, wanted: Seat, agreed: Sequence[int] = ()) -> None:
    """Give a seat to this phone alone."""
    moved = wanted.phones.exists()
    seat_alone(phone, wanted)
    lines = [
        f"The seat of {wanted.name} moves to a new phone"
        if moved
        else f"A phone takes the seat of {wanted.name}"
    ]
    if wanted.referee:
        lines.append("It is a referee's seat")
        if not moved:
            for voter in table.game.phones.filter(seat__number__in=agreed):
                trust.name(voter, wanted, trusted=True)
    if names := [seat.name for seat in table.game.seats.filter(number__in=agreed)]:
        lines.append(f"Agreed by {listed(names)}")
    note(table, lines)
    if moved:
        mark_moved(table, wanted, "consent")


def mark_moved(table: HostedTable, seat: Seat, by: Literal["consent", "recovery-code", "operator"]) -> None:
    """Point at the latest entry, so that a phone that slept through it still tells its player."""
    Seat.objects.filter(pk=seat.pk).update(moved_in=table.game.version, moved_by=by)


def seating_in_words(game: Game, plans: Sequence[SeatPlan]) -> list[str]:
    """Phones keep their seat's number, so each line says who sits there now."""
    engine = log.engine_of(game.id)
    now = {seat.number: seat.name for seat in _seated(game)}
    lines = []
    for number, plan in enumerate(plans, 1):
        sitting = now.pop(number, plan.name)
        who = plan.name if sitting == plan.name else f"{plan.name} (now {sitting})"
        plays = ", ".join(map(engine.outline.power_name, plan.powers)) or "no power"
        lines.append(f"{who}: {'referee' if plan.referee else plays}")
    return [*lines, *(f"{name} loses the seat" for name in now.values())]


def affected(game: Game, plans: Sequence[SeatPlan], by: Seat | None) -> list[Seat]:
    """The other players who would lose or change their seat, or whose name another seat would newly bear."""
    before = {seat.number: seat.name for seat in game.seats.all()}
    after = dict(enumerate(plans, 1))
    new_names = {
        plan.name.strip().casefold() for n, plan in after.items() if plan.name.strip() != before.get(n)
    }

    def unchanged(seat: Seat) -> bool:
        plan = after.get(seat.number)
        same = plan is not None and (plan.name.strip(), set(plan.powers)) == (seat.name, set(seat.powers))
        return same and seat.name.casefold() not in new_names

    return [seat for seat in other_players(game, by) if not unchanged(seat)]


def check_seating(table: HostedTable, plans: Sequence[SeatPlan]) -> None:
    """Nobody leaves while a faction's secrets have no phone: the opponents could then help themselves."""
    game, engine = table.game, table.engine
    seats.check_plans(engine.outline, plans)
    playing = {seat.number for seat in _seated(game) if seat.powers}
    staying = {number: plan for number, plan in enumerate(plans, 1) if number in playing and plan.powers}
    if len(staying) == len(playing):
        return
    held = {power for plan in staying.values() for power in plan.powers}
    for powers in engine.outline.factions.values():
        if held.isdisjoint(powers) and secrecy.guards_secrets(engine, game, Seat(powers=list(powers))):
            message = (
                f"That would leave the secrets of {engine.outline.power_name(powers[0])} with no player. "
                "Move the seat to the new player's phone instead, and then rename it."
            )
            raise illegal("secrets-unattended", message)


def rearrange(table: HostedTable, plans: Sequence[SeatPlan], by: Seat, consent: str | None = None) -> None:
    """A seat that becomes a referee's, or stops being one, is emptied and has to be claimed again."""
    game = table.game
    check_seating(table, plans)
    lines = ["The seats are rearranged", *seating_in_words(game, plans)]
    referees = [number for number, plan in enumerate(plans, 1) if plan.referee]
    for seat in game.seats.all():
        if seat.referee != (seat.number in referees):
            seats.unseat(seat.phones.all())
    seats.arrange(game, table.outline, plans)
    # Whatever else was asked, was asked of other sides and seats.
    game.proposals.filter(status=Proposal.Status.OPEN).update(status=Proposal.Status.WITHDRAWN)
    note(table, [*lines, f"Asked by {by.name}, agreed by {consent}" if consent else f"By {by.name}"])


def note(table: HostedTable, lines: Sequence[str]) -> None:
    if not capacity.is_full(table.game.version, table.game.log_bytes):
        table.note(Ruling((), tuple(lines)))
