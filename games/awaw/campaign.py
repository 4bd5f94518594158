"""Reading a position, as somebody who may know the secrets of certain factions."""

from collections.abc import Collection
from typing import Any

from games.awaw.calendar import GameTurn, PointInPlay
from games.awaw.powers import FACTIONS, Faction, MajorPower
from games.awaw.records import PowerStanding, Standings, war_key
from games.awaw.setup import CampaignSetup
from games.awaw.state import CampaignState
from games.core.module import Modules
from games.core.records import AnyRecord, RecordReader
from games.core.working import Term


class Campaign:
    def __init__(
        self,
        setup: CampaignSetup,
        chapters: Modules[Any],
        state: CampaignState,
        factions: Collection[str] = (),
    ) -> None:
        self.setup, self.chapters, self.state = setup, chapters, state
        self.factions = tuple(faction for faction in FACTIONS if faction in factions)
        self._reader = RecordReader()

    @property
    def now(self) -> PointInPlay:
        return self.state.now

    @property
    def date(self) -> GameTurn:
        return self.state.now.date

    def read(self, kind: type[AnyRecord]) -> AnyRecord:
        """A public record."""
        return self._record(kind, None)

    def secret(self, kind: type[AnyRecord], faction: Faction) -> AnyRecord:
        """A secret record of one of `factions`."""
        if faction not in self.factions:
            raise PermissionError(f"{kind.key} is a secret of {faction}")
        return self._record(kind, faction)

    def _record(self, kind: type[AnyRecord], faction: Faction | None) -> AnyRecord:
        return self._reader.read(kind, self.state.records_of(faction), faction)

    def terms(self, topic: str, subject: str = "") -> list[Term]:
        """What every chapter adds to a sum, from public records."""
        return self.chapters.terms(self, topic, subject)

    def brps(self, power: MajorPower) -> int:
        return self.state.brps.get(power, 0)

    def standing(self, power: MajorPower) -> PowerStanding:
        return self.read(Standings).powers.get(power, PowerStanding())

    def at_war(self, one: str, other: str) -> bool:
        return war_key(one, other) in self.read(Standings).wars
