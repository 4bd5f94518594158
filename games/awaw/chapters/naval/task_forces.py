"""Task forces, whose contents are hidden (20.16) until they are found or attacked (22.452, 23.425)."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, SheetRow, SheetSection
from games.awaw.chapters.naval.damage import CARRIERS, NAMED, SIZES, NamedKind
from games.awaw.notices import Leaving
from games.awaw.orders import Few, SecretOrder
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, NAMES, Faction, MajorPower
from games.awaw.records import except_for
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.values import Id, Name, Value
from games.core.words import counted

COUNTERS: dict[MajorPower, int] = {
    "germany": 4, "italy": 4, "japan": 12, "britain": 12, "france": 4, "usa": 12, "russia": 2,
}  # fmt: skip
LEAST, MOST = 10, 25
MarkerNumber = Annotated[int, titled("TF number", ge=1, le=12)]
Standing = Literal["in-port", "at-sea", "strike-force"]
STANDINGS: dict[Standing, str] = {
    "in-port": "As formed",
    "at-sea": "At sea, after losses",
    "strike-force": "The Pearl Harbor strike force",
}


class NamedShip(Value, frozen=True):
    name: Name
    kind: NamedKind
    slow: bool = False
    hits: Annotated[int, Meta(ge=0, le=4)] = 0

    @property
    def damaged(self) -> bool:
        return self.hits >= SIZES[self.kind] - 1

    def __str__(self) -> str:
        state = "damaged" if self.damaged else counted(self.hits, "hit") if self.hits else ""
        return f"{self.name} ({', '.join(filter(None, (NAMED[self.kind], 'slow' * self.slow, state)))})"


class TaskForceRoster(Value, frozen=True):
    ships: Annotated[tuple[NamedShip, ...], titled("Named ships", max_length=20)] = ()
    cruisers: Annotated[Few, Meta(description="Ships, of two factors each.")] = 0
    destroyers: Annotated[Few, titled("Destroyer factors")] = 0
    cves: Annotated[Few, titled("CVEs")] = 0
    nas: Annotated[Few, titled("NAS")] = 0
    damaged_cruisers: Few = 0

    @property
    def factors(self) -> int:
        light = 2 * (self.cruisers + self.damaged_cruisers) + self.destroyers + self.cves
        return light + sum(SIZES[ship.kind] for ship in self.ships)

    @property
    def carriers(self) -> list[int]:
        """The size of each fast carrier."""
        return [SIZES[ship.kind] for ship in self.ships if ship.kind in CARRIERS]

    @property
    def damaged(self) -> bool:
        return bool(self.damaged_cruisers) or any(ship.damaged for ship in self.ships)

    @property
    def slow(self) -> bool:
        return self.damaged or bool(self.cves) or any(ship.slow for ship in self.ships)

    def __str__(self) -> str:
        light = (
            (self.cruisers, "cruiser"),
            (self.damaged_cruisers, "damaged cruiser"),
            (self.destroyers, "destroyer"),
            (self.cves, "CVE"),
        )
        parts = [*map(str, self.ships), *(counted(count, noun) for count, noun in light if count)]
        return ", ".join([*parts, *([f"{self.nas} NAS"] if self.nas else [])])


class Rosters(Record, frozen=True):
    key = "task-force-rosters"

    forces: dict[Id, TaskForceRoster] = {}


class Sighting(Value, frozen=True):
    date: GameTurn
    words: Annotated[str, Meta(max_length=3000)]


class Markers(Record, frozen=True):
    """The TF counters on the board, each with what was last revealed of it."""

    key = "task-force-markers"

    placed: dict[Id, Sighting | None] = {}


class _TaskForceOrder(SecretOrder, frozen=True, kw_only=True):
    power: MajorPower
    number: MarkerNumber


class SetTaskForce(_TaskForceOrder, frozen=True, tag="set_task_force"):
    """Form a task force, or change what it holds."""

    roster: Annotated[TaskForceRoster, titled("It holds")]
    standing: Annotated[Standing, titled("It is")] = "in-port"


class RevealTaskForce(_TaskForceOrder, frozen=True, tag="reveal_task_force"):
    extent: Annotated[Literal["found", "contents"], titled("Reveal")] = "found"
    cargo: Annotated[bool, titled("It carries cargo")] = False


class DisbandTaskForce(_TaskForceOrder, frozen=True, tag="disband_task_force"):
    """Take the counter off the board."""


def _identify(game: Play, action: _TaskForceOrder) -> tuple[str, str]:
    """Its key and its name."""
    game.require_power(action.power)
    if FACTION_OF.get(action.power) != action.faction:
        game.refuse("not-your-navy", f"{NAMES[action.power]} is not of your alliance faction.", "20.164")
    if action.number > COUNTERS[action.power]:
        game.refuse(
            "no-such-counter", f"{NAMES[action.power]} has {COUNTERS[action.power]} TF counters.", "20.161"
        )
    return f"{action.power}-{action.number}", f"{NAMES[action.power]} TF {action.number}"


def _roster(game: Play, action: _TaskForceOrder) -> tuple[str, str, TaskForceRoster]:
    key, name = _identify(game, action)
    if (roster := game.secret(Rosters, action.faction).forces.get(key)) is None:
        game.refuse("no-task-force", f"{name} has not been formed.", "20.162")
    return key, name, roster


def _faults(roster: TaskForceRoster, standing: Standing) -> Iterator[tuple[str, str, str]]:
    escorts = sum(SIZES[ship.kind] for ship in roster.ships if ship.kind not in CARRIERS and not ship.slow)
    too_small = standing == "in-port" and roster.factors < LEAST
    if too_small or (standing != "strike-force" and roster.factors > MOST):
        yield "task-force-size", f"A TF has from 10 to 25 naval factors, not {roster.factors}.", "20.162A"
    if standing == "in-port" and roster.damaged:
        yield "damaged-ships", "A TF is formed without damaged ships.", "20.162B"
    if standing == "in-port" and sum(roster.carriers) > escorts + 2 * roster.cruisers + roster.destroyers:
        yield "too-few-escorts", "Each fast carrier factor needs a fast fleet factor.", "20.162F"
    if roster.nas > sum(roster.carriers):
        yield "too-many-nas", f"Its fast carriers hold {sum(roster.carriers)} NAS.", "20.33"


def set_task_force(game: Play, action: SetTaskForce) -> None:
    key, name = _identify(game, action)
    placed = game.read(Markers).placed
    game.say(f"{name} is {'changed' if key in placed else 'formed'}")
    with game.unseen(action):
        if not action.roster.factors:
            game.prompt("empty-task-force", "A TF needs ships. To remove one, disband it.", "20.162")
        if action.standing == "strike-force" and action.power != "japan":
            game.refuse("not-japan", "Only Japan has a Pearl Harbor strike force.", "51.12")
        for fault in _faults(action.roster, action.standing):
            game.forbid(*fault)
        game.merge(Rosters, action.faction, forces={key: action.roster})
        game.say(f"{name}, {counted(action.roster.factors, 'factor')}: {action.roster}")
    game.put(Markers(placed | {key: placed.get(key)}))


def reveal_task_force(game: Play, action: RevealTaskForce) -> None:
    key, name, roster = _roster(game, action)
    found = (
        "fewer than ten factors" if roster.factors < LEAST else "ten factors or more",
        counted(len(roster.carriers), "fast carrier"),
        "slow" if roster.slow or action.cargo else "fast",
        "with cargo" if action.cargo else "no cargo",
    )
    words = ", ".join(found) if action.extent == "found" else str(roster)
    game.say(f"{name} is revealed: {words}")
    game.merge(Markers, placed={key: Sighting(game.date, words)})


def disband_task_force(game: Play, action: DisbandTaskForce) -> None:
    key, name, _ = _roster(game, action)
    forces = game.secret(Rosters, action.faction).forces
    game.say(f"{name} is taken off the board")
    game.put(Rosters(except_for(forces, key)), action.faction)
    game.put(Markers(except_for(game.read(Markers).placed, key)))


def _set_form(
    power: MajorPower, numbers: list[int], title: str, roster: TaskForceRoster | None = None
) -> Form:
    """A new TF may take any of `numbers`, and is formed undamaged."""
    standings = {key: words for key, words in STANDINGS.items() if key != "strike-force" or power == "japan"}
    return form(
        SetTaskForce,
        title,
        "20.162",
        fixed={"faction": FACTION_OF[power], "power": power} | ({"number": numbers[0]} if roster else {}),
        choices={"roster.ships.kind": NAMED, "standing": standings, "number": {n: str(n) for n in numbers}},
        defaults={"number": numbers[0], "roster": msgspec.to_builtins(roster or TaskForceRoster())},
        without=() if roster else ("roster.damaged_cruisers", "roster.ships.hits"),
        secret=True,
    )


def _own_row(power: MajorPower, number: int, roster: TaskForceRoster) -> SheetRow:
    fixed = {"faction": FACTION_OF[power], "power": power, "number": number}
    extents = {"extent": {"found": "What a search finds", "contents": "All it holds"}}
    forms = (
        form(RevealTaskForce, "Reveal", "22.452", fixed=fixed, choices=extents),
        _set_form(power, [number], "Change", roster),
        form(DisbandTaskForce, "Disband", "20.163", fixed=fixed),
    )
    cells = str(roster.factors), "Slow" if roster.slow else "Fast"
    return SheetRow(f"TF {number}", cells, str(roster), forms=forms)


def _counters(power: MajorPower) -> dict[int, str]:
    return {number: f"{power}-{number}" for number in range(1, COUNTERS.get(power, 0) + 1)}


def markers(game: Campaign, faction: Faction) -> dict[str, str]:
    """The names of a faction's TFs on the board, by key."""
    placed, powers = game.read(Markers).placed, (power for power in COUNTERS if FACTION_OF[power] == faction)
    counters = ((power, *counter) for power in powers for counter in _counters(power).items())
    return {key: f"{NAMES[power]} TF {number}" for power, number, key in counters if key in placed}


