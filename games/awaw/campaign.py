"""Reading a position, as somebody who may know the secrets of certain factions."""

from collections.abc import Collection
from typing import Any

from games.awaw.calendar import GameTurn, PointInPlay
from games.awaw.powers import FACTIONS, NAMES, Faction, MajorPower, alliance_of
from games.awaw.records import PowerStanding, Standings, WarHistory, war_key
from games.awaw.setup import CampaignSetup
from games.awaw.state import CampaignState
from games.core.module import Modules
from games.core.records import AnyRecord, RecordReader
from games.core.working import Term, total

# These keep an economy after they surrender or sue for peace (59, 60, 62).
SURVIVORS = ("britain", "russia", "usa")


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

    def war_began(self, one: str, other: str) -> GameTurn | None:
        return self.read(Standings).wars.get(war_key(one, other))

    def in_play(self) -> list[MajorPower]:
        return [
            power
            for power in NAMES
            if power in self.setup.options.powers
            and (power in SURVIVORS or not self.standing(power).surrendered)
        ]

    def moving(self) -> list[MajorPower]:
        """The powers whose player turn it is."""
        return [power for power in self.in_play() if alliance_of(power) == self.now.part]

    def has_surrendered(self, power: MajorPower) -> bool:
        """A European game that leaves France out begins after its surrender."""
        powers = self.setup.options.powers
        left_out = power == "france" and power not in powers and "germany" in powers
        return left_out or self.standing(power).surrendered is not None

    def have_fought(self, one: str, other: str) -> bool:
        return self.at_war(one, other) or war_key(one, other) in self.read(WarHistory).peaces

    def tension(self, scale: str) -> int:
        """The level that governs: RGT's actual one, and otherwise the effective one (49.85)."""
        return total(self.terms("tension" if scale == "rgt" else "effective-tension", scale))

    def factions_in_game(self) -> list[Faction]:
        return [
            f for f, powers in FACTIONS.items() if any(power in self.setup.options.powers for power in powers)
        ]

    def own_factions(self) -> list[Faction]:
        """Those in the game whose secrets this reader may know."""
        return [faction for faction in self.factions_in_game() if faction in self.factions]
