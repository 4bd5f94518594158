"""What is kept of a naval battle: in public, and in each faction's secrets."""

from typing import Annotated, Literal

from msgspec import Meta

from games.awaw.chapters.naval.contact import RaidedOcean
from games.awaw.chapters.sea_battle.fleets import Fleet, Part
from games.awaw.chapters.strategic_warfare.transports import Ocean
from games.awaw.orders import Factors, Few
from games.awaw.powers import FACTION_OF, NAMES, Alliance, Faction, MajorPower
from games.core.records import Record
from games.core.values import Face, Id
from games.core.words import counted

Stage = Literal[
    "groups", "search", "strikes", "approach", "air-attack", "pairing", "capital", "light", "held-capital",
    "held-light", "chase", "evasion", "submarines", "withdrawal", "hunt", "pursuers", "convoy", "over",
]  # fmt: skip
VOLLEYS: tuple[Stage, ...] = ("capital", "light", "held-capital", "held-light")
# A strike's squadrons are a power's carrier NAS, or else land-based.
Squadrons = Literal[MajorPower, "naval", "army"]
GroupNumber = Annotated[int, Meta(ge=1, le=6)]
Tally = Annotated[int, Meta(ge=0, le=1_000_000)]
SIDES: tuple[Alliance, ...] = ("axis", "allies")
NUMBERS = range(1, 7)
LAST_ROUND = 30
MOST_GROUPS = 40
MOST_BATTLES = 6
LARGE = 10  # naval factors (22.451D, 22.452B)


def other(side: Alliance) -> Alliance:
    return "allies" if side == "axis" else "axis"


class Glimpse(Part):
    """What is revealed of a group that is found (22.452B)."""

    small: bool
    carriers: Few
    slow: bool
    cargo: bool

    @classmethod
    def of(cls, fleet: Fleet) -> "Glimpse":
        return cls(fleet.factors < LARGE, len(fleet.carriers), fleet.slow, fleet.cargo)

    def __str__(self) -> str:
        size = "fewer than ten factors" if self.small else "ten factors or more"
        speed, cargo = "slow" if self.slow else "fast", "with cargo" if self.cargo else "no cargo"
        return f"{size}, {counted(self.carriers, 'fast carrier')}, {speed}, {cargo}"


class GroupRound(Part):
    """A group's part in this round. The enemy has `used` some of its search `results` against the group."""

    results: Few = 0
    used: Few = 0
    fought: bool = False
    may_chase: bool = False
    chased: bool = False
    evaded: bool = False
    submarine_attacks: Few = 0
    cap_lost: Few = 0
    cover_lost: Few = 0


class Group(Part):
    """A combat group. Until it is attacked, its `fleet` may be in its faction's secrets instead (22.423B)."""

    id: Id
    side: Alliance
    number: GroupNumber
    now: GroupRound
    fleet: Fleet | None = None
    glimpse: Glimpse | None = None
    withdrawn: bool = False

    @property
    def present(self) -> bool:
        return not self.withdrawn and (self.fleet is None or self.fleet.afloat)

    @property
    def known(self) -> Glimpse | None:
        return Glimpse.of(self.fleet) if self.fleet else self.glimpse


class Support(Part):
    """Submarines that have yet to attack, and land-based squadrons by their task."""

    submarines: Few = 0
    search: Few = 0
    cover: Few = 0
    army: Few = 0
    naval: Few = 0
    regular: bool = False


class SideRound(Part):
    """A side's part in this round. `dice` are its groups' search dice. It is `threatened` from the air.

    Its next submarine has `stalked` a group. It has had naval factors `sunk` and `damaged`.
    """

    dice: Few = 0
    threatened: bool = False
    flown: dict[Squadrons, Factors] = {}
    strikes_over: bool = False
    submarines_held: bool = False
    stalked: Id | None = None
    sunk: Tally = 0
    damaged: Tally = 0


class Arrival(Part):
    """Forces that wait for their secret group numbers."""

    task_forces: Annotated[list[Id], Meta(max_length=40)]
    fleet: Fleet | None = None
    transports: Few = 0
    ocean: Ocean = "atlantic"


class Side(Part):
    """In secret, it has `ordered` its CAP and air cover, and `screens` ships.

    What it has `lost` is land-based, or submarines.
    """

    power: MajorPower
    support: Support
    now: SideRound
    task_forces: Annotated[list[Id], Meta(max_length=40)] = []
    arrival: Arrival | None = None
    ordered: bool = False
    screens: bool = False
    lost: dict[Literal["nas", "aas", "submarine"], Tally] = {}

    @property
    def faction(self) -> Faction:
        return FACTION_OF[self.power]

    @property
    def name(self) -> str:
        return NAMES[self.power]


class Defenses(Part):
    """What an air strike meets over its target. The `power` is that of the group."""

    power: MajorPower
    cap: Few
    cover: Few
    level: Factors


class Strike(Part):
    """`squadrons` are still on their way. `surprise` is None if none is to be rolled for."""

    target: Id
    squadrons: dict[Squadrons, Few]
    defenses: Defenses
    surprise: Annotated[int, Meta(ge=0, le=9)] | None = None


