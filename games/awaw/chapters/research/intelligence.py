"""Spending held intelligence results: spy rings, counter-intelligence, covert operations, subversion."""

from collections.abc import Iterator
from typing import Annotated, get_args

from msgspec.structs import replace

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.research.countries import country
from games.awaw.chapters.research.dps import reveal_dps
from games.awaw.chapters.research.production import announcement_forms
from games.awaw.chapters.research.projects import AXIS, IN_EUROPE, JAPAN, RESEARCH, RUSSIA, WEST, Category
from games.awaw.chapters.research.reactions import earn_reaction
from games.awaw.chapters.research.records import (
    IN_THE_OPEN,
    Laboratory,
    Modifier,
    cooperating,
    held_subversions,
    known,
    may_allocate,
    progress,
    put_progress,
    secret_form,
    within,
)
from games.awaw.chapters.research.spies import (
    Agents,
    Operation,
    SpyRing,
    disclose_code_names,
    is_subverted,
    put_ring,
    remove,
    rings_in,
    sign,
)
from games.awaw.chapters.research.targets import (
    BALKANS,
    COUNTRIES,
    COVERT_TARGETS,
    RUSSIAN_TARGETS,
    target_name,
)
from games.awaw.chapters.tensions.levels import change_tension
from games.awaw.chapters.tensions.tracks import recorded
from games.awaw.notices import Entering
from games.awaw.orders import Order, SecretOrder
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, Faction, alliance_of
from games.core.forms import Form, form, titled
from games.core.values import Id

HARBOR_ATTACK = "harbor-attack"
RESEARCH_PLACES: dict[str, tuple[Faction, Category]] = {
    f"{faction}-{category}": (faction, category)
    for faction in FACTION_NAMES
    for category in get_args(Category)
    if (faction, category) != (RUSSIA, "naval")
}
ADJECTIVES: dict[Faction, str] = {AXIS: "Axis", JAPAN: "Japanese", WEST: "Western Allied", RUSSIA: "Russian"}
PLACES = {key: f"{ADJECTIVES[f]} {c} research" for key, (f, c) in RESEARCH_PLACES.items()} | COUNTRIES


class PlaceSpyRing(SecretOrder, frozen=True, tag="place_spy_ring"):
    """Spend an espionage result. At set-up, none is needed."""

    place: Annotated[Id, titled("Where")]


class RemoveSpyRing(Order, frozen=True, tag="remove_spy_ring"):
    """Remove a spy ring by hand."""

    ring: Id


class UseCounterIntelligence(SecretOrder, frozen=True, tag="use_counter_intelligence"):
    """Eliminate a spy ring, negate a covert operation, or oppose a harbor attack."""

    against: Id


class PlayCovertOperation(SecretOrder, frozen=True, tag="play_covert_operation"):
    """Shift a diplomatic roll, USAT or a surrender level by one."""

    target: Id


class PlaySubversion(SecretOrder, frozen=True, tag="play_subversion"):
    """Apply Russia's subversion result to a named target."""

    target: Id
    result: Annotated[Modifier, titled("Result to use", "If not the highest in hand.")] | None = None


def _spend(game: Play, action: SecretOrder, key: str) -> None:
    with game.unseen(action):
        held = progress(game, action.faction, key).results
        if not held:
            game.forbid("no-result", f"You hold no {RESEARCH[key].name.lower()} result.", "41.81E")
        put_progress(game, action.faction, key, results=max(held - 1, 0))
        if game.now.part == "research":
            put_progress(game, action.faction, key, spent=game.date)


def _may_reach(game: Campaign, faction: Faction, target: str) -> bool:
    """For work in diplomacy (45.52, 46.32, 47.51)."""
    return faction != JAPAN and (faction != RUSSIA or target in RUSSIAN_TARGETS or cooperating(game))


def _ring(game: Campaign, owner: Faction, place: str) -> SpyRing:
    target, category = RESEARCH_PLACES.get(place, (place, None))
    return SpyRing(owner, target, game.date, category)


