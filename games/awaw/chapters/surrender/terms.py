"""What follows from a surrender: peace, territory, colonies and forces (55 to 60)."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated

from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.economy.territory import transfer
from games.awaw.chapters.economy.wars import make_peace
from games.awaw.chapters.research.dps import reveal_dps
from games.awaw.chapters.research.spies import operation_terms, use_operations
from games.awaw.chapters.surrender import remnants
from games.awaw.chapters.surrender.colonies import (
    COLONY_NAMES,
    FATES,
    FREE_FRENCH_ON,
    Colony,
    Fate,
    put_colony,
)
from games.awaw.chapters.surrender.records import bounded, has_fallen, resistance
from games.awaw.orders import Order, Rolls
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.awaw.records import Standings
from games.core.forms import Form, form, titled
from games.core.words import counted
from games.core.working import Term, total

MUST_ACCEPT = -10  # 59.23


class SettleFrenchSurrender(Order, frozen=True, tag="settle_french_surrender"):
    """After any covert operations. One die for Lebanon-Syria, then one for North Africa."""

    vichy: Annotated[bool, titled("The Axis establishes Vichy France")] = False
    rolls: Rolls | None = None


class SettleItalianSurrender(Order, frozen=True, tag="settle_italian_surrender"):
    """After any covert operations, share out Italy's forces."""


class AnswerBritishOffer(Order, frozen=True, tag="answer_british_offer"):
    """Germany's answer to an offer of surrender."""

    accept: Annotated[bool, titled("Germany accepts")] = False
    indemnity: Annotated[int, titled("Concession points as indemnity", "10 BRPs each.", ge=0, le=3)] = 0


def _pass_on(game: Play, power: MajorPower | None, keys: Iterable[str], to: MajorPower | None) -> None:
    """Those of the areas that `power` holds."""
    areas = game.read(Territory).areas
    if held := [key for key in keys if key in areas and areas[key].holder == power]:
        transfer(game, held, to)


def _end_wars(game: Play, power: MajorPower) -> None:
    for key in game.read(Standings).wars:
        one, _, other = key.partition(":")
        if power in (one, other):
            make_peace(game, one, other)


def surrender(game: Play, power: MajorPower) -> None:
    """Of any power but Britain. France's and Italy's go on to be settled."""
    game.stand(power, surrendered=game.date)
    _end_wars(game, power)
    areas = game.read(Territory).areas
    if power == "italy":
        _pass_on(game, power, ("rome", "milan", "genoa"), None if has_fallen(game, "germany") else "germany")
    if power == "japan":
        _pass_on(game, power, ("vladivostok", "irkutsk"), "russia")
    if power != "france":
        _pass_on(game, power, areas, None)
    if power == "germany" and "italy" in game.setup.options.powers and not has_fallen(game, "italy"):
        game.say("Italy surrenders with it (56.13)")
        surrender(game, "italy")
    if power in ("france", "italy") and not has_fallen(game, "germany"):
        dps = reveal_dps(game, power, ("european-axis", "western-allies"))
        level = (resistance(game, power).level or 0) + dps["european-axis"] - dps["western-allies"]
        game.say(f"With DPs the surrender level is {level}, before covert operations and its limit")
        resistance.change(game, power, level=bounded(level), working=None, unsettled=True)


def _surrender_level(game: Play, power: MajorPower, limit: int, rule: str) -> int:
    if not resistance(game, power).unsettled:
        game.refuse("nothing-to-settle", f"No surrender of {NAMES[power]} awaits its terms.", rule)
    terms = [Term("Modifiers and DPs", resistance(game, power).level or 0), *operation_terms(game, power)]
    terms.append(Term(f"At most {limit} either way", bounded(total(terms), limit) - total(terms)))
    level = bounded(game.add_up("surrender-level", "Surrender level", rule, terms), limit)
    game.say(f"{NAMES[power]}'s surrender level is {level}")
    return level


def _settled(game: Play, power: MajorPower, level: int, outcome: list[str]) -> None:
    for line in outcome:
        game.say(line)
    use_operations(game, power)
    resistance.change(game, power, level=level, unsettled=False, outcome=tuple(outcome))


def settle_italy(game: Play, action: SettleItalianSurrender) -> None:
    level = _surrender_level(game, "italy", 2, "56.31")
    german, american = (remnants.ITALIAN.get(each, remnants.Forces()) for each in (level, -level))
    folgore = f"the Folgore, {german}" if any(german) else "the Folgore alone"
    _settled(game, "italy", level, [f"To Germany: {folgore}", f"To the U.S.: {american}"])


def _roll_for_colonies(game: Play, modifier: int, otherwise: Fate) -> None:
    for region, colonies in FREE_FRENCH_ON.items():
        freed = ([key for key, most in colonies.items() if die + modifier <= most] for die in range(1, 7))
        ways = Counter(", ".join(COLONY_NAMES[key] for key in keys) or "None" for keys in freed)
        game.odds(f"Free French in {region}", {names: Fraction(n, 6) for names, n in ways.items()})
    areas, dice = game.read(Territory).areas, game.roll(2, ", then ".join(FREE_FRENCH_ON))
    for colonies, die in zip(FREE_FRENCH_ON.values(), dice, strict=True):
        for key, most in colonies.items():
            fate: Fate = "free" if die + modifier <= most else otherwise
            if key in areas and areas[key].holder != "france":  # 58.533, 58.534
                fate = "free" if areas[key].holder == "britain" else "captured"
            game.say(f"{COLONY_NAMES[key]}: {FATES[fate]}")
            put_colony(game, key, Colony(fate))
            _pass_on(game, "france", [key], "britain" if fate == "free" else None)


