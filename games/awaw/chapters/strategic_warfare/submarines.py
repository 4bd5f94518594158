"""Submarine warfare (24.64, 25)."""

from collections.abc import Callable, Iterator
from typing import Annotated, Literal, NamedTuple

from games.awaw.calendar import UNTIL_COMBAT, GameTurn, Season
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.combat.levels import fuelled_naval_drm, naval_drm, oil_effect
from games.awaw.chapters.economy.areas import all_areas
from games.awaw.chapters.forces.stocks import eliminate, stock
from games.awaw.chapters.research.countries import Countries, Country
from games.awaw.chapters.sequence import reach
from games.awaw.chapters.strategic_warfare.setbacks import settled
from games.awaw.chapters.strategic_warfare.table import Modifier, SwCombat, fight, sw_result
from games.awaw.chapters.strategic_warfare.transports import OCEANS, Ocean, afloat, box, owner, strike
from games.awaw.orders import Factors, Few, Order, Rolls
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, MajorPower, alliance_of
from games.awaw.records import WarHistory, war_key
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.values import Id, Value
from games.core.words import counted
from games.core.working import Term, Working, added, total

Waters = Literal["atlantic", "indian-germany", "indian-japan", "pacific-japan", "pacific-usa"]
Bases = Annotated[tuple[Id, ...], titled("Bases held and in supply", max_length=4)]


class Patrol(NamedTuple):
    """`bases` gives each one's words and modifier."""

    name: str
    power: MajorPower
    enemy: MajorPower
    ocean: Ocean
    bases: dict[str, tuple[str, int]]


PATROLS: dict[Waters, Patrol] = {  # 25.723, 25.725, 25.811, 25.92
    "atlantic": Patrol(
        "Germany in the Atlantic",
        "germany",
        "britain",
        "atlantic",
        {
            "france": ("Brest, Lorient, St. Nazaire or La Rochelle", 2),
            "iberia": ("La Coruna, Vigo, Lisbon or Cadiz", 1),
            "gibraltar": ("Gibraltar", 1),
            "ireland": ("A result of 7 or more for Ireland", 1),
        },
    ),
    "indian-germany": Patrol("Germany in the Indian Ocean", "germany", "britain", "indian", {}),
    "indian-japan": Patrol(
        "Japan in the Indian Ocean", "japan", "britain", "indian", {"colombo": ("Colombo", 1)}
    ),
    "pacific-japan": Patrol(
        "Japan in the Pacific",
        "japan",
        "usa",
        "pacific",
        {"ports": ("Townsville, Noumea, Suva or Hawaii", 1)},
    ),
    "pacific-usa": Patrol("The U.S. in the Pacific", "usa", "japan", "japan", {"manila": ("Manila", 2)}),
}
# The first turn of each step up in a limit of one (25.13).
_STEPS: dict[Waters, tuple[tuple[Season, int], ...]] = {
    "atlantic": (("winter", 1939), ("fall", 1940), ("spring", 1941), ("fall", 1941), ("spring", 1942)),
    "pacific-usa": (("spring", 1943), ("fall", 1943), ("spring", 1944), ("fall", 1944), ("spring", 1945)),
}


class Sortie(Value, frozen=True):
    """The latest combat in some waters, whose forces the next form offers again.

    The sheets showed `listed_asw` and `listed_bases` then. What has changed on them since is offered too.
    """

    date: GameTurn
    submarines: Few
    asw: Few
    cves: Few
    bases: Bases
    listed_asw: Factors | None = None
    listed_bases: Bases = ()


class Sorties(Record, frozen=True):
    """`cves` were last entered for each SW box, here or for a raid."""

    key = "submarine-sorties"

    latest: dict[Waters, Sortie] = {}
    cves: dict[Ocean, Few] = {}


class WageSubmarineWarfare(Order, frozen=True, tag="wage_submarine_warfare"):
    """SW combat in one SW box. Real dice, two each: submarines, ASW, advanced submarines."""

    waters: Waters
    submarines: Few
    asw: Annotated[Few, titled("Defending ASW")]
    cves: Annotated[Few, titled("Defending CVEs")] = 0
    bases: Bases = ()
    advanced: Annotated[Few, titled("Advanced submarines")] = 0
    other: Annotated[
        Modifier, titled("Other modifiers", "Announced research and cards played are counted already.")
    ] = 0
    rolls: Rolls | None = None