def _places(game: Campaign, faction: Faction) -> dict[str, str]:
    enemies = [other for other in game.factions_in_game() if sign(other) != sign(faction)]
    return {
        key: name
        for key, name in PLACES.items()
        if _ring(game, faction, key).key not in game.read(Agents).rings
        and (RESEARCH_PLACES[key][0] in enemies if key in RESEARCH_PLACES else _may_reach(game, faction, key))
    }


def _described(ring: SpyRing) -> str:
    place = f"{ring.target}-{ring.category}" if ring.category else ring.target
    return f"{ADJECTIVES[ring.owner]} spy ring in {PLACES.get(place, place)}"


def _has_placed(game: Campaign, faction: Faction) -> bool:
    """A faction that is yet to allocate its DPs shows them when it does."""
    last = known(game, faction).dps_placed
    return last == game.date.year or not may_allocate(game, last)


def place_ring(game: Play, action: PlaceSpyRing) -> None:
    faction, place = action.faction, action.place
    if place not in _places(game, faction):
        game.refuse("no-place", "You have a spy ring there, or may not place one there.", "46.31")
    if game.now.part not in ("setup", "research"):
        game.forbid(
            "not-research-phase", "A spy ring is placed in the research phase that gains it.", "46.21"
        )
    if game.now.part != "setup":
        _spend(game, action, "espionage")
    ring = _ring(game, faction, place)
    game.say(_described(ring))
    put_ring(game, ring)
    if game.now.part == "setup":
        put_ring(game, replace(ring, placed=game.date.after(-1)))
    if place in RESEARCH_PLACES:
        target = RESEARCH_PLACES[place][0]
        disclose_code_names(game, target, game.umpire(Laboratory, target))
        return
    enemies = tuple(each for each in IN_EUROPE if sign(each) != sign(faction) and _has_placed(game, each))
    if enemies:
        reveal_dps(game, place, enemies)
    if rivals := [other for other in rings_in(game, place) if sign(other.owner) != sign(faction)]:
        remove(game, ring.key, rivals[0].key)
        game.say("It and the enemy's ring there eliminate each other (46.51B)")


def remove_ring(game: Play, action: RemoveSpyRing) -> None:
    if not (ring := game.read(Agents).rings.get(action.ring)):
        game.refuse("unknown-ring", "There is no such spy ring.", "46.5")
    game.by_hand()
    game.say(f"Removed: {_described(ring)}")
    remove(game, action.ring)


def _threats(game: Campaign, faction: Faction) -> dict[str, str]:
    agents = game.read(Agents)
    threats = {
        key: f"Covert operation in {COVERT_TARGETS.get(each.target)}"
        for key, each in agents.operations.items()
        if each.covert and sign(each.owner) != sign(faction) and _may_reach(game, faction, each.target)
    }
    for key, ring in agents.rings.items():
        if sign(ring.owner) != sign(faction) and (ring.category or faction != JAPAN):
            threats[key] = _described(ring)
    return threats | {HARBOR_ATTACK: "A harbor attack"}


def _enemy_turn(game: Campaign, faction: Faction) -> bool:
    return game.now.phase is not None and game.now.part != alliance_of(faction)


def _timely_threats(game: Campaign, faction: Faction) -> dict[str, str]:
    """45.31."""
    timely = dict.fromkeys(game.read(Agents).rings, game.now.part == "research")
    timely[HARBOR_ATTACK] = _enemy_turn(game, faction)
    return {key: name for key, name in _threats(game, faction).items() if timely.get(key, True)}


