"""Working out a resistance level, or France's surrender level, as an Allied player turn ends (54.12)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec.structs import asdict

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.areas import Territory
from games.awaw.chapters.sequence import reach
from games.awaw.chapters.surrender import terms as surrenders
from games.awaw.chapters.surrender.checklists import CHECKLISTS, CHINESE_RESULTS, CUMULATIVE, naval_ratio
from games.awaw.chapters.surrender.records import (
    Counts,
    Level,
    OtherDps,
    Ticks,
    atomic_attacks,
    bounded,
    dp_level,
    resistance,
)
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, FACTIONS, NAMES, MajorPower, alliance_of
from games.awaw.records import Standings, WarHistory, war_key
from games.core.forms import Form, form, titled
from games.core.working import Term, Working, added, total

WITH_DP_LEVEL = ("germany", "italy", "britain", "russia")  # 54.21
WEST = FACTIONS["western-allies"]


class CheckResistance(Order, frozen=True, tag="check_resistance"):
    """Work out a resistance level, and carry out what follows from it. For France, this is its surrender."""

    power: Literal["germany", "italy", "japan", "britain", "france", "russia", "china"]
    ticks: Ticks = ()
    counts: Counts = {}
    other_dps: OtherDps = 0


class SetResistance(Order, frozen=True, tag="set_resistance"):
    """Set a power's resistance by hand. It changes no war and no territory."""

    power: MajorPower
    level: Level | None = None
    cumulative: Annotated[Level, titled("Cumulative modifiers so far")] | None = None
    lowest: Annotated[Level, titled("Lowest level, or surrender level")] | None = None
    surrendered: Annotated[GameTurn, titled("Surrendered in")] | None = None


def _listed_terms(action: CheckResistance) -> dict[str, Term]:
    table = CHECKLISTS[action.power]
    terms = {key: Term(tick.label, tick.value) for key, tick in table.ticks.items() if key in action.ticks}
    for key, count in table.counts.items():
        number = action.counts.get(key, 0)
        terms[key] = Term(f"{count.label}: {number}", count.value(number))
    return terms


def _italian_entry(game: Campaign) -> Iterator[Term]:
    wars, declarers = game.read(Standings).wars, game.read(WarHistory).declarers
    keys = [key for power in WEST if (key := war_key("italy", power)) in wars and key in declarers]
    if first := min(keys, key=lambda key: wars[key].number, default=None):
        if declarers[first] == "italy":
            yield Term(f"Italy declared war in {wars[first].year}", min(1940 - wars[first].year, 0), "56.12B")
        else:
            yield Term("The Western Allies declared war", 2, "56.12A")


def _british_terms(game: Campaign, action: CheckResistance) -> Iterator[Term]:
    allied, axis = action.counts.get("allied-navy", 0), action.counts.get("axis-navy", 0)
    yield Term(f"Naval factors, {allied} to {axis}", naval_ratio(allied, axis), "59.22F")
    for power in ("france", "usa", "russia"):
        at_war = game.at_war(power, "germany") or game.at_war(power, "italy")
        yield Term(f"{NAMES[power]} is at war with the European Axis", int(at_war))
    if not game.at_war("usa", "germany"):
        usat = game.tension("usat")
        yield Term(f"USAT of {usat}", (usat >= 30) + (usat >= 40))


def _kept_terms(game: Campaign, action: CheckResistance) -> Iterator[Term]:
    """What the other sheets already know."""
    if action.power == "germany":
        level = 0 if game.standing("italy").surrendered else resistance(game, "italy").level or 0
        yield Term("Italy's last resistance level", max(level, 0))
    elif action.power == "italy":
        yield from _italian_entry(game)
    elif action.power == "britain":
        yield from _british_terms(game, action)
    elif action.power == "russia":
        yield Term("Western Allies at war with Germany", sum(game.at_war(p, "germany") for p in WEST))
    elif action.power == "france":
        turns = game.date.number - GameTurn("summer", 1940).number
        yield Term(f"Surrender in {game.date}", -2 * max(min(turns, 2), -1), "58.21D")


def _japanese_running_total(game: Play, terms: dict[str, Term]) -> Term:
    """Takes the cumulative modifiers out of `terms`. A second check in a turn replaces the first."""
    cumulative = {key: terms.pop(key) for key in CUMULATIVE if key in terms}
    chinese = resistance(game, "china").level or 0
    cumulative["china"] = Term("Chinese resistance of -3 or lower", int(chinese <= -3))
    if not game.have_fought("japan", "usa"):
        cumulative = {}
    elif game.war_began("japan", "usa") == game.date:  # 57.14A
        cumulative = {key: cumulative[key] for key in ("eliminated", "china")}
    gain = game.add_up("japan-this-turn", "This turn's cumulative modifiers", "57.14", cumulative.values())
    by_turn = resistance(game, "japan").by_turn | {str(game.date): bounded(gain)}
    resistance.change(game, "japan", by_turn=by_turn)
    return Term("Cumulative modifiers of all turns", sum(by_turn.values()), "57.14")


def _check_answers(game: Play, action: CheckResistance) -> None:
    power, table = action.power, CHECKLISTS[action.power]
    game.require_power(power)
    if unknown := {*action.ticks} - table.ticks.keys() | action.counts.keys() - table.counts.keys():
        game.refuse("unknown-modifier", f"{NAMES[power]}'s table has no line {min(unknown)!r}.", table.rule)
    if game.standing(power).surrendered and power != "britain":
        game.refuse("surrendered", f"{NAMES[power]} has surrendered.", "54.31")
    if game.now.part != "allies":
        game.forbid("not-allied-turn", "Resistance is checked as the Allied player turn ends.", "54.12")
    if power == "france" and "paris" not in action.ticks and game.date.number < GameTurn("fall", 1940).number:
        game.forbid("too-early", "While it holds Paris, France may surrender from Fall 1940.", "58.11B")


