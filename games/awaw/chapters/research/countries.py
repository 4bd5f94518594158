"""Naming a diplomatic target, its roll, and each country's status (49.4 to 49.7)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.awaw.calendar import GameTurn, Year
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.areas import AreaValue, Territory
from games.awaw.chapters.research.dps import require_diplomatic_phase, reveal_dps, shown_dps
from games.awaw.chapters.research.projects import AXIS, RUSSIA, WEST
from games.awaw.chapters.research.reactions import earned
from games.awaw.chapters.research.records import Modifier, cooperating, own_dps, revealed_level, within
from games.awaw.chapters.research.results import Status, post_result, status_for
from games.awaw.chapters.research.spies import (
    is_subverted,
    operation_terms,
    remove,
    rings_in,
    sign,
    use_operations,
)
from games.awaw.chapters.research.tables import Checklist, loaded, ticked
from games.awaw.chapters.research.targets import AXIS_SPHERE, BALKANS, COUNTRIES, REACTIONS, target_name
from games.awaw.chapters.tensions.levels import change_tension
from games.awaw.chapters.tensions.tracks import Step
from games.awaw.orders import Few, Order, Rolls, SecretOrder
from games.awaw.play import Items, Play
from games.awaw.powers import FACTION_NAMES, Faction
from games.core.forms import titled
from games.core.records import Record
from games.core.values import Id, Value
from games.core.working import Term

Targets = Annotated[tuple[Id, ...], Meta(max_length=10)]
OtherModifiers = Annotated[
    Modifier, titled("Other modifiers", "Any that the net modifier lacks. Plus favors the Axis.")
]
CountryValue = Annotated[AreaValue, titled("BRP value", "The mapboard's, if it associates or allies.")]
CONTROLLED = ("hex-control", "associated", "allied", "conquered")
# Up to each result, Rumania's answer to a demand for Bessarabia (66.12).
RUMANIAN_ANSWERS = {
    0: "Rumania collapses, and Russia gains Bessarabia as well as the result",
    2: "Rumania concedes Bessarabia",
    6: "Germany decides whether Rumania concedes Bessarabia or fights a border war",
    7: "Rumania fights a border war, unless the Axis takes a lesser result",
    99: "Russia backs down, unless the Axis takes a lesser result",
}


class Country(Value, frozen=True, omit_defaults=True):
    """`roller` has named it and is yet to roll. While `unsettled`, the roll's effect is awaited.

    `named_in` is the year of its last normal roll, and `last_named` the id of the player turn of its last of
    any kind. That one was a `reaction`, or Russia's demand on Rumania, or else normal.
    """

    status: Status = "neutral"
    side: Faction | None = None
    result: Modifier | None = None
    permanent: bool = False
    named_in: Year | None = None
    axis_may_follow: bool = False  # 49.431B
    roller: Faction | None = None
    unsettled: bool = False
    last_named: Id | None = None
    reaction: bool = False
    subversions: Few = 0


class Countries(Record, frozen=True):
    """`named` is the last turn in which each faction named targets."""

    key = "countries"

    countries: Annotated[dict[Id, Country], Meta(max_length=60)] = {}
    named: dict[Faction, GameTurn] = {}


class NameDiplomaticTargets(SecretOrder, frozen=True, tag="name_diplomatic_targets"):
    """Announce this turn's targets. Everybody's DPs in them are revealed."""

    targets: Targets = ()
    reactions: Annotated[Targets, titled("Reaction or automatic rolls")] = ()


class RollForDiplomacy(Order, frozen=True, tag="roll_for_diplomacy"):
    """Roll for a named target, after any subversion and covert operations."""

    target: Id
    checklist: Checklist = {}
    other: OtherModifiers = 0
    rolls: Rolls | None = None


class SetCountryStatus(Order, frozen=True, tag="set_country_status"):
    """Enter the effect of a roll, or set a country by hand."""

    target: Annotated[Id, titled("Country")]
    status: Status = "neutral"
    side: Annotated[Faction, titled("In favor of")] | None = None
    result: Annotated[Modifier, titled("Result in effect", "It may be a lesser one.")] | None = None
    permanent: Annotated[bool, titled("Permanent", "The result is marked *.")] = False
    subversions: Annotated[Few, titled("Times subverted", "For a Balkan country.")] | None = None
    with_brps: Annotated[bool, titled("Post its BRPs", "On the territory sheet.")] = False
    value: CountryValue | None = None
    usat: Annotated[Step, titled("Change in USAT", "If the table gives one.")] = 0
    rgt: Annotated[Step, titled("Change in RGT", "If the table gives one.")] = 0


country = Items[str, Country](Countries, "countries", lambda key: Country())


def _closed(game: Campaign, faction: Faction, key: str) -> tuple[str, str] | None:
    """Why a faction may make no roll of any kind for a country."""
    its = country(game, key)
    if its.permanent or its.status == "conquered":
        return "It is conquered, or its result is permanent.", "49.435, 49.52"
    if its.status == "allied" and its.side and sign(its.side) == sign(faction):
        return "It is a friendly minor ally.", "49.432"
    if its.last_named == game.now.id:
        return "It has been named in this diplomatic phase.", "49.61"
    return None


def bar(game: Campaign, faction: Faction, key: str) -> tuple[str, str] | None:
    """Why a faction may not name a country for a normal roll, with the rule."""
    its, fall = country(game, key), game.standing("france").surrendered
    if closed := _closed(game, faction, key):
        return closed
    if its.named_in == game.date.year and not (faction == AXIS and its.axis_may_follow):
        return "It has been named this year.", "49.431"
    too_soon = not game.has_surrendered("france") or (fall and fall.year == game.date.year)
    if key == "vichy-france" and too_soon:
        return "It may be named from the year after France surrenders.", "49.431C"
    if its.side and its.side != faction and sign(its.side) == sign(faction):
        return "It favors your partner.", "49.433"
    if faction == RUSSIA and key in ("finland", "rumania", "sweden", "yugoslavia") and not cooperating(game):
        return "Russia needs war with Germany, or RGT of 50.", "49.434, 49.44"
    if not own_dps(game, faction).dps.get(key) and not (faction == AXIS and key in AXIS_SPHERE):
        return "You have no DPs in it.", "49.423"
    return None


def reactions(faction: Faction) -> tuple[str, ...]:
    return ("rumania",) if faction == RUSSIA else REACTIONS.get(faction, ())


def reaction_bar(game: Campaign, faction: Faction, key: str) -> tuple[str, str] | None:
    """Only the players know whether Norway's waters were mined, so the Axis is trusted there."""
    if key not in reactions(faction):
        return "You have no reaction roll for it.", "49.62"
    if faction == RUSSIA:
        its, bessarabia = country(game, key), game.read(Territory).areas.get("bessarabia")
        if its.side == AXIS and its.status in CONTROLLED:
            return "The Axis controls its hexes.", "66.11"
        if bessarabia and bessarabia.holder == "russia":
            return "Russia has Bessarabia already.", "66.11"
    elif key not in earned(game, faction) and (faction, key) != (AXIS, "norway"):
        return "Nothing on record gives a reaction roll this turn.", "49.63"
    return _closed(game, faction, key)


