"""France's colonies after its surrender (58.53), and Western Allied attacks on Vichy's (77.6)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapter import SheetRow, SheetSection
from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.economy.territory import transfer
from games.awaw.chapters.research.countries import OtherModifiers, country, modifiers
from games.awaw.chapters.research.dps import reveal_dps
from games.awaw.chapters.research.projects import AXIS, WEST
from games.awaw.chapters.research.reactions import earn_reaction
from games.awaw.chapters.research.spies import use_operations
from games.awaw.chapters.research.tables import Checklist, asking_checklist, ticked
from games.awaw.chapters.surrender.records import resistance
from games.awaw.orders import Order, Rolls
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.forms import Form, form
from games.core.records import Record
from games.core.values import Value
from games.core.working import Term

VICHY = "vichy-france"
ColonyId = Literal["lebanon-syria", "morocco", "algeria", "tunisia"]
Fate = Literal[
    "free", "vichy", "independent", "captured", "attacked", "capitulated", "disintegrated", "resists"
]
COLONY_NAMES: dict[ColonyId, str] = {
    "lebanon-syria": "Lebanon-Syria",
    "morocco": "Morocco",
    "algeria": "Algeria",
    "tunisia": "Tunisia",
}
# For each die, the highest modified roll on which a colony becomes Free French (58.531D, E).
FREE_FRENCH_ON: dict[str, dict[ColonyId, int]] = {
    "Lebanon-Syria": {"lebanon-syria": 3},
    "North Africa": {"morocco": 3, "algeria": 2, "tunisia": 1},
}
FATES: dict[Fate, str] = {
    "free": "Free French",
    "vichy": "Vichy",
    "independent": "Independent",
    "captured": "Captured earlier",
    "attacked": "Under attack",
    "capitulated": "Capitulates",
    "disintegrated": "Disintegrates",
    "resists": "Resists",
}
UNITS: dict[Fate, str] = {  # 77.62C
    "capitulated": "become Free French",
    "disintegrated": "are eliminated for good",
    "resists": "fight for Germany",
}


class Colony(Value, frozen=True):
    fate: Fate
    attacked: GameTurn | None = None


class FrenchColonies(Record, frozen=True):
    """Empty in a game that opens after France's surrender."""

    key = "french-colonies"

    colonies: dict[ColonyId, Colony] = {}


class AttackVichyColonies(Order, frozen=True, tag="attack_vichy_colonies"):
    """The Western Allies attack. The DPs in Vichy France are revealed."""

    colonies: Annotated[tuple[ColonyId, ...], Meta(min_length=1, max_length=4)]


class RollForVichyColony(Order, frozen=True, tag="roll_for_vichy_colony"):
    """Roll for an attacked colony's resistance, after any covert operations."""

    colony: ColonyId
    checklist: Checklist = {}
    other: OtherModifiers = 0
    rolls: Rolls | None = None


def put_colony(game: Play, key: ColonyId, colony: Colony) -> None:
    game.merge(FrenchColonies, colonies={key: colony})


def _fate(game: Campaign, key: ColonyId) -> Fate | None:
    colony = game.read(FrenchColonies).colonies.get(key)
    return colony.fate if colony else None


def under_attack(game: Campaign) -> list[ColonyId]:
    return [key for key in COLONY_NAMES if _fate(game, key) == "attacked"]


def _vichy_colonies(game: Campaign) -> dict[ColonyId, str]:
    """Where the surrender was not settled here, any that Britain and the U.S. do not hold."""
    if not game.has_surrendered("france") or resistance(game, "france").unsettled:
        return {}
    taken = [key for key, area in game.read(Territory).areas.items() if area.holder in ("britain", "usa")]
    vichy = (key for key in COLONY_NAMES if _fate(game, key) in (None, "vichy"))
    return {key: COLONY_NAMES[key] for key in vichy if key not in taken}


def _has_taken_sides(game: Campaign) -> bool:
    return country(game, VICHY).status in ("associated", "allied", "conquered")


