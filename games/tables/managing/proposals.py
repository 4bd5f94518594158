"""Asking a strict table for consent: to an action, a change of seats or of the table, or to move a seat."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from games.core.codec import checked, digest_of, from_json, to_json
from games.core.engine import AnyEngine, Command
from games.core.refusal import Refused, forbidden, illegal, stale
from games.core.values import Value
from games.core.words import listed
from games.play.entries import TableAction, Undo
from games.tables import live
from games.tables.managing import changes, claims
from games.tables.managing.changes import TableChange
from games.tables.managing.claims import Claim
from games.tables.models import Game, Phone, Proposal, Seat
from games.tables.seating import consent, seats, secrecy, trust
from games.tables.seating.seats import SeatPlan, SeatPlans
from games.tables.table import HostedTable

Kind, Status = Proposal.Kind, Proposal.Status
MOVED_ON = "The game has moved on, and this would now do something else."


class _Asked(Value, frozen=True):
    """The digest of an action as it was sent, and the action tied to its turn and to any entry it undoes."""

    digest: str
    action: Any


def propose_action(table: HostedTable, phone: Phone, action: Command, key: str) -> Proposal:
    digest = digest_of(action)
    if key and (earlier := phone.proposals.filter(key=key).first()):
        if from_json(earlier.body, _Asked).digest != digest:
            raise stale("key-reused", "This Idempotency-Key was used for a different action.")
        return earlier
    if not (table.outline.strict and _needs_consent(table, phone, action)):
        raise illegal("no-consent-needed", "This needs nobody's consent: enter it as an action.")
    lines = _foreseen(table, action, phone)
    if isinstance(action, Undo) and (last := table.store.last_action(table.game.version)):
        action = replace(action, entry=last.version)
    action = replace(action, preview=False, turn_id=table.engine.moment(table.state).turn_id)
    return _open(table.game, phone, Kind.ACTION, to_json(_Asked(digest, action)), lines, key)


def _needs_consent(table: HostedTable, phone: Phone, action: Command) -> bool:
    asked = table, table.game, action, phone
    return consent.check_right(*asked) or consent.rules_ask_consent(*asked)


def _foreseen(table: HostedTable, action: Command, phone: Phone) -> list[str]:
    """What an action would do, as far as its first roll."""
    shown = table.submit(replace(action, preview=True), phone)
    roll = ["Referee then rolls the dice"] if shown.stopped_at_roll else []
    return [*shown.entry.lines, *shown.entry.warnings, *roll]


def propose_change(table: HostedTable, phone: Phone, change: TableChange) -> Proposal:
    if not changes.needs_consent(table, phone, change):
        raise illegal("no-consent-needed", "This needs nobody's consent: use its own route.")
    return _open(table.game, phone, Kind.TABLE, to_json(change), changes.put_to_table(table, phone, change))


def change_seating(table: HostedTable, phone: Phone, plans: Sequence[SeatPlan]) -> None:
    """At a strict table only a referee whom those affected trust does this unasked.

    With secrets, only a player who is alone does.
    """
    if not table.outline.strict:
        seats.arrange(table.game, table.outline, plans)
        return
    seat = consent.seat_of(phone)
    if table.outline.factions:
        unasked = not consent.other_players(table.game, seat)
    else:
        unasked = seat.referee and not trust.unheard(
            table.game, claims.affected(table.game, plans, seat), [seat.number]
        )
    if unasked:
        claims.rearrange(table, plans, seat)
    else:
        claims.check_seating(table, plans)
        lines = ["Change who plays what", *claims.seating_in_words(table.game, plans)]
        _open(table.game, phone, Kind.SEATING, to_json(plans), lines)


def claim_seat(game: Game, engine: AnyEngine, phone: Phone, number: int | None) -> None:
    """Seat a phone. At a strict table a seat is claimed once: for a taken one, the table is asked."""
    seat = seats.find_seat(game, number)
    if not engine.outline.strict:
        seats.sit(phone, seat)
        return
    phone.refresh_from_db()
    if seat == phone.seat:
        return
    if seat is None or phone.seat is not None:
        raise forbidden("seated", "With strict seats a phone keeps its seat. Change who plays what instead.")
    if not claims.needs_asking(game, seat):
        claims.take(HostedTable(game), phone, seat)
        return
    waiting = phone.proposals.filter(status=Status.OPEN)
    if not any(from_json(one.body, Claim).seat == seat.number for one in waiting.filter(kind=Kind.SEAT)):
        waiting.update(status=Status.WITHDRAWN)
        _open(game, phone, Kind.SEAT, to_json(Claim(seat.number)), claims.in_words(game, seat))


def _open(game: Game, phone: Phone, kind: str, body: str, lines: Sequence[str], key: str = "") -> Proposal:
    """A phone asks one thing at a time. Asking it again changes nothing."""
    if waiting := phone.proposals.filter(status=Status.OPEN).first():
        if waiting.body != body:
            raise stale("request-waits", "Your last request has no answer yet: wait, or withdraw it.")
        return waiting
    live.announce_table(game.id)
    return Proposal.objects.create(game=game, phone=phone, kind=kind, body=body, lines=list(lines), key=key)


def _action(engine: AnyEngine, proposal: Proposal) -> Command:
    action: Command = checked(from_json(proposal.body, _Asked).action, engine.action_type | TableAction)
    return action


def _change(proposal: Proposal) -> TableChange:
    change: TableChange = from_json(proposal.body, TableChange)
    return change


def _takes_everyone(engine: AnyEngine, proposal: Proposal) -> bool:
    """Where there are secrets, a change of seats could hand them to somebody else."""
    if not engine.outline.factions or proposal.kind in (Kind.SEAT, Kind.TABLE):
        return False
    return proposal.kind == Kind.SEATING or consent.needs_everyone(engine.outline, _action(engine, proposal))


def _awaited(engine: AnyEngine, proposal: Proposal) -> list[Seat]:
    """The seats whose word would bring a request, other than for a seat, nearer. With none, it is carried."""
    game, asker, agreed = proposal.game, proposal.phone.seat, proposal.agreed
    if _takes_everyone(engine, proposal):
        return [seat for seat in consent.other_players(game, asker) if seat.number not in agreed]
    owners: list[Seat] = []
    if proposal.kind == Kind.SEATING:
        owners = claims.affected(game, from_json(proposal.body, SeatPlans), asker)
    elif proposal.kind == Kind.TABLE:
        owners = changes.owners(game, _change(proposal), asker)
    heard = [*agreed, asker.number] if asker else agreed
    awaited = [
        seat
        for owner in trust.unheard(game, owners, heard)
        for seat in (owner, *trust.stand_ins(game, owner))
    ]
    if owners and (proposal.kind == Kind.TABLE or (asker and asker.referee)):
        return awaited
    own = consent.sides_of(engine.outline, asker)
    across = [
        seat
        for seat in game.seats.all()
        if seat.referee or (seat.powers and own.isdisjoint(consent.sides_of(engine.outline, seat)))
    ]
    return awaited if any(seat.number in agreed for seat in across) else awaited + across


def may_answer(engine: AnyEngine, proposal: Proposal, phone: Phone) -> bool:
    seat = phone.seat
    if proposal.status != Status.OPEN or seat is None or phone.pk == proposal.phone_id:
        return False
    if proposal.kind == Kind.SEAT:
        wanted = proposal.game.seats.get(number=from_json(proposal.body, Claim).seat)
        return seat in claims.deciders(proposal.game, wanted)[1] and seat.number not in proposal.agreed
    return seat in _awaited(engine, proposal)


def answer(table: HostedTable, proposal: Proposal, phone: Phone, agree: bool) -> None:
    """Its maker withdraws it by declining. Answering again in the same way changes nothing."""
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
    elif agree and (voted or (maker and proposal.kind == Kind.SEAT)):
        return
    elif not may_answer(table.engine, proposal, phone):
        raise forbidden("not-yours-to-answer", "This request is not yours to answer.")
    elif agree:
        assert phone.seat is not None
        _agree(table, proposal, phone.seat)
    else:
        proposal.status = Status.DECLINED
    # Not `save`: the request is gone with the game, if that is what was agreed.
    Proposal.objects.filter(pk=proposal.pk).update(
        status=proposal.status, agreed=proposal.agreed, lines=proposal.lines
    )
    live.announce_table(table.game.id)


def _agree(table: HostedTable, proposal: Proposal, seat: Seat) -> None:
    proposal.agreed = [*proposal.agreed, seat.number]
    if proposal.kind == Kind.SEAT:
        _move_seat(table, proposal)
        return
    if _awaited(table.engine, proposal):
        return
    names = [voter.name for voter in table.game.seats.filter(number__in=proposal.agreed)]
    by = "everyone" if _takes_everyone(table.engine, proposal) else listed(names)
    try:
        if proposal.kind == Kind.ACTION:
            _enter(table, proposal, by)
        elif proposal.kind == Kind.TABLE:
            changes.carry_out(table, proposal.phone, _change(proposal))
        else:
            claims.rearrange(table, from_json(proposal.body, SeatPlans), consent.seat_of(proposal.phone), by)
        proposal.status = Status.AGREED
    except Refused as refused:
        secret = proposal.kind == Kind.ACTION and secrecy.keepers(
            table.engine, _action(table.engine, proposal)
        )
        why = MOVED_ON if secret else refused.refusal.message  # everybody reads these lines
        proposal.status, proposal.lines = Status.OVERTAKEN, [*proposal.lines, why]


def _enter(table: HostedTable, proposal: Proposal, by: str) -> None:
    """What is agreed to must be what then happens, and still be its maker's to enter."""
    action = _action(table.engine, proposal)
    if action.expected_version is not None and _only_seats_moved(table.game, action.expected_version):
        action = replace(action, expected_version=None)
    if _foreseen(table, action, proposal.phone) != proposal.lines:
        raise stale("game-moved-on", MOVED_ON)
    _needs_consent(table, proposal.phone, action)
    table.submit(action, proposal.phone, consent=by)


def _only_seats_moved(game: Game, since: int) -> bool:
    later = game.entries.filter(version__gt=since).exclude(kind="aside")
    return not later.exclude(kind="table", body__contains='"events":[]').exists()


def _move_seat(table: HostedTable, proposal: Proposal) -> None:
    claim: Claim = from_json(proposal.body, Claim)
    if claims.carried(table.game, claim, proposal.agreed):
        claims.take(table, proposal.phone, table.game.seats.get(number=claim.seat), proposal.agreed)
        proposal.status = Status.AGREED