def name_targets(game: Play, action: NameDiplomaticTargets) -> None:
    faction = action.faction
    names = {key: target_name(game, COUNTRIES, key) for key in (*action.targets, *action.reactions)}
    if not names:
        game.prompt("nothing-entered", "Choose a target.", "49.41")
    require_diplomatic_phase(game, faction)
    if action.targets and game.read(Countries).named.get(faction) == game.date:
        game.forbid("targets-named", "A turn's targets are all named at once.", "49.422")
    if len({key for key in action.targets if faction != AXIS or key not in AXIS_SPHERE}) > 1:
        game.forbid("one-target", "One target may be named each turn.", "49.41")
    for key, name in names.items():
        if country(game, key).roller:
            game.refuse("roll-open", f"{name} has been named, and awaits its roll.", "49.425")
        if key in action.reactions and key in action.targets:
            game.refuse("named-twice", f"{name} has one roll in a phase: choose it once.", "49.61")
        if key in action.reactions and (barred := reaction_bar(game, faction, key)):
            game.forbid("no-reaction", f"{name}: {barred[0]}", barred[1])
    with game.unseen(action):
        for key in action.targets:
            if barred := bar(game, faction, key):
                game.forbid("target-barred", f"{names[key]}: {barred[0]}", barred[1])
    game.say(f"{FACTION_NAMES[faction]}: diplomacy in {', '.join(names.values())}")
    for key in names:
        reveal_dps(game, key)
        country.change(game, key, roller=faction, last_named=game.now.id, reaction=key in action.reactions)
        if key in action.targets:
            follow = faction != AXIS and key in AXIS_SPHERE and not game.at_war("russia", "germany")
            country.change(game, key, named_in=game.date.year, axis_may_follow=follow)
            game.merge(Countries, named={faction: game.date})


def _own_modifiers(game: Campaign, key: str) -> Iterator[Term]:
    if key in BALKANS:
        uses = sum(country(game, each).subversions for each in BALKANS) - is_subverted(game, key)
        yield Term(f"Russian subversions so far: {uses}", 2 * uses, "49.634")
    if key == "ukraine":
        yield Term("Occupation policies", min(revealed_level(game, AXIS, "russian-occupation"), 3), "44.32C")
    yield from game.terms("diplomatic-modifier", key)