def use_counter_intelligence(game: Play, action: UseCounterIntelligence) -> None:
    threats, agents = _threats(game, action.faction), game.read(Agents)
    if action.against not in threats:
        game.refuse("nothing-to-counter", "You cannot use counter-intelligence against that.", "45.5")
    if action.against in agents.rings and game.now.part != "research":
        game.forbid("not-research-phase", "Spy rings are eliminated as a research phase ends.", "45.31A")
    if action.against == HARBOR_ATTACK and not _enemy_turn(game, action.faction):
        game.forbid("not-enemy-turn", "A harbor attack is opposed in the enemy's player turn.", "45.31C")
    _spend(game, action, "counter-intelligence")
    game.say(f"{FACTION_NAMES[action.faction]}: counter-intelligence. {threats[action.against]} is countered")
    if operation := agents.operations.get(action.against):
        game.put(replace(agents, negated=agents.negated | {operation.key: operation}))
        if operation.target == "usat":
            change_tension(game, "usat", operation.modifier, "a covert operation is negated", "47.41")
    if (ring := agents.rings.get(action.against)) and ring.category and game.now.part == "research":
        game.put(replace(agents, countered={ring.key: ring} | agents.countered))
    remove(game, action.against)


def _covert_targets(game: Campaign, faction: Faction) -> dict[str, str]:
    usat, agents = "usat" in recorded(game) and game.now.phase is not None, game.read(Agents)
    taken = [
        each.target
        for each in (agents.operations | agents.negated).values()
        if each.covert
        and (each.owner == faction or (each.modifier == sign(faction) and not cooperating(game)))
    ]
    return {
        key: name
        for key, name in COVERT_TARGETS.items()
        if (usat if key == "usat" else country(game, key).roller or game.terms("covert-target", key))
        and key not in taken
        and _may_reach(game, faction, key)
    }


def _operate(game: Play, operation: Operation) -> None:
    game.merge(Agents, operations={operation.key: operation})


def play_covert_operation(game: Play, action: PlayCovertOperation) -> None:
    faction, name = action.faction, target_name(game, COVERT_TARGETS, action.target)
    if action.target not in _covert_targets(game, faction):
        game.forbid("no-covert-target", f"You may not use a covert operation in {name} now.", "47.3")
    _spend(game, action, "covert-operations")
    game.say(f"{FACTION_NAMES[faction]}: a covert operation in {name}")
    _operate(game, Operation(faction, action.target, sign(faction)))
    if action.target == "usat":
        change_tension(game, "usat", -sign(faction), "a covert operation", "47.21B")


def _subvertible(game: Campaign) -> dict[str, str]:
    named = (key for key in BALKANS if country(game, key).roller in (AXIS, RUSSIA))
    return {key: COUNTRIES[key] for key in named if not is_subverted(game, key)}


def _may_subvert(game: Campaign, target: str) -> bool:
    neutral = country(game, target).status not in ("associated", "allied")
    return game.have_fought("russia", "germany") or (neutral and game.tension("rgt") >= 15)


def play_subversion(game: Play, action: PlaySubversion) -> None:
    if action.faction != RUSSIA or action.target not in _subvertible(game):
        message = "Russia subverts a Balkan country that it or the Axis has named, once for each roll."
        game.refuse("no-subversion", message, "44.24")
    if not _may_subvert(game, action.target):
        game.forbid(
            "subversion-barred", "Before its war, Russia needs RGT of 15 and a neutral target.", "63.51A"
        )
    held = list(held_subversions(progress(game, RUSSIA, "subversion")))
    result = max(held, default=0) if action.result is None else action.result
    if result in held:
        held.remove(result)
    elif held:
        game.refuse("no-such-result", f"Your subversion results are {', '.join(map(str, held))}.", "44.24E")
    _spend(game, action, "subversion")
    put_progress(game, RUSSIA, "subversion", held=tuple(held), best=max(held, default=0))
    modifier = -min(max(result - 2, 1), 5)
    game.say(f"Russia subverts {COUNTRIES[action.target]}: {modifier}")
    country.change(game, action.target, subversions=within(country(game, action.target).subversions + 1))
    earn_reaction(game, AXIS, (key for key in BALKANS if key != action.target), "49.634")
    _operate(game, Operation(RUSSIA, action.target, modifier, covert=False))


def end_operations(game: Play, notice: Entering) -> None:
    agents = game.read(Agents)
    if notice.whole_turn and agents != Agents(agents.rings):
        game.put(Agents(agents.rings))


