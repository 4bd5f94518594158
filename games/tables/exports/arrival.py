"""An import as the server sees it: a child process stores the game, and one short write here opens it."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from uuid import UUID, uuid4

from django.db import Error, transaction

from games.core.refusal import Refusal, Refused
from games.core.words import listed
from games.tables.background import heavy
from games.tables.exports import importing
from games.tables.exports.importing import IfMissing, Locked
from games.tables.exports.waiting import Waiting
from games.tables.managing import recovery
from games.tables.models import Game, Phone
from games.tables.seating import seats
from games.tables.storage import removal
from games.tables.table import HostedTable


class NeedsCodes(Refused):
    def __init__(self, waiting: Waiting) -> None:
        sides = [f"{side.name} ({' or '.join(side.seats)})" for side in waiting.sides() if not side.given]
        message = f"This file's secrets are sealed. It still needs the recovery code of {listed(sides)}."
        super().__init__(Refusal("needs-codes", message))
        self.waiting = waiting


def import_game(path: Path, own_code: str | None, if_missing: IfMissing) -> tuple[Game, Phone, str]:
    """The new game, its host and the host's token. With `own_code`, the host has that code's seat."""
    game_id = uuid4()
    locked = _store(path, game_id, {}, if_missing)
    if locked is None:
        return _open(game_id, {}, None)
    waiting = Waiting.begin(locked)
    own_seat = waiting.give(own_code) if own_code else None
    codes = waiting.take_codes()
    if codes is None:
        if locked.needed:
            raise NeedsCodes(waiting)
        _store(path, game_id, None, if_missing)
        return _open(game_id, {}, None)
    try:
        if _store(path, game_id, codes, if_missing):
            raise NeedsCodes(waiting)
        opened = _open(game_id, codes, own_seat)
    except Exception:
        waiting.put_back(codes)
        raise
    waiting.finish()
    return opened


def _store(
    path: Path, game_id: UUID, codes: Mapping[int, str] | None, if_missing: IfMissing
) -> Locked | None:
    keys = None if codes is None else {seat: recovery.sealing_key(code) for seat, code in codes.items()}
    try:
        return heavy.run_bulk(importing.store, path, game_id, keys, if_missing)
    except Exception:
        with suppress(Error):  # the sweep erases it later
            if Game.objects.filter(pk=game_id).exists():
                removal.erase_on_commit(game_id)
        raise


def _open(game_id: UUID, codes: Mapping[int, str], own_seat: int | None) -> tuple[Game, Phone, str]:
    """A seat whose code was given is kept for that code, so that nobody else gets at its secrets."""
    game = Game.objects.get(pk=game_id)
    table = HostedTable(game)
    game.hidden_since = None
    seats.issue_join_code(game)
    with transaction.atomic():
        game.save(update_fields=["hidden_since", "join_code", "join_code_expires"])
        for seat in game.seats.filter(number__in=codes):
            recovery.hold(seat, codes[seat.number])
        table.judge_again()
        if own_seat is None or own_seat not in codes:
            return game, *seats.admit(game, Phone.Role.HOST)
        game.phones.filter(seat__number=own_seat).update(role=Phone.Role.HOST)
        return game, *recovery.redeem(table, codes[own_seat])
