"""Asking a strict table for consent: to an action, to a change of seats, or to move a seat to a new phone."""

from collections.abc import Sequence
from typing import Any

from django.utils import timezone
from msgspec.structs import replace

from games.core.codec import checked, digest_of, from_json, to_json
from games.core.engine import Command, TableEngine
from games.core.refusal import Refused, forbidden, illegal, stale
from games.core.values import Value
from games.tables import claims, consent, live, log, seats
from games.tables.claims import Claim
from games.tables.entries import TableAction, Undo
from games.tables.models import Game, Phone, Proposal, Seat
from games.tables.seats import SeatPlan, SeatPlans
from games.tables.table import Table

Kind, Status = Proposal.Kind, Proposal.Status
MOVED_ON = "The game has moved on, and this would now do something else."


class _Asked(Value, frozen=True):
    """The digest of an action as it was sent, and the action tied to its turn and to any entry it undoes."""

    digest: str
    action: Any


def propose_action(table: Table, phone: Phone, action: Command, key: str) -> Proposal:
    digest = digest_of(action)
    if key and (earlier := phone.proposals.filter(key=key).first()):
        if from_json(earlier.body, _Asked).digest != digest:
            raise stale("key-reused", "This Idempotency-Key was used for a different action.")
        return earlier
    if not (table.engine.strict and _needs_consent(table, phone, action)):
        raise illegal("no-consent-needed", "This needs nobody's consent: enter it as an action.")
    lines = _foreseen(table, action)
    if isinstance(action, Undo) and (last := log.last_action(table.game, table.game.version)):
        action = replace(action, entry=last.version)
    action = replace(action, preview=False, turn_id=table.engine.moment(table.state).turn_id)
    return _open(table.game, phone, Kind.ACTION, to_json(_Asked(digest, action)), lines, key)


def _needs_consent(table: Table, phone: Phone, action: Command) -> bool:
    return consent.check_right(table.engine, table.game, table.state, action, phone)


def _foreseen(table: Table, action: Command) -> list[str]:
    """What an action would do, as far as its first roll."""
    shown = table.submit(replace(action, preview=True))
    roll = ["The service then rolls the dice"] if shown.stopped_at_roll else []
    return [*shown.entry.lines, *shown.entry.warnings, *roll]


def change_seating(table: Table, phone: Phone, plans: Sequence[SeatPlan]) -> None:
    """At a strict table only a referee does this unasked; with secrets, only a player who is alone."""
    if not table.engine.strict:
        seats.arrange(table.game, table.engine, plans)
        return
    seat = consent.seat_of(phone)
    if not consent.other_players(table.game, seat) if table.engine.factions else seat.referee:
        claims.rearrange(table, plans, seat)
    else:
        seats.check_plans(table.engine, plans)
        lines = ["Change who plays what", *claims.seating_in_words(table.game, plans)]
        _open(table.game, phone, Kind.SEATING, to_json(plans), lines)


def claim_seat(game: Game, engine: TableEngine, phone: Phone, number: int | None) -> None:
    """Seat a phone. At a strict table a seat is claimed once: for a taken one, the table is asked."""
    seat = seats.find_seat(game, number)
    if not engine.strict:
        seats.sit(phone, seat)
        return
    phone.refresh_from_db()
    if seat == phone.seat:
        return
    if seat is None or phone.seat is not None:
        raise forbidden("seated", "With strict seats a phone keeps its seat. Change who plays what instead.")
    if not claims.needs_asking(game, seat):
        claims.take(Table(game), phone, seat)
        return
    waiting = phone.proposals.filter(status=Status.OPEN)
    if not any(from_json(earlier.body, Claim).seat == seat.number for earlier in waiting):
        waiting.update(status=Status.WITHDRAWN)
        _open(
            game, phone, Kind.SEAT, to_json(Claim(seat.number, timezone.now())), claims.in_words(game, seat)
        )


def _open(game: Game, phone: Phone, kind: str, body: str, lines: Sequence[str], key: str = "") -> Proposal:
    """A phone asks one thing at a time. Asking it again changes nothing."""
    if waiting := phone.proposals.filter(status=Status.OPEN).first():
        if waiting.body != body:
            raise stale("request-waits", "Your last request has no answer yet: wait, or withdraw it.")
        return waiting
    live.announce_table(game.id)
    return Proposal.objects.create(game=game, phone=phone, kind=kind, body=body, lines=list(lines), key=key)


def _action(engine: TableEngine, proposal: Proposal) -> Command:
    action: Command = checked(from_json(proposal.body, _Asked).action, engine.action_type | TableAction)
    return action