def leaving(game: Play, notice: Leaving) -> None:
    """As a player turn ends ships are back in port, where hits short of damage are repaired (20.523A)."""

    def mended(roster: TaskForceRoster) -> TaskForceRoster:
        return replace(roster, ships=tuple(replace(s, hits=s.hits * s.damaged) for s in roster.ships))

    for faction in game.factions_in_game() if notice.whole_turn and notice.now.phase else ():
        with game.privately(faction):
            if forces := game.secret(Rosters, faction).forces:
                game.put(Rosters({key: mended(roster) for key, roster in forces.items()}), faction)


def forms(game: Campaign) -> Iterator[Form]:
    placed = game.read(Markers).placed
    for power in dict.fromkeys((*game.moving(), *game.in_play())):
        free = [number for number, key in _counters(power).items() if key not in placed]
        if free and FACTION_OF[power] in game.factions:
            yield _set_form(power, free, f"Form a TF: {NAMES[power]}")


def sheet(game: Campaign) -> Iterator[SheetSection]:
    placed, seen = game.read(Markers).placed, []
    for power in COUNTERS:
        counters = {number: key for number, key in _counters(power).items() if key in placed}
        if counters and (faction := FACTION_OF[power]) in game.factions:
            forces = game.secret(Rosters, faction).forces
            rows = tuple(
                _own_row(power, number, forces[key]) for number, key in counters.items() if key in forces
            )
            yield SheetSection(NAMES[power], rows, ("Factors", "Speed"), power=power, secret_of=faction)
        for number, key in counters.items():
            detail = f"{last.date}: {last.words}" if (last := placed[key]) else "Never revealed"
            seen.append(SheetRow(f"{NAMES[power]} TF {number}", detail=detail, power=power))
    yield SheetSection("What everyone knows", tuple(seen), note=None if seen else "No TF is on the board.")


CHAPTER = Chapter(
    "task-forces",
    "Task forces",
    "20.16",
    records=(Markers, Rosters),
    actions={
        SetTaskForce: set_task_force,
        RevealTaskForce: reveal_task_force,
        DisbandTaskForce: disband_task_force,
    },
    notices={Leaving: leaving},
    forms=forms,
    sheet=sheet,
)