def check_resistance(game: Play, action: CheckResistance) -> None:
    power, listed = action.power, _listed_terms(action)
    _check_answers(game, action)
    label = "Before DPs, the surrender level" if power == "france" else f"{NAMES[power]}'s resistance level"
    reach(game, "end-of-turn")
    terms = [*_kept_terms(game, action)]
    if power in WITH_DP_LEVEL:
        terms.insert(0, Term("DP level", game.figure(dp_level(game, power, action.other_dps)), "54.23"))
    if power == "japan":
        terms.append(_japanese_running_total(game, listed))
    working = added("resistance", label, CHECKLISTS[power].rule, [*terms, *listed.values()])
    level = bounded(game.figure(working))
    game.headline(f"{label} is {level}")
    answers = {"ticks": action.ticks, "counts": action.counts, "other_dps": action.other_dps}
    shown = Working(working.id, label, level, working.rule, working.terms)
    resistance.change(game, power, level=level, date=game.date, working=shown, **answers)
    _follow(game, action, level)
    surrenders.announce_allied_defeat(game)


def _follow(game: Play, action: CheckResistance, level: int) -> None:
    power = action.power
    if power == "china":
        for step, effect in CHINESE_RESULTS.items():
            if level <= step < 0 or 0 < step <= level:
                game.say(f"{effect} (61.11)")
    elif power == "russia":
        surrenders.weaken_russia(game, level)
    elif power == "britain":
        resistance.change(game, power, unsettled=level <= 0)
        if level <= 0:
            game.headline("Britain offers to surrender (59.12)")
    elif (
        power == "france" or "collapse" in action.ticks or (level <= 0 and (power != "italy" or action.ticks))
    ):
        game.headline(f"{NAMES[power]} surrenders in {game.date}")
        surrenders.surrender(game, power)


def set_resistance(game: Play, action: SetResistance) -> None:
    power, its = action.power, resistance(game, action.power)
    game.require_power(power)
    game.by_hand()
    game.say(f"{NAMES[power]}: resistance set by hand")
    by_turn = its.by_turn
    if action.cumulative is not None:
        earlier = by_turn.get("Earlier", 0) + action.cumulative - sum(by_turn.values())
        by_turn = by_turn | {"Earlier": bounded(earlier)}
    lowest = its.lowest if action.lowest is None else action.lowest
    resistance.change(
        game, power, level=action.level, working=None, by_turn=by_turn, lowest=lowest, unsettled=False
    )
    game.stand(power, surrendered=action.surrendered)


def known_ticks(game: Campaign, power: MajorPower) -> list[str]:
    """From the territory list where it can tell, and otherwise as last answered."""
    areas, last, ticks = game.read(Territory).areas, resistance(game, power), []
    for key, tick in CHECKLISTS[power].ticks.items():
        if tick.held_by and key in areas:
            holder = areas[key].holder
            holds = holder is not None and alliance_of(holder) == tick.held_by
        elif key == "cooperation":
            holds = total(game.terms("anglo-french", "britain")) >= 7
        else:
            holds = key in last.ticks or (key == "berchtesgaden" and last.date is None)
        if holds:
            ticks.append(key)
    return ticks


def known_counts(game: Campaign, power: MajorPower) -> dict[str, int]:
    counts = {"islands": 4, "fleet": 42} | resistance(game, power).counts  # 57.14E, 58.21C
    counts["eliminated"] = 0
    counts["ics"] = sum(
        area.kind == "ic" and area.holder == power for area in game.read(Territory).areas.values()
    )
    effects = ("air", "naval", "army", "construction")
    counts["oil"] = sum(bool(game.terms("oil-effect", f"{FACTION_OF.get(power)}:{arm}")) for arm in effects)
    counts["transports"] = total(game.terms("transport-level", "atlantic"))  # 59.22D
    counts["atomic"] = max(counts.get("atomic", 0), atomic_attacks(game, power))
    counts["firestorms"] = total(game.terms("firestorms", power))
    return {key: counts.get(key, 0) for key in CHECKLISTS[power].counts}


def check_form(game: Campaign, power: MajorPower) -> Form:
    table = CHECKLISTS[power]
    hints = {"germany": "Check Italy first.", "france": "The DPs in France are revealed and added next."}
    return form(
        CheckResistance,
        "France surrenders" if power == "france" else f"Check {NAMES[power]}'s resistance",
        table.rule,
        hint=hints.get(power, "Compare what is filled in with the board."),
        fixed={"power": power},
        choices={
            "ticks": {key: tick.label for key, tick in table.ticks.items()},
            "counts": {key: count.label for key, count in table.counts.items()},
        },
        defaults={
            "ticks": known_ticks(game, power),
            "counts": known_counts(game, power),
            "other_dps": resistance(game, power).other_dps,
        },
        without=[*(() if table.counts else ("counts",)), *(() if power in WITH_DP_LEVEL else ("other_dps",))],
    )


def set_form(game: Campaign, power: MajorPower) -> Form:
    its, fell = resistance(game, power), game.standing(power).surrendered
    now = asdict(its) | {"cumulative": sum(its.by_turn.values()), "surrendered": fell}
    without = ["cumulative"] * (power != "japan") + ["lowest"] * (power not in ("britain", "russia"))
    return form(SetResistance, "Set by hand", "54", fixed={"power": power}, defaults=now, without=without)
