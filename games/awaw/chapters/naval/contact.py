"""Finding the enemy at sea: interception (22.2), search (22.45) and raiders (21.534)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, SheetSection
from games.awaw.chapters.combat.opponents import asking, engage, opponents
from games.awaw.chapters.naval.cards import advantage, raider_card_unused, use_raider_card
from games.awaw.chapters.naval.common import EDGE_LABELS, EDGES, TacticalEdge, capped, lead_with, researched
from games.awaw.orders import Few, Order, Rolls
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, alliance_of
from games.core.forms import Form, form, titled
from games.core.values import Value
from games.core.words import counted, listed
from games.core.working import Term

MOST_DICE = 60
Activity = Literal["cargo", "patrol", "counter-interception"]
ACTIVITIES: dict[Activity, str] = {
    "cargo": "Cargo, shore bombardment or a carrier mission",
    "patrol": "A patrol staying for the combat phase",
    "counter-interception": "An interception, met in its own hex",
}
GroupNumbers = Annotated[tuple[Literal[1, 2, 3, 4, 5, 6], ...], Meta(max_length=6)]
RaidedOcean = Literal["atlantic", "indian", "pacific"]
PURSUERS = (
    "destroyer factor",
    "cruiser or 2-factor battlecruiser",
    "3-factor capital ship",
    "4-factor battleship",
    "5-factor battleship",
    "fast carrier, with as many light factors",
)


class InterceptionHelp(Value, frozen=True):
    submarines: Annotated[Few, titled("Submarines within three hexes", "For surface forces.")] = 0
    defenders: Annotated[Few, titled("Ground factors facing the invasion")] = 0


class InterceptAtSea(Order, frozen=True, tag="intercept_at_sea"):
    power: Annotated[MajorPower, titled("Intercepting")]
    enemy: Annotated[MajorPower, titled("Intercepted")]
    distance: Annotated[Few, titled("Hexes to go")]
    activities: Annotated[tuple[Activity, ...], titled("Its activity", max_length=3)] = ("cargo",)
    task_forces: Annotated[int, titled("Enemy TFs", ge=0, le=30)] = 0
    air: Annotated[Few, titled("Squadrons that spot it")] = 0
    slow: Annotated[bool, titled("Slow ships, or a submarine, intercepting")] = False
    more: Annotated[InterceptionHelp, titled("Submarines, invasions")] | None = None
    rolls: Rolls | None = None


class SearchAtSea(Order, frozen=True, tag="search_at_sea"):
    """One side's search in a round of naval combat."""

    power: Annotated[MajorPower, titled("Searching")]
    enemy_groups: Annotated[GroupNumbers, titled("Enemy combat groups", min_length=1)]
    groups: Annotated[GroupNumbers, titled("Own groups of ten undamaged factors")] = ()
    carrier_groups: Annotated[GroupNumbers, titled("Own groups with a fully operational carrier")] = ()
    round: Annotated[int, Meta(ge=1, le=30)] = 1
    air: Annotated[Few, titled("Land-based squadrons searching")] = 0
    tactical: TacticalEdge = "none"
    rolls: Rolls | None = None


class HuntRaiders(Order, frozen=True, tag="hunt_raiders"):
    """An attempt to engage one raider group."""

    power: Annotated[MajorPower, titled("Raider")]
    enemy: Annotated[MajorPower, titled("Defender")]
    ocean: Annotated[RaidedOcean, titled("SW box")] = "atlantic"
    group: Annotated[int, titled("Its place among the raider groups", ge=1, le=20)] = 1
    three_ships: Annotated[bool, titled("It has three ships")] = False
    cves: Annotated[Few, titled("CVEs in the box", "With search squadrons that count as such.")] = 0
    singapore: Annotated[bool, titled("Japanese raiders from Singapore")] = False
    rolls: Rolls | None = None
    card_elsewhere: Annotated[bool, titled("The strategic card is for another SW box")] = False


def _dice(game: Play, rule: str, terms: list[Term]) -> int:
    dice = game.add_up("dice", "Dice", rule, terms)
    if dice > MOST_DICE:
        game.refuse("dice-limit", f"Referee rolls at most {MOST_DICE} dice for this.", rule)
    return max(dice, 0)


