"""Writing a game's file, an entry at a time."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from pathlib import Path
from uuid import UUID

from django.utils import timezone
from msgspec.json import encode
from msgspec.structs import replace

from games.core.codec import from_json
from games.core.engine import AnyEngine, Outline
from games.core.refusal import Refused
from games.core.values import Value
from games.play.entries import FORMAT, MAX_RETIRED_SEEDS, EntryBody, GameExported
from games.tables.clocks import timing
from games.tables.exports import sealing
from games.tables.exports.shapes import KeptPhoto, SealLock
from games.tables.exports.spool import Spool
from games.tables.extras import notes
from games.tables.models import Game
from games.tables.seating import auction, secrecy
from games.tables.seating.seats import SeatPlan
from games.tables.storage import log
from games.tables.table import NO_SUCH_GAME, locked

_ROWS_AT_ONCE = 25
_SMALL_LOG_BYTES = 2**17


class Contents(Value, frozen=True):
    """What whoever keeps a file should know: whose codes it takes, and what it lacks."""

    sealed_for: list[str]
    left_out: list[str]


def is_small(game: Game) -> bool:
    """Whether its file takes only a few milliseconds to write."""
    return game.log_bytes < _SMALL_LOG_BYTES and not game.photos.exists()


def write(game_id: UUID, factions: Collection[str], retire_seed: bool, path: Path) -> Contents:
    """Write the file for a seat that holds these factions."""
    game = Game.objects.get(pk=game_id)
    if retire_seed:
        game = _with_seed_retired(game)
    with Spool[bytes]() as secrets, path.open("wb") as file:
        writer = _Writer(game, factions, secrets)
        file.writelines(writer.text())
    if not Game.objects.filter(pk=game_id, hidden_since=None).exists():  # some rows may have gone already
        raise Refused(NO_SUCH_GAME)
    return writer.contents()


def _with_seed_retired(game: Game) -> Game:
    """So that a file can carry the seed of the dice so far, and foretell none. Gives the game after."""
    if game.ending or len(game.retired_seeds) >= MAX_RETIRED_SEEDS or not _has_rolled(game):
        return game
    with locked(game.id) as table:
        table.retire_seed(GameExported(), "Exported to a file; the dice go on with a new seed")
    return table.game


def _has_rolled(game: Game) -> bool:
    """With its present seed. In a player's own text the quotation marks would be escaped."""
    versions = game.entries.order_by("-version").values_list("version", flat=True)
    seeded = versions.filter(kind="table", body__contains='"type":"dice_seeded"').first() or 0
    return versions.filter(version__gt=seeded, body__contains='"dice":{"first":').exists()


def secrets_of(engine: AnyEngine, faction: str) -> str:
    return f"the secrets of {_name(engine, faction)}"


def _name(engine: AnyEngine, side: str) -> str:
    """Of one of `_sides`."""
    return engine.secrets.faction_name(side) if engine.secrets else side.title()