def limit(date: GameTurn, waters: Waters) -> Working:
    if steps := _STEPS.get(waters):
        most = 1 + sum(date.number >= GameTurn(*step).number for step in steps)
        most += max(date.number - GameTurn("summer", 1942).number, 0) * (waters == "atlantic")
    else:
        most = max(min(date.year, 1946) - (1940 if waters == "indian-germany" else 1941), 1)
    terms = (Term(f"The limit for {date}", most),)
    return Working("submarine-limit", "Submarines that may take part", most, "25.13", terms)


def research(game: Campaign, topic: str, power: MajorPower) -> int:
    return total(game.terms(topic, power))


def _american_war(game: Campaign) -> Iterator[Term]:
    """The first Axis combat phase follows at once unless the U.S. declared the war."""
    key = war_key("germany", "usa")
    if since := game.war_began("germany", "usa"):
        history = game.read(WarHistory)
        first = since.after(history.declarers.get(key) == "usa")
        yield Term("Germany and the U.S. are at war", 1, "25.66A")
        if key not in history.peaces and 0 <= (turns := game.date.number - first.number) < 2:
            yield Term("The first turns of that war", 2 - turns, "25.66B")


def _drm(game: Campaign, power: MajorPower) -> int:
    """Western Allied units in an SW box need no oil (33.4715E)."""
    return total((fuelled_naval_drm if FACTION_OF[power] == "western-allies" else naval_drm)(game, power))


