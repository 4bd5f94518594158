"""The one filter between a game and anybody who reads it: by the factions whose powers a seat holds."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from games.core.engine import TableEngine
from games.core.refusal import forbidden
from games.tables.entries import EntryBody, ServiceDice
from games.tables.models import Game, Phone, Seat
from games.tables.storage import log


def factions_of(engine: TableEngine, seat: Seat | None) -> set[str]:
    held = set(seat.powers if seat else ())
    return {faction for faction, powers in engine.factions.items() if not held.isdisjoint(powers)}


def known_to(engine: TableEngine, game: Game, phone: Phone) -> set[str]:
    """The factions whose secrets a phone may read. The finish discloses them all."""
    return set(engine.factions) if game.ending else factions_of(engine, phone.seat)


def seen(engine: TableEngine, body: EntryBody, factions: Collection[str]) -> EntryBody:
    """As a file holds it. If any of the service's dice were secret, only their number is given."""
    action, events = engine.shown(body.action, body.events, factions)
    dice = body.dice
    if dice and engine.factions:
        faces = tuple(face for roll in engine.rolls(events) if not roll.real_dice for face in roll.faces)
        dice = dice if faces == dice.faces else ServiceDice(dice.first, (), dice.count)
    return replace(body, action=action, events=events, dice=dice)


def told(engine: TableEngine, body: EntryBody, factions: Collection[str]) -> EntryBody:
    """As a player reads it, the secret lines after the others. Never for a file: its lines are public."""
    body = seen(engine, body, factions)
    return replace(body, lines=(*body.lines, *engine.secret_lines(body.events)))


def check_keeper(engine: TableEngine, action: Any, phone: Phone) -> None:
    """Refuse a secret order to anybody but its faction. The seat is read afresh, under the game's lock."""
    faction = engine.secret_of(action)
    if faction and faction not in factions_of(engine, Seat.objects.filter(phones=phone).first()):
        raise forbidden("not-your-secret", "Only its own faction can enter, preview or undo a secret entry.")


def guards_secrets(engine: TableEngine, game: Game, seat: Seat) -> bool:
    """Whether taking this free seat would let a phone in on a faction's secrets, past or to come."""
    factions = factions_of(engine, seat)
    if not factions:
        return False
    if any(factions & factions_of(engine, other) for other in game.seats.exclude(phones=None)):
        return True
    # What the set-up's own entry holds follows from the rules. An undone entry can still be read.
    entries = (log.read(engine, row) for row in game.entries.filter(kind="action").iterator())
    return any(engine.secret_of(part) in factions for body in entries for part in (body.action, *body.events))