class _Writer:
    def __init__(self, game: Game, factions: Collection[str], secrets: Spool[bytes]) -> None:
        self._game, self._engine, self._secrets = game, log.engine_of(game.id), secrets
        self._known = set(self._engine.outline.factions if game.ending else factions)
        self._seats = list(game.seats.all())
        self._auction_is_open = auction.is_open(self._engine, from_json(game.state, self._engine.state_type))
        self._keys = self._keys_by_side()
        self._left_out: set[str] = set()
        self._locks: tuple[SealLock, ...] = ()
        self._fingerprint = sealing.Fingerprint()

    def contents(self) -> Contents:
        """Once the text is written."""
        return Contents(list(dict.fromkeys(lock.side for lock in self._locks)), sorted(self._left_out))

    def _keys_by_side(self) -> dict[str, sealing.Keys]:
        """Whose codes will open the seal, by faction or side. Empty if nothing is to be sealed."""
        engine = self._engine
        held = [(seat, key) for seat in self._seats if (key := seat.sealing_key)]
        keys: dict[str, sealing.Keys] = {
            side: found
            for side, powers in _sides(engine.outline).items()
            if (found := {seat.number: key for seat, key in held if set(seat.powers) & set(powers)})
        }
        if engine.outline.factions:  # whether or not they have secrets, which is itself a secret
            return {} if keys.keys() <= self._known else keys
        # At an open table anybody can sit in any seat, and so come by its key.
        return (
            keys
            if engine.outline.strict and self._auction_is_open and len(keys) == len(engine.outline.sides)
            else {}
        )

    def text(self) -> Iterator[bytes]:
        game, engine = self._game, self._engine
        head = {
            "format": "referee-game",
            "format_version": FORMAT,
            "name": game.name or None,
            "setup": engine.setup,
            "seats": [SeatPlan(seat.name, tuple(seat.powers), seat.referee) for seat in self._seats],
            "time": timing.at_rest(timing.counted(game, timezone.now())),
            "notes": [notes.kept(note) for note in game.notes.order_by("pk")],
        }
        yield encode(head).removesuffix(b"}")
        yield from _list("entries", map(self._entry, self._log()))
        yield from _list("photos", map(encode, self._photos()))

        sides = self._keys if engine.outline.factions or len(self._secrets) else {}
        key, locks = sealing.new_key({_name(engine, s): keys for s, keys in sides.items()})
        self._locks = locks
        # A seed gives the dice that it has rolled, and a faction's may have been secret.
        gives_away = game.ending or (engine.outline.factions and self._left_out)
        retired = [] if gives_away else game.retired_seeds[-MAX_RETIRED_SEEDS:]
        tail = {
            "retired_seeds": [] if locks else retired,
            "left_out": sorted(self._left_out),
            "locks": locks,
        }
        for name in sealing.VOUCHED_FOR:
            self._fingerprint.add(encode((head | tail)[name]))
        pieces = sealing.seal(chain([encode(retired)], self._secrets), key, self._fingerprint, game.version)
        yield from _list("sealed", map(encode, pieces) if locks else ())
        yield b"," + encode(tail).removeprefix(b"{")

    def _log(self) -> Iterator[EntryBody]:
        """As it stood when the game was read, whatever has been entered or undone since."""
        newest = self._game.version
        for first in range(0, newest + 1, _ROWS_AT_ONCE):
            last = min(first + _ROWS_AT_ONCE - 1, newest)
            for row in self._game.entries.filter(version__range=(first, last)).order_by("version"):
                body = log.read(self._engine, row)
                yield replace(body, undone_by=None) if (body.undone_by or 0) > newest else body

    def _entry(self, body: EntryBody) -> bytes:
        """As the asking seat may see it. The rest is put by to be sealed, or noted as left out."""
        bids = self._engine.auction
        standing_bid = bids and bids.sealed_bids(body.events) and body.undone_by is None
        # The set-up follows from the rules, and an auction's close has shown its bids.
        public = body.kind == "setup" or (standing_bid and not self._auction_is_open)
        shown = body if public else secrecy.seen(self._engine, body, self._known)
        if shown != body and (self._engine.outline.factions or standing_bid):
            whole = self._sealable(body, shown)
            if whole != shown:
                self._secrets.append(encode(whole))
        text = encode(shown)
        if self._keys:
            self._fingerprint.add(text)
        return text

    def _sealable(self, body: EntryBody, shown: EntryBody) -> EntryBody:
        engine = self._engine
        if not engine.outline.factions:
            if not self._keys:
                self._left_out.add("the sealed bids of the open auction")
            return body if self._keys else shown
        guarded = self._known | self._keys.keys()
        whole = secrecy.seen(engine, body, guarded)
        if whole != body:
            owners = secrecy.keepers(engine, body.action, *body.events)
            self._left_out |= {
                f"{secrets_of(engine, owner)} (no seat had a recovery code to seal them with)"
                for owner in owners - guarded
            }
        return whole

    def _photos(self) -> Iterator[KeptPhoto]:
        photos = self._game.photos.order_by("pk")
        for key in list(photos.values_list("pk", flat=True)):
            if photo := photos.filter(pk=key).defer("thumbnail").first():
                yield KeptPhoto(photo.at, photo.round, photo.turn, photo.seat or None, bytes(photo.image))


def _sides(outline: Outline) -> dict[str, Collection[str]]:
    """The powers of those that keep secrets from each other."""
    return dict(outline.factions) or {
        side: [power for power in outline.powers if outline.side_of(power) == side] for side in outline.sides
    }


def _list(name: str, items: Iterable[bytes]) -> Iterator[bytes]:
    yield b',"%s":[' % name.encode()
    for number, item in enumerate(items):
        yield b"," + item if number else item
    yield b"]"
