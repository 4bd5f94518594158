"""What is attacked, and what hits and critical hits do to it (20.5)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.levels import Level, entered_or, naval_drm
from games.awaw.chapters.naval.common import lead_with
from games.awaw.orders import Factors
from games.awaw.play import Play
from games.awaw.powers import MajorPower
from games.core.forms import titled
from games.core.values import Value
from games.core.words import counted
from games.core.working import Term

NamedKind = Literal["capital-2", "capital-3", "capital-4", "capital-5", "cvl", "cv", "cvb"]
TargetKind = Literal["light", "cruisers", "one-factor", NamedKind]
NAMED: dict[NamedKind, str] = {
    "capital-2": "2-factor capital ship",
    "capital-3": "3-factor capital ship",
    "capital-4": "4-factor battleship",
    "capital-5": "5-factor battleship",
    "cvl": "CVL",
    "cv": "CV",
    "cvb": "CVB",
}
TARGETS: dict[str, str] = {
    "light": "Mixed light ships",
    "cruisers": "Cruisers",
    "one-factor": "One-factor ships",
    **{str(kind): name for kind, name in NAMED.items()},
}
SIZES = {"capital-2": 2, "capital-3": 3, "capital-4": 4, "capital-5": 5, "cvl": 2, "cv": 3, "cvb": 4}
CARRIERS = ("cvl", "cv", "cvb")
# The chart lists no French or Russian CVL (22.552A).
CVL_DRMS: dict[MajorPower, int] = {"japan": -2, "usa": -2, "germany": -1, "italy": -1, "britain": -1}
PLENTY = 9999
AFLOAT, DAMAGED, SUNK, DESTROYED = range(4)
OtherNavalDrm = Annotated[
    Level, titled("Naval Nationality DRM", "In all, if it is not the power's own: a minor's, say.")
]


class MoreOfTheTarget(Value, frozen=True):
    hits: Annotated[int, titled("Hits already on the named ship", ge=0, le=4)] = 0
    cruisers: Annotated[Factors, titled("Undamaged cruisers", "Ships, if they are few.")] | None = None
    damaged_cruisers: Factors = 0
    one_factor: Annotated[Factors, titled("One-factor ships", "If they are few.")] | None = None
    cves: Annotated[bool, titled("CVEs among the light ships")] = False
    drm: OtherNavalDrm | None = None


def ship_drm(
    game: Campaign, power: MajorPower, enemy: MajorPower, kind: str, entered: int | None
) -> list[Term]:
    """`kind` is a kind of target, `cve` or `submarine` (22.552A)."""
    own = {
        "capital-5": 1,
        "submarine": int(power == "germany"),
        "cvl": CVL_DRMS.get(power, 0),
        "cv": -2,
        "cve": -2,
        "cvb": -1,
    }
    usual = [*naval_drm(game, power, enemy), Term("Kind of ship", own.get(kind, 0), "22.552A")]
    return entered_or(entered, usual)


class LightLosses(NamedTuple):
    cruisers_sunk: int
    cruisers_damaged: int
    one_factor_ships_sunk: int


def light_losses(hits: int, cruisers: int, damaged: int, one_factor: int) -> LightLosses:
    """Undamaged cruisers are hit first, and one-factor ships keep pace with the cruisers sunk (20.551)."""
    on_sound = on_damaged = small = 0
    for _ in range(hits):
        cruiser_left = on_sound < 2 * cruisers or on_damaged < damaged
        if small < one_factor and (small < 2 * (on_sound // 2 + on_damaged) or not cruiser_left):
            small += 1
        elif on_sound < 2 * cruisers:
            on_sound += 1
        elif cruiser_left:
            on_damaged += 1
    return LightLosses(on_sound // 2 + on_damaged, on_sound % 2, small)


class Blow(NamedTuple):
    """What an attack did. No `hits` at all is the loss of a submarine."""

    hits: int | None
    critical: bool
    words: str


# The hits for a modified roll.
HitsByRoll = Callable[[int], int | None]


@dataclass(frozen=True, slots=True)
class Target:
    """`stunned` is a surprise level of 7 or more."""

    kind: TargetKind
    more: MoreOfTheTarget
    in_port: bool = False
    already_sunk: bool = False
    stunned: bool = False

    @property
    def size(self) -> int:
        """Of a named ship, and otherwise 0."""
        return SIZES.get(self.kind, 0)

    @property
    def damaged(self) -> bool:
        return bool(self.more.damaged_cruisers) or 0 < self.size <= self.more.hits + 1

    def drm(self, game: Campaign, power: MajorPower, enemy: MajorPower) -> list[Term]:
        kind = "cve" if self.more.cves and not self.size else self.kind
        return ship_drm(game, power, enemy, kind, self.more.drm)

    def _spare(self, hits: int) -> int:
        """How many more hits would sink it."""
        return self.size - min(self.more.hits, self.size - 1) - hits

    def _state(self, hits: int) -> int:
        if self.already_sunk:
            return DESTROYED if hits >= self.size - 1 else SUNK
        return AFLOAT if self._spare(hits) > 1 else DAMAGED if self._spare(hits) == 1 else SUNK

    def _state_words(self, state: int) -> str:
        return ("undamaged", "damaged", "sunk in port" if self.in_port else "sunk", "destroyed")[state]

    def _risks_critical(self, hits: int, pips: int) -> bool:
        state = self._state(hits)
        if not self.size or state == DESTROYED or (state == SUNK and not self.in_port):
            return False
        newly_sunk = state == SUNK and not self.already_sunk
        return pips == 12 or newly_sunk or (self.stunned and state == DAMAGED and hits > 0)

    def words(self, hits: int, pips: int) -> str:
        if self.size:
            critical = ", with a critical hit roll" if self._risks_critical(hits, pips) else ""
            return f"{counted(hits, 'hit')}, {self._state_words(self._state(hits))}{critical}"
        cruisers = PLENTY if self.more.cruisers is None else self.more.cruisers
        small = PLENTY if self.more.one_factor is None else self.more.one_factor
        sunk, damaged, small_sunk = light_losses(
            hits,
            0 if self.kind == "one-factor" else cruisers,
            0 if self.kind == "one-factor" else self.more.damaged_cruisers,
            0 if self.kind == "cruisers" else small,
        )
        effects = (
            (sunk, "cruiser", "sunk"),
            (damaged, "cruiser", "damaged"),
            (small_sunk, "one-factor ship", "sunk"),
        )
        losses = (f"{counted(n, ship)} {fate}" for n, ship, fate in effects if n)
        return ", ".join([counted(hits, "hit"), *losses])

    def _roll_critical(self, game: Play, hits: int) -> bool:
        """20.524."""
        state, excess = self._state(hits), 0 if self.already_sunk else max(-self._spare(hits), 0)

        def words(die: int) -> str:
            critical = die + excess > self.size
            return f"{'yes' if critical else 'no'}, the ship is {self._state_words(state + critical)}"

        return game.throw("Critical hit", 1, words, excess) + excess > self.size

    def outcome(self, hits_by_roll: HitsByRoll, modifier: int) -> Callable[[int], str]:
        """Puts an unmodified roll into words."""

        def words(pips: int) -> str:
            hits = hits_by_roll(pips + modifier)
            return "the submarine is eliminated" if hits is None else self.words(hits, pips)

        return words

    def roll_attack(self, game: Play, label: str, hits_by_roll: HitsByRoll, modifier: int) -> Blow:
        """With the critical hit roll that the attack calls for."""
        words = self.outcome(hits_by_roll, modifier)
        pips = game.throw(label, 2, words, modifier)
        hits = hits_by_roll(pips + modifier)
        if hits is None or not self._risks_critical(hits, pips):
            return Blow(hits, False, words(pips))
        critical = self._roll_critical(game, hits)
        state = self._state_words(self._state(hits) + critical)
        return Blow(hits, critical, f"{counted(hits, 'hit')}{' and a critical hit' * critical}, {state}")

    def suffer(self, game: Play, hits_by_roll: HitsByRoll, modifier: int) -> None:
        """An entry's one attack."""
        game.show_odds("Attack", 2, self.outcome(hits_by_roll, modifier))
        lead_with(game, self.roll_attack(game, "Attack", hits_by_roll, modifier).words)
