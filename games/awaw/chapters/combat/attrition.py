"""Attrition combat (14)."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated

from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.combat.ground import enter_combat
from games.awaw.chapters.combat.levels import Level, Strength, ctl, entered_or
from games.awaw.chapters.combat.opponents import asking, engage, opponents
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
from games.awaw.chapters.economy.offensives import attrition_barred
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


class RollAttrition(Order, frozen=True, tag="roll_attrition"):
    """One alliance faction's attrition of one zone."""

    power: Annotated[MajorPower, titled("Attacker")]
    enemy: Annotated[MajorPower, titled("Defender")]
    front: Front
    factors: Annotated[Strength, titled("Ground factors in contact")]
    zone: Annotated[WinterZone, titled("Winter zone", "If the defenders are in one.")] | None = None
    others: Annotated[
        tuple[OtherAttritioners, ...], titled("More factors, of another CTL", max_length=8)
    ] = ()
    defenders: Annotated[AttritionDefenders, titled("Minor or mixed defenders")] | None = None
    rolls: Rolls | None = None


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


def roll_attrition(game: Play, action: RollAttrition) -> None:
    game.require_power(action.power)
    front, defenders = FRONTS[action.front], action.defenders or AttritionDefenders()
    factors = action.factors + sum(group.factors for group in action.others)
    game.say(
        f"{NAMES[action.power]} attritions {NAMES[action.enemy]} with {counted(factors, 'factor')}, "
        f"{front} front"
    )
    if attrition_barred(game, action.power, action.front):
        game.forbid("attrition-barred", f"Offensives on the {front} front have reached 15 BRPs.", "9.61")
    terms = [
        Term("Each ten factors over 61", max(factors - 61, 0) // 10, "14.42A"),
        *_levels(game, action, defenders),
    ]
    modifier = game.add_up("modifier", "Die modifier", "14.42", terms)
    enter_combat(game, action.power)
    engage(game, "land", action.power, action.enemy)

    def words(die: int) -> str:
        counters, hexes = attrition_result(factors, die + modifier, action.front in THEATERS["pacific"])
        if attrition_result(factors, die + modifier, False) == (1, 1):
            return f"1 counter{' and 1 hex' if hexes else ''}, or 2 counters if the attacker prefers"
        if not counters:
            return "no effect"
        return counted(counters, "counter") + (f" and {counted(hexes, 'hex')}" if hexes else "")

    game.resolve("Attrition", 1, words, modifier)


def attrition_form(game: Campaign) -> Form:
    zones, asked = zone_choices(game), opponents(game, "land", movers_attack=True)
    pair = set(asked["defaults"].values())
    front = next((front for powers, front in USUAL_FRONTS if powers <= pair), "western")
    asked = asking(asked, {"front": FRONTS, "zone": zones}, front=front)
    return form(RollAttrition, "Attrition", "14.4", without=() if zones else ("zone",), **asked)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    rows = tuple(
        SheetRow(f"{NAMES[power]}, {name} front", power=power)
        for power in game.moving()
        for front, name in FRONTS.items()
        if attrition_barred(game, power, front)
    )
    yield SheetSection("Barred by offensives", rows, note=None if rows else "No front is barred (9.61).")


def reminders(game: Campaign) -> Iterator[Reminder]:
    if game.now.phase in ("movement", "combat"):
        yield Reminder("Roll attritions", "14.4", attrition_form(game))


CHAPTER = Chapter(
    "attrition",
    "Attrition",
    "14",
    actions={RollAttrition: roll_attrition},
    forms=lambda game: [attrition_form(game)],
    sheet=sheet,
    reminders=reminders,
)
