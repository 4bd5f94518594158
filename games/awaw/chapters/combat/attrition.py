"""Attrition combat (14)."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.ground import enter_combat
from games.awaw.chapters.combat.levels import Level, Strength, ctl, entered_or
from games.awaw.chapters.combat.opponents import asking, engage, opponents, warn_of_neutrality
from games.awaw.chapters.combat.tables import attrition_result
from games.awaw.chapters.combat.weather import (
    WEAKER_GROUND,
    Preparation,
    WinterZone,
    preparation,
    winter_level,
    winter_term,
    zone_choices,
)
from games.awaw.chapters.economy.offensives import attrition_barred, note_attrition
from games.awaw.chapters.economy.tallies import FRONTS, THEATERS, Front
from games.awaw.orders import Order, Rolls
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.forms import Form, form, titled
from games.core.values import Value
from games.core.words import counted
from games.core.working import Term

# The form offers the first whose powers are all in the fight.
USUAL_FRONTS: tuple[tuple[set[MajorPower], Front], ...] = (
    ({"japan", "usa"}, "pacific"),
    ({"japan", "britain"}, "southeast-asian"),
    ({"japan"}, "asian"),
    ({"russia"}, "eastern"),
    ({"italy"}, "mediterranean"),
)


class OtherAttritioners(Value, frozen=True):
    factors: Strength
    ctl: Annotated[Level, titled("CTL")] = 1
    preparation: Annotated[Preparation, titled("Winter preparation, if not the power's")] | None = None


class AttritionDefenders(Value, frozen=True):
    ctl: Annotated[Level, titled("CTL", "Of the most factors; the lower in a tie.")] | None = None
    preparation: Annotated[Preparation, titled("Winter preparation")] | None = None


InContact = Annotated[Strength, titled("Ground factors in contact")]
DefendersZone = Annotated[WinterZone, titled("Winter zone", "If the defenders are in one.")]
Others = Annotated[tuple[OtherAttritioners, ...], titled("More factors, of another CTL", max_length=8)]
Defenders = Annotated[AttritionDefenders, titled("Minor or mixed defenders")]


class RollAttrition(Order, frozen=True, tag="roll_attrition"):
    """Roll one alliance faction's attrition of one zone. No loss is posted."""

    power: Annotated[MajorPower, titled("Attacker")]
    enemy: Annotated[MajorPower, titled("Defender")]
    front: Front
    factors: InContact
    zone: DefendersZone | None = None
    others: Others = ()
    defenders: Defenders | None = None
    rolls: Rolls | None = None


class Attrition(NamedTuple):
    """With a `choice`, the attacker may take two counters instead."""

    counters: int
    hexes: int
    choice: bool

    def __str__(self) -> str:
        if not self.counters:
            return "no effect"
        words = counted(self.counters, "counter") + (
            f" and {counted(self.hexes, 'hex')}" if self.hexes else ""
        )
        return words + ", or 2 counters if the attacker prefers" * self.choice


def prevailing(groups: Iterable[tuple[int, int]]) -> int:
    """Of factors with their levels: the level that most of them have, or the lower in a tie (14.42)."""
    factors: Counter[int] = Counter()
    for count, level in groups:
        factors[level] += count
    return max(factors, key=lambda level: (factors[level], -level))


def _ctl(game: Campaign, power: MajorPower, enemy: MajorPower, effect: int) -> list[Term]:
    return [*ctl(game, power, enemy), winter_term(effect, WEAKER_GROUND, "41.924B")]


def _levels(game: Play, action: RollAttrition, defenders: AttritionDefenders) -> list[Term]:
    """The differences in CTL and in winter preparation. An entered CTL already allows for winter."""
    winter, ready = winter_level(game, action.zone), preparation(game, action.power)
    enemy_ready = preparation(game, action.enemy) if defenders.preparation is None else defenders.preparation
    own = game.add_up(
        "ctl", "Attacker's CTL", "15.81", _ctl(game, action.power, action.enemy, winter - ready)
    )
    enemy = entered_or(defenders.ctl, _ctl(game, action.enemy, action.power, winter - enemy_ready))
    ours = prevailing([(action.factors, own), *((group.factors, group.ctl) for group in action.others)])
    theirs = game.add_up("defender-ctl", "Defender's CTL", "15.81", enemy)
    others = [
        (each.factors, ready if each.preparation is None else each.preparation) for each in action.others
    ]
    warm, enemy_warm = min(prevailing([(action.factors, ready), *others]), winter), min(enemy_ready, winter)
    prepared = f"Winter preparation {warm} against {enemy_warm}, in a winter of {winter}"
    return [
        Term(f"CTL {ours} against {theirs}", ours - theirs, "14.42B"),
        Term(prepared, warm - enemy_warm, "14.42C"),
    ]


def attrition(game: Play, action: RollAttrition, against: str, name: str) -> Attrition:
    """`against` is the enemy, or a minor country that it commands."""
    game.require_power(action.power)
    front, defenders = FRONTS[action.front], action.defenders or AttritionDefenders()
    factors = action.factors + sum(group.factors for group in action.others)
    game.say(f"{NAMES[action.power]} attritions {name} with {counted(factors, 'factor')}, {front} front")
    if attrition_barred(game, action.power, action.front):
        game.forbid("attrition-barred", f"Offensives on the {front} front have reached 15 BRPs.", "9.61")
    terms = [
        Term("Each ten factors over 61", max(factors - 61, 0) // 10, "14.42A"),
        *_levels(game, action, defenders),
    ]
    modifier = game.add_up("modifier", "Die modifier", "14.42", terms)
    enter_combat(game, action.power)
    engage(game, "land", action.power, action.enemy, against)
    note_attrition(game, action.power, action.front)

    def result(die: int) -> Attrition:
        counters, hexes = attrition_result(factors, die + modifier, action.front in THEATERS["pacific"])
        return Attrition(counters, hexes, attrition_result(factors, die + modifier, False) == (1, 1))

    rolled = result(game.resolve("Attrition", 1, lambda die: str(result(die)), modifier))
    game.headline(f"Attrition: {name} loses {rolled}" if rolled.counters else "Attrition: no effect")
    return rolled


def roll_attrition(game: Play, action: RollAttrition) -> None:
    warn_of_neutrality(game, action.power)
    attrition(game, action, action.enemy, NAMES[action.enemy])


def roll_form(game: Campaign) -> Form:
    zones, asked = zone_choices(game), opponents(game, "land", movers_attack=True)
    pair = set(asked["defaults"].values())
    front = next((front for powers, front in USUAL_FRONTS if powers <= pair), "western")
    asked = asking(asked, {"front": FRONTS, "zone": zones}, front=front)
    return form(
        RollAttrition, "Roll on the Attrition Table", "14.4", without=() if zones else ("zone",), **asked
    )
