"""The one filter between a game and anybody who reads it: by the factions whose powers a seat holds."""

from collections.abc import Collection

from msgspec.structs import replace

from games.core.engine import AnyEngine, Command, Fact, Outline
from games.core.refusal import forbidden
from games.play.entries import EntryBody, ServiceDice
from games.tables.models import Game, Phone, Seat
from games.tables.storage import log


def factions_of(outline: Outline, seat: Seat | None) -> set[str]:
    held = set(seat.powers if seat else ())
    return {faction for faction, powers in outline.factions.items() if not held.isdisjoint(powers)}


def known_to(outline: Outline, game: Game, phone: Phone) -> set[str]:
    """The factions whose secrets a phone may read. The finish discloses them all."""
    return set(outline.factions) if game.ending else factions_of(outline, phone.seat)


def seen(engine: AnyEngine, body: EntryBody, factions: Collection[str]) -> EntryBody:
    """As a file holds it. If any of the service's dice were secret, only their number is given."""
    action, events = engine.shown(body.action, body.events, factions)
    dice = body.dice
    if dice and engine.outline.factions:
        faces = tuple(face for roll in engine.rolls(events) if not roll.real_dice for face in roll.faces)
        dice = dice if faces == dice.faces else ServiceDice(dice.first, (), dice.count)
    return replace(body, action=action, events=events, dice=dice)


def told(engine: AnyEngine, body: EntryBody, factions: Collection[str]) -> EntryBody:
    """As a player reads it, the secret lines after the others. Never for a file: its lines are public."""
    body = seen(engine, body, factions)
    return replace(body, lines=(*body.lines, *engine.secrets.lines(body.events))) if engine.secrets else body


def keepers(engine: AnyEngine, *parts: Command | Fact | None) -> set[str]:
    """The factions whose secrets these actions and events are."""
    return set(filter(None, map(engine.secrets.secret_of, parts))) if engine.secrets else set()


def check_keeper(engine: AnyEngine, action: Command, phone: Phone) -> None:
    """Refuse a secret order to anybody but its faction. The seat is read afresh, under the game's lock."""
    keeper = keepers(engine, action)
    if keeper and not keeper <= factions_of(engine.outline, Seat.objects.filter(phones=phone).first()):
        raise forbidden("not-your-secret", "Only its own faction can enter, preview or undo a secret entry.")


def guards_secrets(engine: AnyEngine, game: Game, seat: Seat) -> bool:
    """Whether taking this free seat would let a phone in on a faction's secrets, past or to come."""
    factions = factions_of(engine.outline, seat)
    if not factions:
        return False
    if any(factions & factions_of(engine.outline, other) for other in game.seats.exclude(phones=None)):
        return True
    # What the set-up's own entry holds follows from the rules. An undone entry can still be read.
    entries = (log.read(engine, row) for row in game.entries.filter(kind="action").iterator())
    return any(factions & keepers(engine, body.action, *body.events) for body in entries)