def intercept(game: Play, action: InterceptAtSea) -> None:
    more, pacific = action.more or InterceptionHelp(), "japan" in (action.power, action.enemy)
    terms = [
        *(Term(words, 2, "22.22") for activity, words in ACTIVITIES.items() if activity in action.activities),
        Term("Enemy TFs", action.task_forces, "22.22D"),
        capped("Ground factors facing the invasion", more.defenders, 3, "22.22E"),
        capped("Spotting squadrons", action.air, 3, "22.22F"),
        capped("Submarines", more.submarines, 3, "22.22G"),
        Term("Codebreaking", max(advantage(game, action.power, action.enemy, "interceptions"), 0), "22.22H"),
        Term("Slow ships or a submarine", -action.slow, "22.22I"),
    ]
    if not (dice := _dice(game, "22.21", terms)):
        game.refuse("no-interception", "With no dice to roll, there is no interception.", "22.24C")
    if action.distance > (limit := 20 if pacific else 40):
        game.forbid("out-of-range", f"An interception reaches at most {limit} hexes here.", "22.22")
    engage(game, "sea", action.power, action.enemy)
    halved = ", the roll halved in the Pacific" if pacific else ""
    game.say(f"{NAMES[action.power]} tries to intercept at {counted(action.distance, 'hex')}{halved}")

    def words(pips: int) -> str:
        short = action.distance - (-(-pips // 2) if pacific else pips)
        late = -(-short // (2 if pacific else 4))
        return "succeeds" if short <= 0 else f"fails, but may join a battle in round {1 + late}"

    lead_with(game, f"The interception {words(game.resolve('Interception', dice, words))}")


def search_results(groups: Sequence[int], dice: Sequence[int]) -> dict[int, int]:
    return {group: dice.count(group) for group in groups}


def searching_groups(round: int, large: Iterable[int], with_carriers: Iterable[int]) -> int:
    """A die for each active group of ten undamaged factors, and each distant one with a carrier (22.451D)."""
    return sum(group <= round for group in {*large}) + sum(group > round for group in {*with_carriers})


def search_terms(round: int, groups: int, air: int, card: int) -> list[Term]:
    return [
        capped("Land-based air", air, 3, "22.451A"),
        Term("Tactical card", card, "22.451B"),
        Term("Earlier rounds", round - 1, "22.451C"),
        Term("Active groups, and distant carrier groups", groups, "22.451D"),
    ]


def show_search_odds(game: Play, label: str, dice: int, groups: int) -> None:
    missed = Fraction(6 - groups, 6) ** dice
    game.odds(label, {"found": 1 - missed, "not found": missed})


def found_words(results: dict[int, int]) -> str:
    found = [group for group, count in results.items() if count]
    return f"group{'s' * (len(found) > 1)} {listed(found)}" if found else "nothing"


def search(game: Play, action: SearchAtSea) -> None:
    own = searching_groups(action.round, action.groups, action.carrier_groups)
    terms = search_terms(action.round, own, action.air, EDGES[action.tactical])
    dice, groups = _dice(game, "22.45", terms), sorted({*action.enemy_groups})
    game.say(f"{NAMES[action.power]} searches in round {action.round}, rolling {dice}")
    show_search_odds(game, "A given group", dice, 1)
    show_search_odds(game, "Any group", dice, len(groups))
    found = search_results(groups, game.roll(dice, "Search"))
    for group, results in found.items():
        game.say(f"Group {group}: " + (f"found, {counted(results, 'result')}" if results else "hidden"))
    lead_with(game, f"{found_words(found)} found")


def roll_for_pursuers(game: Play, action: HuntRaiders) -> tuple[int, ...]:
    """The Raider Table: a die for each ship that engages (21.5342)."""
    atlantic = action.ocean == "atlantic"
    edge = use_raider_card(game, action.power, action.enemy, action.ocean, saved=action.card_elsewhere)
    terms = [
        Term("Automatic", -3, "21.5342"),
        Term("Earlier raider groups", action.group - 1),
        Term("Three ships", int(action.three_ships)),
        Term("Air range results", researched(game, "air-range", action.enemy)),
        Term("The U.S. is at war with Germany", int(atlantic and game.at_war("usa", "germany"))),
        Term("From Singapore", int(action.singapore and action.ocean == "indian")),
        capped("CVEs", action.cves // (6 if atlantic else 3), 4, "21.5342"),
        Term("Codebreaking", -edge, "48.61B"),
    ]
    modifier = min(game.add_up("modifier", "Die modifier", "21.5342", terms), MOST_DICE)

    def words(die: int) -> str:
        return f"engaged by {counted(die + modifier, 'ship')}" if die + modifier > 0 else "the raiders escape"

    ships = max(game.resolve("Raiders", 1, words, modifier) + modifier, 0)
    faces = game.roll(ships, "Ships that engage")
    for face, count in sorted(Counter(faces).items()):
        game.say(f"{count} of: {PURSUERS[face - 1]}{', or else a lesser ship' if face > 1 else ''}")
    return faces


def hunt_raiders(game: Play, action: HuntRaiders) -> None:
    if alliance_of(action.power) != "axis":
        game.forbid("not-a-raider", "Only Axis ships raid.", "21.531A")
    engage(game, "sea", action.power, action.enemy)
    game.say(f"{NAMES[action.enemy]} hunts raider group {action.group} of {NAMES[action.power]}")
    ships = len(roll_for_pursuers(game, action))
    lead_with(game, f"Engaged by {counted(ships, 'ship')}" if ships else "The raiders escape")


def forms(game: Campaign) -> Iterator[Form]:
    waiting = opponents(game, "sea", defending=True)
    yield form(InterceptAtSea, "Intercept", "22.2", **asking(waiting, {"activities": ACTIVITIES}))
    yield form(SearchAtSea, "Search", "22.45", **asking(waiting, {"tactical": EDGE_LABELS}))
    if game.now.part == "axis":
        asked = opponents(game, "sea", movers_attack=True)
        ocean = "pacific" if asked["defaults"].get("power") == "japan" else "atlantic"
        without = ["singapore"] * (not game.at_war("japan", "britain"))
        without += ["card_elsewhere"] * (not raider_card_unused(game))
        yield form(HuntRaiders, "Hunt raiders", "21.534", without=without, **asking(asked, {}, ocean=ocean))


def sheet(game: Campaign) -> Iterator[SheetSection]:
    note = (
        "Roll to intercept here. A battle or a raid is then fought on the Naval battles sheet; "
        "these forms make one roll of it and record nothing."
    )
    yield SheetSection("Single rolls", note=note)


CHAPTER = Chapter(
    "naval-contact",
    "Finding ships",
    "21.53, 22",
    actions={InterceptAtSea: intercept, SearchAtSea: search, HuntRaiders: hunt_raiders},
    forms=forms,
    sheet=sheet,
)