class Engagement(Part):
    """Fleet combat between two groups. `waiting` capital ships and `held` light factors hold their fire.

    A `hurt` side has had a cruiser damaged in it, and a `shielded` side one damaged by light ships.
    A `committed` side has only now seen the enemy's ships, so it is too late for it to screen.
    """

    groups: dict[Alliance, Id]
    screened: list[Id] = []
    waiting: list[Id] = []
    held: dict[Alliance, Factors] = {}
    hurt: list[Alliance] = []
    shielded: list[Alliance] = []
    committed: list[Alliance] = []
    begun: bool = False


class Raid(Part):
    """What modifies the Raider Table, the ships that it last `sent`, and what may fire on transports."""

    ocean: RaidedOcean
    place: Annotated[int, Meta(ge=1, le=20)]
    cves: Few = 0
    singapore: bool = False
    card_elsewhere: bool = False
    three_ships: bool = False
    unopposed: bool = False
    sent: Annotated[list[Face], Meta(max_length=70)] = []
    factors: Factors = 0
    nas: Factors = 0


class SeaBattle(Part):
    """`step` counts its entries, and `latest` is the last one's result. `pairs` have yet to fight.

    `card` is the side with a tactical card's advantage in this round's fleet combat.
    """

    id: Id
    sides: dict[Alliance, Side]
    intercepting: Alliance
    stage: Stage
    round: Annotated[int, Meta(ge=1, le=LAST_ROUND)] = 1
    step: Tally = 0
    latest: Annotated[str, Meta(max_length=3000)] = ""
    groups: Annotated[dict[Id, Group], Meta(max_length=MOST_GROUPS)] = {}
    pairs: list[dict[Alliance, Id]] = []
    strike: Strike | None = None
    engagement: Engagement | None = None
    raid: Raid | None = None
    card: Alliance | None = None

    def __post_init__(self) -> None:
        """A record from a file may say anything."""
        pairs = [*self.pairs, *([self.engagement.groups] if self.engagement else [])]
        named = [id for pair in pairs for id in pair.values()] + ([self.strike.target] if self.strike else [])
        revealed = list(self.engagement.groups.values()) if self.engagement else []
        revealed += [self.strike.target] if self.strike and self.stage == "air-attack" else []
        revealed += list(self.groups) if self.raid else []
        whole = (
            {len(self.sides), *map(len, pairs)} == {len(SIDES)}
            and all(side.power in FACTION_OF for side in self.sides.values())
            and all(id == group.id for id, group in self.groups.items())
            and {*named} <= self.groups.keys()
            and all(self.groups[id].fleet for id in revealed)
            and (self.strike or self.stage not in ("approach", "air-attack"))
            and (self.engagement or self.stage not in VOLLEYS)
            and (self.pairs or self.stage != "evasion")
            and (self.raid or self.stage not in ("hunt", "pursuers", "convoy"))
            and (not self.raid or self.groups.keys() == {*SIDES})
        )
        if not whole:
            raise ValueError("the battle's parts do not fit together")

    @property
    def title(self) -> str:
        axis, allies = (self.sides[side].name for side in SIDES)
        if self.raid:
            return f"Raiders of {axis}, {OCEAN_NAMES[self.raid.ocean]}"
        return f"{axis} against {allies}"

    def groups_of(self, side: Alliance) -> list[Group]:
        """Those that are still in the battle, by number."""
        groups = (group for group in self.groups.values() if group.side == side and group.present)
        return sorted(groups, key=lambda group: group.number)

    def active(self, side: Alliance) -> list[Group]:
        return [group for group in self.groups_of(side) if group.number <= self.round]

    def free_numbers(self, side: Alliance) -> list[int]:
        taken = {group.number for group in self.groups_of(side)}
        return [number for number in NUMBERS if number not in taken]

    def results(self, side: Alliance) -> int:
        """The search results that a side has this round."""
        return sum(group.now.results for group in self.groups.values() if group.side != side)

    def name_of(self, group: Group) -> str:
        name = self.sides[group.side].name
        return name if self.raid else f"{name}, group {group.number}"


OCEAN_NAMES: dict[RaidedOcean, str] = {"atlantic": "Atlantic", "indian": "Indian Ocean", "pacific": "Pacific"}


class SeaBattles(Record, frozen=True):
    """A battle that is over stays until the turn ends.

    `raids` in each SW box are counted for this player turn.
    """

    key = "sea-battles"

    battles: Annotated[dict[Id, SeaBattle], Meta(max_length=MOST_BATTLES)] = {}
    numbered: Tally = 0
    raids: dict[RaidedOcean, Few] = {}


class HiddenSide(Part):
    """By group: the concealed fleets, and the squadrons on CAP and air cover. And the ships to screen."""

    fleets: dict[Id, Fleet] = {}
    cap: dict[Id, Few] = {}
    cover: dict[Id, Few] = {}
    screened: list[Id] = []


class HiddenSides(Record, frozen=True):
    key = "sea-battle-secrets"

    battles: dict[Id, HiddenSide] = {}