def modifiers(game: Campaign, key: str, roller: Faction) -> list[Term]:
    dps, spies = shown_dps(game).get(key, {}), {ring.owner for ring in rings_in(game, key)}
    allied, rings = [dps.get(WEST, 0), dps.get(RUSSIA, 0)], len(spies - {AXIS})
    if not cooperating(game):
        against, rings = max(allied), min(rings, 1)
    else:
        against = sum(allied) if roller == AXIS else dps.get(roller, 0)
    return [
        Term("Axis DPs", dps.get(AXIS, 0), "49.4261"),
        Term("Allied DPs", -against, "49.4261B"),
        Term("Axis spy ring", int(AXIS in spies), "46.411B"),
        Term("Allied spy rings", -(rings if roller == AXIS else int(roller in spies)), "46.411C"),
        *operation_terms(game, key),
        *_own_modifiers(game, key),
    ]


def waits_for(game: Campaign, key: str) -> str | None:
    """The subverted country that is rolled for before this one (49.634A)."""
    first = [each for each in BALKANS if is_subverted(game, each) and country(game, each).roller]
    return first[0] if first and key in BALKANS and key not in first else None


def roll_for_diplomacy(game: Play, action: RollForDiplomacy) -> None:
    key, table = action.target, loaded(game, action.target)
    name, roller = target_name(game, COUNTRIES, key), country(game, key).roller
    if roller is None:
        game.refuse("not-named", f"Name {name} as a target first.", "49.425")
    if first := waits_for(game, key):
        game.forbid("subverted-first", f"Roll first for {COUNTRIES[first]}, which is subverted.", "49.634A")
    terms = [*modifiers(game, key, roller), *ticked(game, key, action.checklist)]
    terms.append(Term("Other modifiers", action.other, "49.4265"))
    net = game.add_up("diplomatic-modifier", "Net modifier", "49.426", terms)
    game.odds(name, table.chances(die + net for die in range(1, 7)))
    (die,) = game.roll(1, f"Diplomacy in {name}")
    row = table.result(die + net)
    game.say(f"{name}: {die} {net:+} makes {die + net}" + (f", {row.label}" if row else ""))
    result = within(die + net)
    if roller == RUSSIA and key == "rumania" and country(game, key).reaction:
        game.say(next(f"{answer} (66.12)" for most, answer in RUMANIAN_ANSWERS.items() if result <= most))
    country.change(game, key, roller=None, unsettled=True, result=result, permanent=bool(row and row.final))
    use_operations(game, key)


def _check_lesser_result(game: Play, before: Country, status: Status) -> None:
    bound, rolled = ("associated", "allied"), before.result
    if before.unsettled and rolled is not None and before.status in bound and status not in bound:
        favorable = rolled > 4 if before.side == AXIS else rolled < 3
        if favorable and status != status_for(rolled):
            game.forbid(
                "lesser-result", "A lesser result may not end an alliance or an association.", "49.53"
            )


def set_status(game: Play, action: SetCountryStatus) -> None:
    key, side = action.target, None if action.status == "neutral" else action.side
    name = target_name(game, COUNTRIES, key)
    if action.status != "neutral" and side is None:
        game.prompt("side-needed", "Say which faction it favors.", "49.51")
    before = country(game, key)
    subversions = before.subversions if action.subversions is None else action.subversions
    if subversions and key not in BALKANS:
        game.refuse("no-subversion", f"{name} cannot be subverted.", "44.24A")
    if subversions != before.subversions or not (before.unsettled or action.status == "conquered"):
        game.by_hand()
    _check_lesser_result(game, before, action.status)
    worth = post_result(game, key, action.status, side, before.side, action.value) if action.with_brps else ""
    favored = f" ({FACTION_NAMES[side]})" if side else ""
    game.headline(f"{name}: {action.status.replace('-', ' ')}{favored}{worth}")
    result = action.result if before.unsettled else None
    if result is not None and action.status not in (before.status, "neutral", status_for(result)):
        game.warn(f"The rulebook does not give that status for a result of {result} (82.21, 84.11C)")
    change_tension(game, "usat", action.usat, f"Diplomacy in {name}")
    change_tension(game, "rgt", action.rgt, f"Diplomacy in {name}")
    if side and action.status in CONTROLLED:
        held = before.side and sign(before.side) == sign(side) and before.status in CONTROLLED
        lost = [ring.key for ring in rings_in(game, key) if sign(ring.owner) != sign(side)]
        if lost and not held:
            remove(game, *lost)
            game.say("Enemy spy rings there are eliminated (46.51C)")
    changes = {"status": action.status, "result": action.result, "permanent": action.permanent}
    country.change(game, key, **changes, side=side, unsettled=False, subversions=subversions)
