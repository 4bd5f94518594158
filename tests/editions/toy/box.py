"""A made-up edition: three powers, five territories, a peace to break, and two treasuries for Britain."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.core.module import Modules
from games.core.working import Term
from games.editions.boxes import Box, Scenario
from games.editions.spring_1942 import SPRING_1942
from games.rules.model.board import Board, Economy, Power, Territory, unlisted_territory
from games.rules.model.decision import Bar, Decision
from games.rules.model.edition import VictoryRules
from games.rules.model.module import ModuleAction, Offer, Reminder, Rolls, RuleModule, offer
from games.rules.model.position import Position
from games.rules.model.state import GameRecord
from games.rules.modules.politics import Politics, WarDeclared, politics

# A module of its own. Japan may drill for oil until it strikes some; a war on Britain shuts the well.


class Well(GameRecord, frozen=True):
    key = "well"

    barrels: int = 0


class Drill(ModuleAction, frozen=True, tag="drill"):
    powers = ("japan",)

    rolls: Rolls = None


def bar_to_drilling(game: Position) -> Bar | None:
    return Bar("has-oil", "The well already flows.", "2.1") if game.read(Well).barrels else None


def drill(game: Decision, action: Drill) -> None:
    game.forbid_if(bar_to_drilling(game))
    game.say("Japan drills for oil")
    game.spend("japan", 2, "politics", "Drilling", "2.1")
    (face,) = game.roll_for("japan", "drill", action.rolls)
    game.put(Well(barrels=face // 2))
    game.say(f"Rolls {face}: the well gives {face // 2} a turn")


def shut_the_well(game: Decision, war: WarDeclared) -> None:
    if war.enemy == "uk" and game.read(Well).barrels:
        game.put(Well())
        game.say("The well is shut")


def oil_income(game: Position, economy: str) -> Iterator[Term]:
    if economy == "japan":
        yield Term("Oil", game.read(Well).barrels, "2.2")


def forms(game: Position) -> Iterator[Offer]:
    if game.power == "japan" and not bar_to_drilling(game):
        yield offer(Drill, "Drill for oil", "2.1", "Money", "2 IPCs. Half a die, each turn.", dice=["Oil"])


def reminders(game: Position) -> Iterator[Reminder]:
    if game.power == "japan" and game.read(Well).barrels:
        yield Reminder("standing", "Declaring war on Britain shuts the well.", "2.3")


OIL = RuleModule(
    "oil",
    records=[Well],
    actions={Drill: drill},
    notices={WarDeclared: shut_the_well},
    terms={"income": oil_income},
    forms=forms,
    reminders=reminders,
)

# The edition: another's numbers, and a list of modules.

PEACE = Politics(section="1.1", opening_wars=[("germany", "uk")], earliest={("uk", "japan"): (3, "1.2")})
TOY = replace(
    SPRING_1942,
    id="toy",
    name="Toy",
    victory=VictoryRules(enemy_capitals=2),
    closable_sea_zone=None,
    splits=((("germany", "japan"), ("uk",)),),
    modules=Modules(politics(PEACE), OIL),
)

# The board. A real box keeps its own in a JSON file, which `json_in(__package__)` loads.


def land(id: str, ipc: int, owner: str, capital: bool = False, factory: bool = False) -> Territory:
    facts = {"original_owner": owner, "controller": owner, "capital_of": owner if capital else None}
    return replace(unlisted_territory(id, id.title()), ipc=ipc, factory=factory, unknown=(), **facts)


BOARD = Board(
    "toy",
    "Toy",
    powers=(
        Power("germany", "Germany", "axis", turn_order=1, starting_ipcs=10, capital="berlin"),
        Power("japan", "Japan", "axis", turn_order=2, starting_ipcs=8, capital="tokyo"),
        Power("uk", "Britain", "allies", turn_order=3, starting_ipcs=9, capital="london"),
    ),
    second_economies=(
        Economy("uk-east", "British East", "uk", "india", starting_ipcs=7, territories=("india", "malaya")),
    ),
    territories=(
        land("berlin", 10, "germany", capital=True, factory=True),
        land("tokyo", 8, "japan", capital=True, factory=True),
        land("london", 9, "uk", capital=True, factory=True),
        land("india", 4, "uk", factory=True),
        land("malaya", 3, "uk"),
    ),
    sea_zones=(),
    canals=(),
    national_objectives=(),
)

BOX = Box("toy", "Toy", place=50, scenarios=[Scenario("toy", "Toy", TOY, lambda id: BOARD)])