def _held(game: Campaign, faction: Faction) -> Iterator[tuple[Form, bool]]:
    """A form for each result that can be used, and whether the moment calls for it."""
    threats, covert = _timely_threats(game, faction), _covert_targets(game, faction)
    balkans = {key: name for key, name in _subvertible(game).items() if _may_subvert(game, key)}
    uses: list[tuple[str, type[SecretOrder], str, str, dict[str, str], bool]] = [
        ("espionage", PlaceSpyRing, "Place a spy ring", "46.2", _places(game, faction), True),
        ("counter-intelligence", UseCounterIntelligence, "Use counter-intelligence", "45", threats,
         bool(threats.keys() - {HARBOR_ATTACK})),
        ("covert-operations", PlayCovertOperation, "Play a covert operation", "47", covert,
         bool(covert.keys() - {"usat"})),
        ("subversion", PlaySubversion, "Subvert a country", "44.24", balkans, True),
    ]  # fmt: skip
    for key, action, title, rule, choices, now in uses:
        held = progress(game, faction, key).results
        if choices and (held or (key, game.now.part) == ("espionage", "setup")):
            offered = dict.fromkeys(("place", "against", "target"), choices)
            alike = key == "subversion" and len({*held_subversions(progress(game, faction, key))}) < 2
            only = dict.fromkeys(offered, next(iter(choices))) if len(choices) == 1 else {}
            its = secret_form(
                game,
                faction,
                action,
                title,
                rule,
                hint=IN_THE_OPEN,
                choices=offered,
                defaults=only,
                without=["result"] * alike,
            )
            yield its, bool(held and now)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    for faction in game.own_factions():
        rows = [
            SheetRow(project.name, (str(progress(game, faction, key).results),))
            for key, project in RESEARCH.items()
            if project.results == "disposable" and faction in project.factions
        ]
        yield SheetSection(f"{FACTION_NAMES[faction]}: results", tuple(rows), ("In hand",), secret_of=faction)
    rows = [
        SheetRow(
            _described(ring),
            detail=", ".join(ring.code_names) or None,
            forms=(form(RemoveSpyRing, "Remove by hand", "46.5", fixed={"ring": key}),),
        )
        for key, ring in game.read(Agents).rings.items()
    ]
    yield SheetSection("Spy rings", tuple(rows), note=None if rows else "None has been placed.")
    rows = [
        SheetRow(
            COVERT_TARGETS.get(each.target, each.target),
            (f"{-each.modifier if each.target == 'usat' else each.modifier:+}",),
            f"{ADJECTIVES[each.owner]} {'covert operation' if each.covert else 'subversion'}",
        )
        for each in game.read(Agents).operations.values()
    ]
    if rows:
        yield SheetSection("In play this turn", tuple(rows), ("Modifier",))


def _revelations(game: Campaign) -> dict[tuple[Faction, str], tuple[bool, str]]:
    """Whether each of the results that may not stay hidden must be announced now, and the rule."""
    return {
        (WEST, "anglo-french"): (game.now.part == "allies", "44.251"),
        (AXIS, "russian-occupation"): (country(game, "ukraine").roller is not None, "44.321"),
    }


def reminders(game: Campaign) -> Iterator[Reminder]:
    for faction in game.own_factions():
        for each in (each for each, now in _held(game, faction) if now):
            due = each.fixed["type"] == "place_spy_ring" and game.now.part == "research"  # 46.21
            yield Reminder(each.title, each.rule, each, due, faction)
        for (owner, key), (now, rule) in _revelations(game).items():
            if now and owner == faction:
                for each in announcement_forms(game, faction, key):
                    yield Reminder(each.title, rule, each, True, faction)


CHAPTER = Chapter(
    "intelligence",
    "Intelligence",
    "44 to 47",
    records=(Agents,),
    actions={
        PlaceSpyRing: place_ring,
        RemoveSpyRing: remove_ring,
        UseCounterIntelligence: use_counter_intelligence,
        PlayCovertOperation: play_covert_operation,
        PlaySubversion: play_subversion,
    },
    notices={Entering: end_operations},
    forms=lambda game: [each for faction in game.own_factions() for each, _ in _held(game, faction)],
    sheet=sheet,
    reminders=reminders,
)