def attack_colonies(game: Play, action: AttackVichyColonies) -> None:
    keys = [key for key in COLONY_NAMES if key in action.colonies]
    if game.now.part != "allies":
        game.forbid("not-allied-turn", "The Western Allies attack in their own player turn.", "77.62A")
    if _has_taken_sides(game):
        game.forbid("vichy-at-war", "Colonies roll only while Vichy France is neutral.", "77.61")
    for key in keys:
        if key not in _vichy_colonies(game):
            game.forbid("not-vichy", f"{COLONY_NAMES[key]} is not Vichy's, or has been attacked.", "77.62")
    game.say(f"The Western Allies attack {', '.join(COLONY_NAMES[key] for key in keys)}")
    reveal_dps(game, VICHY, (AXIS, WEST))
    for key in keys:
        put_colony(game, key, Colony("attacked", game.date))
    earn_reaction(game, AXIS, [VICHY], "77.63")


def fate_when_attacked(total: int) -> Fate:
    """77.62C."""
    return "capitulated" if total <= 2 else "disintegrated" if total <= 4 else "resists"


def roll_for_colony(game: Play, action: RollForVichyColony) -> None:
    key, name = action.colony, COLONY_NAMES[action.colony]
    if key not in under_attack(game):
        game.refuse("not-attacked", f"Enter the attack on {name} first.", "77.62A")
    terms = [*modifiers(game, VICHY, WEST), *ticked(game, VICHY, action.checklist)]
    terms.append(Term("Other modifiers", action.other, "77.62B"))
    net = game.add_up("colony-modifier", "Net modifier", "77.62B", terms)
    game.show_odds(name, 1, lambda die: FATES[fate_when_attacked(die + net)])
    (die,) = game.roll(1, f"Resistance in {name}")
    fate = fate_when_attacked(die + net)
    holders: dict[Fate, MajorPower] = {
        "capitulated": "usa" if game.at_war("usa", "germany") else "britain",
        "resists": "germany",
    }
    holder = holders.get(fate)
    game.say(f"{name} {FATES[fate].lower()}: {die} {net:+} makes {die + net}")
    game.say(f"Its units {UNITS[fate]}, and its hexes go to {NAMES[holder] if holder else 'nobody'} (77.62C)")
    put_colony(game, key, Colony(fate, game.read(FrenchColonies).colonies[key].attacked))
    use_operations(game, VICHY)
    area = game.read(Territory).areas.get(key)
    if area and area.holder != holder and holder in (None, *game.setup.options.powers):
        transfer(game, [key], holder)


def vichy_modifiers(game: Campaign, target: str) -> Iterator[Term]:
    if target != VICHY:
        return
    if game.has_surrendered("france") and (level := resistance(game, "france").level):
        yield Term(f"French surrender level of {level}", 1 if level > 0 else -1, "77.72")
    for key, colony in game.read(FrenchColonies).colonies.items():
        if colony.attacked == game.date.after(-1):
            yield Term(f"{COLONY_NAMES[key]} was attacked last turn", 2, "49.633")


def roll_forms(game: Campaign) -> Iterator[Form]:
    hint = "Vichy France's diplomatic modifiers apply. First let everybody play any covert operation."
    for key in under_attack(game):
        title, asked = f"Roll for resistance in {COLONY_NAMES[key]}", asking_checklist(game, VICHY)
        yield form(RollForVichyColony, title, "77.62", hint=hint, fixed={"colony": key}, **asked)


def section(game: Campaign) -> Iterator[SheetSection]:
    colonies, targets = game.read(FrenchColonies).colonies, _vichy_colonies(game)
    rows = tuple(
        SheetRow(name, (FATES[its.fate],), f"Attacked in {its.attacked}" if its.attacked else None)
        for key, name in COLONY_NAMES.items()
        if (its := colonies.get(key))
    )
    attack = form(AttackVichyColonies, "Attack Vichy colonies", "77.6", choices={"colonies": targets})
    forms = (attack,) if targets and game.now.part == "allies" and not _has_taken_sides(game) else ()
    if rows or forms:
        yield SheetSection("French colonies", rows, ("Status",), forms=forms)
