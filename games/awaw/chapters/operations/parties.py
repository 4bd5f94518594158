"""Whom a power may attack, a major power or a minor country, and how a form asks for the two."""

from collections.abc import Container
from typing import Annotated, Any

from msgspec.structs import replace

from games.awaw.campaign import Campaign
from games.awaw.chapter import SheetSection
from games.awaw.chapters.combat.fronts import front_choices
from games.awaw.chapters.combat.levels import Strength
from games.awaw.chapters.combat.opponents import Element, latest_minor, opponents
from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.economy.wars import MINORS, PARTIES
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, NAMES, MajorPower, alliance_of
from games.core.forms import Form, titled
from games.core.values import Id, Value

Attacker = Annotated[MajorPower, titled("Attacker")]
Defender = Annotated[Id, titled("Defender")]
# Attacks that need no declaration of war, with their rules.
UNDECLARED = {
    ("russia", "rumania"): "66.2",
    ("russia", "finland"): "67.2",
    ("britain", "vichy-france"): "77.61",
    ("usa", "vichy-france"): "77.61",
}


class AlliedFactors(Value, frozen=True):
    power: Annotated[MajorPower, titled("Ally")]
    factors: Strength


def holder(game: Campaign, minor: str) -> MajorPower | None:
    """An economic interest is no control."""
    area = game.read(Territory).areas.get(minor)
    return area.holder if area and area.share is None else None


def commander(game: Campaign, power: MajorPower, against: str) -> MajorPower:
    """The major power that plays the defender (82.52)."""
    if major := next((each for each in NAMES if each == against), None):
        return major
    if (held := holder(game, against)) and alliance_of(held) != alliance_of(power):
        return held
    if against == "communist-china":
        return "china"
    return "britain" if alliance_of(power) == "axis" else "germany"


def is_friendly(game: Campaign, power: MajorPower, minor: str) -> bool:
    held = holder(game, minor)
    return held is not None and alliance_of(held) == alliance_of(power)


def _is_hostile(game: Campaign, power: MajorPower, against: str) -> bool:
    """A minor country that an enemy controls needs no declaration (82.42)."""
    held = holder(game, against) if against in MINORS else None
    if held and is_friendly(game, power, against):
        return False
    return game.at_war(power, against) or bool(held and game.at_war(power, held))


def require_enemies(game: Play, power: MajorPower, against: str) -> MajorPower:
    """Gives the defender's commander."""
    game.require_turn(power)
    if against not in PARTIES or against == power:
        game.refuse("unknown-country", "Choose another major power, or a minor country on the list.", "50.2")
    if not _is_hostile(game, power, against):
        words = f"{NAMES[power]} is not at war with {PARTIES[against]}"
        if rule := UNDECLARED.get((power, against)):
            game.warn(f"{words}, so this attack is only allowed by {rule}")
        else:
            game.forbid(
                "not-at-war", f"{words}. Declare war first.", "50.11" if against in NAMES else "82.41"
            )
    return commander(game, power, against)


def require_ally(game: Play, power: str, foe: str, ally: AlliedFactors | None, of: int) -> None:
    if ally is None:
        return
    game.require_power(ally.power)
    if ally.power == power or (power in NAMES and alliance_of(ally.power) != alliance_of(power)):
        game.refuse("not-an-ally", f"{NAMES[ally.power]} is no ally of {PARTIES[power]}.", "53.1")
    if not _is_hostile(game, ally.power, foe) and (ally.power, foe) not in UNDECLARED:
        game.forbid("not-at-war", f"{NAMES[ally.power]} is not at war with {PARTIES[foe]}.", "50.11")
    if ally.factors > of:
        game.refuse("too-many-allied", f"The ally's factors are among the {of} that fight.", "9.51")


def partners(game: Campaign, power: MajorPower) -> list[MajorPower]:
    """The rest of its alliance faction, whose units may stand with its own or be lent to it (52)."""
    faction = FACTION_OF.get(power)
    return [each for each in game.in_play() if each != power and faction and FACTION_OF.get(each) == faction]


def _newly_attacked(game: Campaign, power: str, minors: Container[str]) -> str | None:
    began = {minor: game.war_began(power, minor) for minor in MINORS if minor in minors}
    fresh = (minor for minor, date in began.items() if date and game.date.number - date.number <= 1)
    return next((minor for minor in fresh if minor != "communist-china"), None)


def asking_parties(game: Campaign, element: Element, choices: dict[str, Any]) -> dict[str, Any]:
    """The arguments of a form that has a `power`, an `against` and a `front`, with more choices."""
    asked, movers = opponents(game, element, movers_attack=True), game.moving()
    attackers, majors = asked["choices"]["power"], asked["choices"]["enemy"]
    minors = {
        minor: name
        for minor, name in MINORS.items()
        if any(_is_hostile(game, power, minor) for power in movers)
    }
    power, fought, minor = asked["defaults"].get("power"), *latest_minor(game, element)
    if minor not in minors:
        minor = None if power is None or (fought and not minor) else _newly_attacked(game, power, minors)
    border = {each: MINORS[each] for one, each in UNDECLARED if one in movers and not holder(game, each)}
    if not game.has_surrendered("france"):
        border.pop("vichy-france", None)
    return {
        "choices": {"power": attackers, "against": majors | minors | border, "front": front_choices(game)}
        | choices,
        "defaults": {"power": power, "against": minor or asked["defaults"].get("enemy")},
    }


def parties_first(asked: Form) -> Form:
    ranks = {"power": 0, "against": 1}
    return replace(asked, fields=tuple(sorted(asked.fields, key=lambda field: ranks.get(field.name, 2))))


def roll_only(note: str, *forms: Form) -> SheetSection:
    return SheetSection("Roll only", note=f"No cost or loss is posted: for {note}.", forms=forms)