def settle_france(game: Play, action: SettleFrenchSurrender) -> None:
    level, american = _surrender_level(game, "france", 3, "58.21"), game.at_war("usa", "germany")
    if action.vichy and american:
        game.forbid("no-vichy", "There is no Vichy France once the U.S. is at war with Germany.", "58.31")
    terms = [Term("Surrender level", level), Term("Vichy France", 3 * action.vichy)]
    modifier = game.add_up("colonies", "Modifier for the colonies", "58.531A", terms)
    _roll_for_colonies(game, modifier, "vichy" if action.vichy else "independent")
    cities = [key for key in ("paris", "lyon", "marseilles") if not action.vichy or key == "paris"]
    _pass_on(game, "france", cities, "britain" if american else "germany")
    _pass_on(game, "france", ("lyon", "marseilles"), None)
    _pass_on(game, None, ["france-as-a-conquest"], "germany")
    table = remnants.FREE_FRENCH_WITH_VICHY if action.vichy else remnants.FREE_FRENCH_WITHOUT_VICHY
    outcome = [f"Free French forces: {table[level]}"]
    if action.vichy:
        outcome.append(f"Vichy forces: {remnants.VICHY[level]}")
    _settled(game, "france", level, outcome)
    game.say("Move France's minor countries, conquests and Indochina on the territory sheet (58.51, 58.52)")


def offer_form(game: Campaign) -> Form:
    level = max(resistance(game, "britain").level or 0, MUST_ACCEPT)
    points = _concession_points(game, level)
    return form(
        AnswerBritishOffer,
        "Answer Britain's offer",
        "59.23",
        hint=f"A surrender at level {level} gives Germany {counted(points, 'concession point')}.",
        defaults={"accept": level == MUST_ACCEPT},
        without=() if points else ("indemnity",),
    )


def _concession_points(game: Campaign, level: int) -> int:
    return 0 if game.at_war("usa", "germany") else -2 * level


def answer_offer(game: Play, action: AnswerBritishOffer) -> None:
    its = resistance(game, "britain")
    if not its.unsettled or its.level is None:
        game.refuse("nothing-to-settle", "Britain is not offering to surrender.", "59.12")
    level = max(its.level, MUST_ACCEPT)
    if not action.accept:
        if level == MUST_ACCEPT:
            game.forbid("must-accept", "Germany must accept at a resistance level of -10.", "59.23")
        game.say("Germany rejects Britain's offer to surrender")
        resistance.change(game, "britain", unsettled=False)
        return
    peace = not game.at_war("usa", "germany")
    points = _concession_points(game, level)
    if action.indemnity > points:
        game.forbid("too-few-concessions", f"Germany has {points} concession points.", "59.65")
    game.say(f"Britain surrenders in {game.date}, at a level of {level}")
    game.stand("britain", surrendered=game.date)
    resistance.change(game, "britain", lowest=level)
    outcome = [
        f"Removed: {-2 * level} AAF, {-4 * level} BRPs of ground units or NAS, {-10 * level} naval factors"
    ]
    if peace:
        for enemy in ("germany", "italy"):
            make_peace(game, "britain", enemy)
        outcome.append(f"Concession points for territory: {max(points - action.indemnity, 0)} (59.65)")
    game.post("britain", -10 * action.indemnity, "indemnity", "Indemnity to Germany", "59.67")
    game.post("germany", 10 * action.indemnity, "indemnity", "Indemnity from Britain", "59.67")
    _settled(game, "britain", level, outcome)
    announce_allied_defeat(game)


def weaken_russia(game: Play, level: int) -> None:
    lowest = resistance(game, "russia").lowest
    if level <= 0:
        game.say("Russia chooses: its ICs do not grow next turn, or it gives up an isolated IC (60.21)")
    if level < lowest:
        terms = [Term(f"20 for each level from {lowest} down to {level}", 20 * (lowest - level), "60.32")]
        brps = game.add_up("units-removed", "BRPs of Russian units removed", "60.31", terms)
        game.say(
            f"Russia removes {counted(brps, 'BRP')} of units: in each 20, one AAF, "
            "one armor unit and infantry"
        )
        resistance.change(game, "russia", lowest=level)


def allies_defeated(game: Campaign) -> bool:
    allied: tuple[MajorPower, ...] = ("france", "britain", "russia")
    axis_stands = not has_fallen(game, "germany") and not has_fallen(game, "japan")
    return axis_stands and all(has_fallen(game, power) for power in allied)


def announce_allied_defeat(game: Play) -> None:
    if allies_defeated(game):
        game.say("France, Britain and Russia have fallen: a decisive Axis victory (62.91)")