def modifier(game: Campaign, action: WageSubmarineWarfare) -> Working:
    patrol = PATROLS[action.waters]
    power, enemy = patrol.power, patrol.enemy
    attack, defense = _drm(game, power) + (power == "germany"), _drm(game, enemy)
    cards = total(game.terms("codebreaking", f"{power}:{'usa' if power == 'japan' else enemy}"))
    terms = [
        Term(f"Naval Nationality DRMs, {attack} against {defense}", attack - defense, "25.621"),
        Term("Torpedoes", research(game, "torpedoes", power) + (power == "japan"), "25.622"),
        Term("ASW research", -research(game, "asw", enemy), "25.622"),
        Term("Air range", research(game, "air-range", power) - research(game, "air-range", enemy), "25.623"),
        Term("CVEs", -min(action.cves // (6 if patrol.ocean == "atlantic" else 3), 4), "25.64"),
        *(Term(*base, "25.65") for key, base in patrol.bases.items() if key in action.bases),
        *(_american_war(game) if action.waters == "atlantic" else ()),
        Term("Codebreaking", cards, "25.67"),
        Term("Other modifiers", action.other),
    ]
    return added("sw-modifier", "Net modifier for the submarines", "25.6", terms)


def _sortie(game: Campaign, waters: Waters) -> Sortie | None:
    """This turn's."""
    latest = game.read(Sorties).latest.get(waters)
    return latest if latest and latest.date == game.date else None


def escort_carriers(game: Campaign, ocean: Ocean) -> int:
    kept = game.read(Sorties)
    sorties = (sortie for waters, sortie in sorted(kept.latest.items()) if PATROLS[waters].ocean == ocean)
    return kept.cves.get(ocean, next((sortie.cves for sortie in sorties), 0))


def note_escort_carriers(game: Play, ocean: Ocean, cves: int) -> None:
    game.merge(Sorties, cves={ocean: cves})


def _listed_asw(game: Campaign, waters: Waters) -> int:
    """All that is built, in a side's main SW box. The American one waits for a USAT of 25 (25.32)."""
    built = stock(game, owner(PATROLS[waters].ocean), "asw").built
    if waters != "atlantic":
        return built * (waters == "pacific-usa")
    return max(built - (not game.have_fought("germany", "usa") and game.tension("usat") < 25), 0)


def _listed_bases(game: Campaign, waters: Waters) -> tuple[str, ...]:
    """Those that the other sheets show to be held."""
    areas, ireland = all_areas(game), game.read(Countries).countries.get("eire", Country())

    def axis_holds(key: str) -> bool:
        area = areas.get(key)
        return bool(area and area.holder and alliance_of(area.holder) == "axis" and area.share is None)

    held = {
        "france": game.has_surrendered("france"),
        "iberia": axis_holds("spain") or axis_holds("portugal"),
        "gibraltar": axis_holds("gibraltar"),
        "ireland": (ireland.result or 0) >= 7,
        "manila": not axis_holds("philippines"),
    }
    return tuple(key for key in PATROLS[waters].bases if held.get(key))


def _usual_forces(game: Campaign, waters: Waters) -> WageSubmarineWarfare:
    patrol, last = PATROLS[waters], game.read(Sorties).latest.get(waters)
    asw, bases, most = _listed_asw(game, waters), {*_listed_bases(game, waters)}, _room(game, waters)
    if last:
        asw = last.asw + (0 if last.listed_asw is None else asw - last.listed_asw)
        bases = ({*last.bases} | (bases - {*last.listed_bases})) - ({*last.listed_bases} - bases)
    advanced = min(stock(game, "germany", "advanced-submarine").built, most) * (waters == "atlantic")
    return WageSubmarineWarfare(
        waters,
        min(stock(game, patrol.power, "submarine").built, most - advanced),
        max(min(asw, 99), 0),
        escort_carriers(game, patrol.ocean),
        tuple(key for key in patrol.bases if key in bases),
        advanced,
    )


def _used_elsewhere(game: Campaign, waters: Waters) -> int:
    """Japan's limit covers both its oceans."""
    both: tuple[Waters, ...] = ("indian-japan", "pacific-japan") if PATROLS[waters].power == "japan" else ()
    return sum(sortie.submarines for each in both if each != waters and (sortie := _sortie(game, each)))


def _room(game: Campaign, waters: Waters) -> int:
    return max(min(int(limit(game.date, waters).value) - _used_elsewhere(game, waters), 99), 0)


def _check(game: Play, action: WageSubmarineWarfare) -> None:
    patrol = PATROLS[action.waters]
    game.require_turn(patrol.power)
    if not action.submarines + action.advanced:
        game.prompt("nothing-entered", "Give the submarines that attack.", "25.41")
    if not set(action.bases) <= patrol.bases.keys() or (action.advanced and patrol.power != "germany"):
        game.refuse("not-in-these-waters", f"{patrol.name} has no such bases or submarines.", "25.6")
    if not game.at_war(patrol.power, patrol.enemy):
        game.forbid("not-at-war", f"{patrol.name}: these powers are not at war.", "25.13")
    if _sortie(game, action.waters):
        game.forbid("already-fought", f"{patrol.name}: this turn's combat has been fought.", "24.12")
    if patrol.power != "usa" and oil_effect(game, patrol.power, "naval", patrol.enemy):
        game.forbid("oil-effect", "The naval oil effect rules out submarine warfare.", "33.61B")
    used = _used_elsewhere(game, action.waters)
    if action.submarines + action.advanced + used > (most := game.figure(limit(game.date, action.waters))):
        game.forbid("submarine-limit", f"{patrol.name}: the limit is {most - used} this turn.", "25.13")


def _sink(game: Play, ocean: Ocean, result: tuple[int, int], sunk: int) -> int:
    """Gives the losses before the slash that found no transport."""
    first = min(result[0], sunk)
    return strike(game, ocean, first, result[1], sunk - first)


def _sink_escorts(game: Play, action: WageSubmarineWarfare, losses: int) -> None:
    """24.631A."""
    ocean, asw = PATROLS[action.waters].ocean, min(losses, action.asw)
    cves = min(losses - asw, action.cves)
    eliminate(game, owner(ocean), {"asw": asw})
    note_escort_carriers(game, ocean, action.cves - cves)
    if asw + cves:
        game.say(f"With no transports left, {asw} ASW and {counted(cves, 'CVE')} are sunk (24.631A)")


def wage_submarine_warfare(game: Play, action: WageSubmarineWarfare) -> None:
    patrol = PATROLS[action.waters]
    _check(game, action)
    game.say(
        f"{patrol.name}: {counted(action.submarines + action.advanced, 'submarine')} against {action.asw} ASW"
    )
    reach(game, "combat")
    listed = _listed_asw(game, action.waters), _listed_bases(game, action.waters)
    sortie = Sortie(game.date, action.submarines, action.asw, action.cves, action.bases, *listed)
    game.merge(Sorties, latest={action.waters: sortie})
    before, lost, spared = box(game, patrol.ocean), 0, 0
    if action.submarines:
        there = afloat(game, patrol.ocean)
        shown: dict[str, Callable[[SwCombat], int]] = {
            "Transports sunk": lambda c: min(total(c.hits(1, "24.64")), there),
            "Submarines sunk": lambda c: c.lost,
        }
        combat = fight(game, action.submarines, action.asw, game.figure(modifier(game, action)), shown)
        sunk = settled(game, added("transports-sunk", "Transports sunk", "24.64", combat.hits(1, "24.64")))
        terms = [Term(f"The defender's result of {combat.defense}", combat.lost)]
        lost = settled(game, added("submarines-sunk", "Submarines sunk", "24.631B", terms))
        game.say(f"Submarines: {lost} sunk, {combat.through} through to the convoys")
        eliminate(game, patrol.power, {"submarine": lost})
        spared += _sink(game, patrol.ocean, combat.attack, sunk)
    if action.advanced:
        result = sw_result(3 * action.advanced, sum(game.roll(2, "the advanced submarines' roll")))
        terms = [Term(f"A result of {result}", result.eliminated), Term("One for each", action.advanced)]
        sunk = settled(game, added("advanced-sunk", "Sunk by advanced submarines", "25.73", terms))
        spared += _sink(game, patrol.ocean, result, sunk)
    _sink_escorts(game, action, spared)
    after = box(game, patrol.ocean)
    sunk, damaged = after.sunk - before.sunk, max(after.damaged - before.damaged, 0)
    transports = f"{counted(sunk, 'transport')} sunk" + (f", {damaged} damaged" if damaged else "")
    submarines = f"; {counted(lost, 'submarine')} lost" if lost else ""
    game.headline(f"{OCEANS[patrol.ocean]}: {transports}{submarines}")


def _form(game: Campaign, waters: Waters) -> Form:
    patrol, usual, most = PATROLS[waters], _usual_forces(game, waters), _room(game, waters)
    may_be_advanced = patrol.power == "germany" and game.date.year >= 1943
    return form(
        WageSubmarineWarfare,
        patrol.name,
        "25",
        hint=f"At most {counted(most, 'submarine')} this turn.",
        fixed={"waters": waters},
        choices={"bases": {key: f"{words} (+{value})" for key, (words, value) in patrol.bases.items()}},
        defaults={name: getattr(usual, name) for name in ("submarines", "asw", "cves", "bases", "advanced")},
        without=["bases"] * (not patrol.bases) + ["advanced"] * (not may_be_advanced),
        folded=["cves", "bases", "other"],
        remembered=[],
    )


def _open(game: Campaign) -> list[Waters]:
    unfought = ((waters, patrol) for waters, patrol in PATROLS.items() if not _sortie(game, waters))
    return [key for key, p in unfought if p.power in game.moving() and game.at_war(p.power, p.enemy)]


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = []
    for waters, patrol in PATROLS.items():
        if patrol.power in game.in_play():
            most, last = limit(game.date, waters), game.read(Sorties).latest.get(waters)
            forces, detail = _usual_forces(game, waters), None
            if last:
                detail = f"{last.date}: {counted(last.submarines, 'submarine')} against {last.asw} ASW"
            net, forms = modifier(game, forces), (_form(game, waters),)
            cells = (str(most.value), f"{net.value:+}")
            rows.append(SheetRow(patrol.name, cells, detail, (most, net), forms, patrol.power))
    note = (
        "The modifier is for the bases and CVEs that the form offers. Japan's limit covers both its oceans."
    )
    yield SheetSection(str(game.date), tuple(rows), ("Limit", "Modifier"), note)


def reminders(game: Campaign) -> Iterator[Reminder]:
    for waters in _open(game) if game.now.phase in UNTIL_COMBAT else ():
        if waters in ("atlantic", "pacific-usa") or waters in game.read(Sorties).latest:
            yield Reminder(f"Submarine warfare: {PATROLS[waters].name}", "24.611", _form(game, waters))


CHAPTER = Chapter(
    "submarines",
    "Submarine warfare",
    "24, 25",
    records=(Sorties,),
    actions={WageSubmarineWarfare: wage_submarine_warfare},
    forms=lambda game: [_form(game, waters) for waters in _open(game)],
    sheet=sheet,
    reminders=reminders,
)
