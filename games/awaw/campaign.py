"""Reading a position, as somebody who may know the secrets of certain factions."""

from collections.abc import Collection, Sequence
from typing import Any, TypeVar

import msgspec

from games.awaw.calendar import GameTurn, PointInPlay
from games.awaw.chapter import Chapter
from games.awaw.powers import FACTIONS, Faction, MajorPower
from games.awaw.records import Kept, PowerStanding, Standings, war_key
from games.awaw.setup import CampaignSetup
from games.awaw.state import CampaignState
from games.awaw.working import Term

Record = TypeVar("Record", bound=Kept)


class Campaign:
    def __init__(
        self,
        setup: CampaignSetup,
        chapters: Sequence[Chapter],
        state: CampaignState,
        factions: Collection[str] = (),
    ) -> None:
        self.setup, self.chapters, self.state = setup, chapters, state
        self.factions = tuple(faction for faction in FACTIONS if faction in factions)
        self._read: dict[tuple[str, Faction | None], tuple[Any, Any]] = {}

    @property
    def now(self) -> PointInPlay:
        return self.state.now

    @property
    def date(self) -> GameTurn:
        return self.state.now.date

    def read(self, kind: type[Record]) -> Record:
        """A public record."""
        return self._record(kind, None)

    def secret(self, kind: type[Record], faction: Faction) -> Record:
        """A secret record of one of `factions`."""
        if faction not in self.factions:
            raise PermissionError(f"{kind.key} is a secret of {faction}")
        return self._record(kind, faction)

    def _stored(self, key: str, faction: Faction | None) -> Any:
        return (self.state.secrets.get(faction, {}) if faction else self.state.records).get(key)

    def _record(self, kind: type[Record], faction: Faction | None) -> Record:
        stored, known = self._stored(kind.key, faction), self._read.get((kind.key, faction))
        if known is None or known[0] is not stored:
            known = self._read[kind.key, faction] = stored, msgspec.convert(stored or {}, kind, str_keys=True)
        record: Record = known[1]
        return record

    def terms(self, topic: str, subject: str = "") -> list[Term]:
        """What every chapter adds to a sum, from public records."""
        return [
            t
            for chapter in self.chapters
            if topic in chapter.terms
            for t in chapter.terms[topic](self, subject)
        ]

    def brps(self, power: MajorPower) -> int:
        return self.state.brps.get(power, 0)

    def standing(self, power: MajorPower) -> PowerStanding:
        return self.read(Standings).powers.get(power, PowerStanding())

    def at_war(self, one: str, other: str) -> bool:
        return war_key(one, other) in self.read(Standings).wars
