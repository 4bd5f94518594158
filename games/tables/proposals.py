"""Asking a strict table for consent: to an action, to a change of seats, or to move a seat to a new phone."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.core.codec import from_json, to_json
from games.core.engine import Command, Engine
from games.core.refusal import Refusal, Refused, forbidden, illegal, stale
from games.tables import consent, live, log, seats
from games.tables.entries import TableAction, Undo
from games.tables.models import Game, Phone, Proposal, Seat
from games.tables.seats import SeatPlan, SeatPlans
from games.tables.table import Table

MAX_OPEN = 10  # from one phone
Kind, Status = Proposal.Kind, Proposal.Status


def propose_action(table: Table, phone: Phone, action: Command, key: str) -> Proposal:
    if key and (earlier := phone.proposals.filter(key=key).first()):
        return earlier
    if not (
        table.engine.strict and consent.check_right(table.engine, table.game, table.state, action, phone)
    ):
        raise illegal("no-consent-needed", "This needs nobody's consent: enter it as an action.")
    shown = table.submit(replace(action, preview=True)).entry
    # What is agreed to must be what then happens.
    if isinstance(action, Undo) and (last := log.last_action(table.game, table.game.version)):
        action = replace(action, entry=last.version)
    action = replace(action, preview=False, turn_id=table.engine.moment(table.state).turn_id)
    return _open(table.game, phone, Kind.ACTION, to_json(action), shown.lines + shown.warnings, key)


def propose_seating(table: Table, phone: Phone, plans: Sequence[SeatPlan]) -> Proposal:
    consent.seat_of(phone)
    seats.check_plans(table.engine, plans)
    lines = [f"{plan.name}: {'referee' if plan.referee else ', '.join(plan.powers)}" for plan in plans]
    return _open(table.game, phone, Kind.SEATING, to_json(plans), ["Change who plays what", *lines])


def ask_for_seat(game: Game, phone: Phone, seat: Seat) -> Proposal:
    phone.proposals.filter(status=Status.OPEN).update(status=Status.WITHDRAWN)
    return _open(game, phone, Kind.SEAT, str(seat.number), [f"Move {seat.name}'s seat to a new phone"])


def _open(game: Game, phone: Phone, kind: str, body: str, lines: Sequence[str], key: str = "") -> Proposal:
    if phone.proposals.filter(status=Status.OPEN).count() >= MAX_OPEN:
        raise Refused(
            Refusal("too-many-proposals", f"{MAX_OPEN} of yours wait for an answer.", ground="busy")
        )
    live.announce_table(game.id)
    return Proposal.objects.create(game=game, phone=phone, kind=kind, body=body, lines=list(lines), key=key)


def may_answer(engine: Engine, proposal: Proposal, phone: Phone) -> bool:
    seat = phone.seat
    if proposal.status != Status.OPEN or seat is None or phone.pk == proposal.phone_id:
        return False
    if proposal.kind == Kind.SEAT:
        return seat.number not in proposal.agreed
    own = consent.sides_of(engine, proposal.phone.seat)
    return seat.referee or bool(seat.powers and own.isdisjoint(consent.sides_of(engine, seat)))


def answer(table: Table, proposal: Proposal, phone: Phone, agree: bool) -> None:
    """Its maker may withdraw it. Answering again in the same way changes nothing."""
    if proposal.status == (Status.AGREED if agree else Status.DECLINED):
        return
    if proposal.status != Status.OPEN:
        raise stale("proposal-closed", f"This request is {proposal.status} already.")
    if phone.pk == proposal.phone_id and not agree:
        proposal.status = Status.WITHDRAWN
    elif not may_answer(table.engine, proposal, phone):
        raise forbidden("not-yours-to-answer", "The other side, or a referee, answers this.")
    elif not agree:
        proposal.status = Status.DECLINED
    else:
        _agree(table, proposal, consent.seat_of(phone))
    proposal.save()
    live.announce_table(table.game.id)


def _agree(table: Table, proposal: Proposal, seat: Seat) -> None:
    proposal.agreed = [*proposal.agreed, seat.number]
    try:
        if proposal.kind == Kind.ACTION:
            action = from_json(proposal.body, table.engine.action_type | TableAction)
            table.submit(action, proposal.phone, consent=seat.name)
        elif proposal.kind == Kind.SEATING:
            seats.arrange(table.game, table.engine, from_json(proposal.body, SeatPlans))
        elif not _move_seat(table, proposal, seat):
            return
        proposal.status = Status.AGREED
    except Refused as refused:
        proposal.status, proposal.lines = Status.OVERTAKEN, [*proposal.lines, refused.refusal.message]


def _move_seat(table: Table, proposal: Proposal, voter: Seat) -> bool:
    """It takes the seat's own phone, a teammate, a referee, or else everyone else."""
    wanted = seats.find_seat(table.game, int(proposal.body))
    assert wanted is not None
    teammate = bool(consent.sides_of(table.engine, voter) & consent.sides_of(table.engine, wanted))
    others = table.game.seats.exclude(pk=wanted.pk).exclude(phones=None)
    if not (voter == wanted or teammate or voter.referee or all(s.number in proposal.agreed for s in others)):
        return False
    wanted.phones.update(seat=None)
    seats.sit(proposal.phone, wanted)
    return True


def claim_seat(game: Game, engine: Engine, phone: Phone, number: int | None) -> None:
    """Seat a phone. At a strict table a seat is claimed once: for a taken one, the table is asked."""
    seat = seats.find_seat(game, number)
    if engine.strict and phone.seat is not None and seat != phone.seat:
        raise forbidden("seated", "With strict seats a phone keeps its seat. Change who plays what instead.")
    if engine.strict and seat is not None and seat.phones.exclude(pk=phone.pk).exists():
        ask_for_seat(game, phone, seat)
    else:
        seats.sit(phone, seat)