def _takes_everyone(engine: TableEngine, proposal: Proposal) -> bool:
    """Where there are secrets, a change of seats could hand them to somebody else."""
    if not engine.factions or proposal.kind == Kind.SEAT:
        return False
    return proposal.kind == Kind.SEATING or consent.needs_everyone(engine, _action(engine, proposal))


def _yet_to_agree(proposal: Proposal) -> list[Seat]:
    others = consent.other_players(proposal.game, proposal.phone.seat)
    return [seat for seat in others if seat.number not in proposal.agreed]


def may_answer(engine: TableEngine, proposal: Proposal, phone: Phone) -> bool:
    seat = phone.seat
    if proposal.status != Status.OPEN or seat is None or phone.pk == proposal.phone_id:
        return False
    if proposal.kind == Kind.SEAT:
        wanted = proposal.game.seats.get(number=from_json(proposal.body, Claim).seat)
        asked = [wanted, *claims.deciders(proposal.game, wanted)[1]]
        return seat in asked and seat.number not in proposal.agreed
    if _takes_everyone(engine, proposal):
        return seat in _yet_to_agree(proposal)
    own = consent.sides_of(engine, proposal.phone.seat)
    return seat.referee or bool(seat.powers and own.isdisjoint(consent.sides_of(engine, seat)))


def answer(table: Table, proposal: Proposal, phone: Phone, agree: bool) -> None:
    """Its maker withdraws it by declining. Answering again in the same way changes nothing.

    A claim that has waited out its time to object is carried out when its maker, or a voter, agrees again.
    """
    phone.refresh_from_db()
    maker = phone.pk == proposal.phone_id
    voted = phone.seat is not None and phone.seat.number in proposal.agreed
    if proposal.status != Status.OPEN:
        repeats = (Status.AGREED, Status.OVERTAKEN) if agree else (Status.DECLINED, Status.WITHDRAWN)
        if proposal.status not in repeats:
            raise stale("proposal-closed", f"This request is {proposal.status} already.")
        return
    if maker and not agree:
        proposal.status = Status.WITHDRAWN
    elif proposal.kind == Kind.SEAT and agree and (maker or voted):
        if not _move_seat(table, proposal):
            return
    elif agree and voted:
        return
    elif not may_answer(table.engine, proposal, phone):
        raise forbidden("not-yours-to-answer", "This request is not yours to answer.")
    elif agree:
        assert phone.seat is not None
        _agree(table, proposal, phone.seat)
    else:
        proposal.status = Status.DECLINED
    proposal.save()
    live.announce_table(table.game.id)


def _agree(table: Table, proposal: Proposal, seat: Seat) -> None:
    proposal.agreed = [*proposal.agreed, seat.number]
    if proposal.kind == Kind.SEAT:
        _move_seat(table, proposal)
        return
    everyone = _takes_everyone(table.engine, proposal)
    if everyone and _yet_to_agree(proposal):
        return
    by = "everyone" if everyone else seat.name
    try:
        if proposal.kind == Kind.ACTION:
            _enter(table, proposal, by)
        else:
            claims.rearrange(table, from_json(proposal.body, SeatPlans), consent.seat_of(proposal.phone), by)
        proposal.status = Status.AGREED
    except Refused as refused:
        secret = proposal.kind == Kind.ACTION and table.engine.secret_of(_action(table.engine, proposal))
        why = MOVED_ON if secret else refused.refusal.message  # everybody reads these lines
        proposal.status, proposal.lines = Status.OVERTAKEN, [*proposal.lines, why]


def _enter(table: Table, proposal: Proposal, by: str) -> None:
    """What is agreed to must be what then happens, and still be its maker's to enter."""
    action = _action(table.engine, proposal)
    if _foreseen(table, action) != proposal.lines:
        raise stale("game-moved-on", MOVED_ON)
    _needs_consent(table, proposal.phone, action)
    table.submit(action, proposal.phone, consent=by)


def _move_seat(table: Table, proposal: Proposal) -> bool:
    claim: Claim = from_json(proposal.body, Claim)
    if not claims.carried(table.game, claim, proposal.agreed):
        return False
    claims.take(table, proposal.phone, table.game.seats.get(number=claim.seat), proposal.agreed)
    proposal.status = Status.AGREED
    # A rival claim must not find the seat's new phone with no time left to object.
    rivals = table.game.proposals.filter(kind=Kind.SEAT, status=Status.OPEN)
    lost = [rival.pk for rival in rivals if from_json(rival.body, Claim).seat == claim.seat]
    rivals.filter(pk__in=lost).update(status=Status.DECLINED)
    return True
