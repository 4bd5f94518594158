"""The boxes Referee knows, and their scenarios."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import msgspec

from games.core.refusal import malformed
from games.editions.anniversary import ANNIVERSARY
from games.editions.classic import CLASSIC
from games.editions.spring_1942 import SPRING_1942
from games.editions.world_at_war import WORLD_AT_WAR
from games.rules.model.board import Board
from games.rules.model.edition import Edition


@dataclass(frozen=True, slots=True)
class Scenario:
    id: str
    name: str
    edition: Edition
    folder: str

    @property
    def board(self) -> Board:
        return _board(self.folder, self.id)


@cache
def _board(folder: str, scenario: str) -> Board:
    return msgspec.json.decode(files(__name__).joinpath(folder, f"{scenario}.json").read_bytes(), type=Board)


@dataclass(frozen=True, slots=True)
class KnownBox:
    """`name` is short, for lists. `spellings` are what else a club's spreadsheet may call it."""

    name: str
    spellings: tuple[str, ...]
    edition: Edition | None = None  # None: it is not played by the Axis & Allies rules


BOXES = {
    ANNIVERSARY.id: KnownBox("Anniversary", ("aa50", "50th", "50th anniversary"), ANNIVERSARY),
    SPRING_1942.id: KnownBox("Spring 1942", ("spring 42", "1942 first"), SPRING_1942),
    CLASSIC.id: KnownBox("Classic", ("milton bradley", "mb"), CLASSIC),
    WORLD_AT_WAR.id: KnownBox("The World at War (Xeno)", ("The World at War", "Xeno", "waw"), WORLD_AT_WAR),
    "a-world-at-war": KnownBox("A World at War (GMT)", ("GMT", "awaw")),
}
EDITIONS = {key: box.edition for key, box in BOXES.items() if box.edition}
SCENARIOS = {
    scenario.id: scenario
    for scenario in (
        Scenario("anniversary-1941", "Anniversary, 1941", ANNIVERSARY, "anniversary"),
        Scenario("anniversary-1942", "Anniversary, 1942", ANNIVERSARY, "anniversary"),
        Scenario("spring-1942", "Spring 1942", SPRING_1942, "spring_1942"),
        Scenario("classic", "Classic", CLASSIC, "classic"),
    )
}
# These start only with their owner's figures: on a board of their own, or with them among the options.
INCOMPLETE_SCENARIOS = {
    "world-at-war": Scenario("world-at-war", "The World at War", WORLD_AT_WAR, "world_at_war")
}


def find_edition(edition: str) -> Edition:
    if edition not in EDITIONS:
        raise malformed(
            f"There is no edition {edition!r}; there are {', '.join(EDITIONS)}.", "unknown-edition"
        )
    return EDITIONS[edition]


def find_scenario(scenario: str) -> Scenario:
    known = SCENARIOS | INCOMPLETE_SCENARIOS
    if scenario not in known:
        raise malformed(
            f"There is no scenario {scenario!r}; there are {', '.join(known)}.", "unknown-scenario"
        )
    return known[scenario]
