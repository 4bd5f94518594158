"""Naming a diplomatic target, its roll, and each country's status (49.4 to 49.7)."""

from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import GameTurn, Year
from games.awaw.campaign import Campaign
from games.awaw.chapter import Order, Rolls, SecretOrder
from games.awaw.chapters.economy.common import by_hand
from games.awaw.chapters.research.dps import require_diplomatic_phase, reveal_dps, shown_dps
from games.awaw.chapters.research.projects import AXIS, RUSSIA, WEST
from games.awaw.chapters.research.records import Modifier, cooperating, own_dps, unseen, within
from games.awaw.chapters.research.spies import operation_terms, remove, rings_in, sign
from games.awaw.chapters.research.tables import Checklist, loaded, ticked
from games.awaw.chapters.research.targets import AXIS_SPHERE, COUNTRIES, REACTIONS, target_name
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, Faction
from games.awaw.records import Kept
from games.awaw.working import Term, added
from games.core.values import Id, Value

Status = Literal["neutral", "economic-interest", "hex-control", "associated", "allied", "conquered"]
Targets = Annotated[tuple[Id, ...], Meta(max_length=10)]


class Country(Value, frozen=True, omit_defaults=True):
    """`roller` has named it and is yet to roll. While `unsettled`, the roll's effect is awaited."""

    status: Status = "neutral"
    side: Faction | None = None
    result: Modifier | None = None
    permanent: bool = False
    named_in: Year | None = None
    axis_may_follow: bool = False  # 49.431B
    roller: Faction | None = None
    unsettled: bool = False


class Countries(Kept, frozen=True):
    """`named` is the last turn in which each faction named targets."""

    key = "countries"

    countries: Annotated[dict[Id, Country], Meta(max_length=60)] = {}
    named: dict[Faction, GameTurn] = {}


class NameDiplomaticTargets(SecretOrder, frozen=True, tag="name_diplomatic_targets"):
    """Announce this turn's targets. Everybody's DPs in them are revealed."""

    targets: Targets = ()
    reactions: Annotated[
        Targets, Meta(title="Reaction or automatic rolls", description="When 49.63 or 49.71 gives one.")
    ] = ()


class RollForDiplomacy(Order, frozen=True, tag="roll_for_diplomacy"):
    """Roll for a named target, after any subversion and covert operations."""

    target: Id
    checklist: Checklist = {}
    other: Annotated[
        Modifier, Meta(title="Other modifiers", description="From its table. Plus favors the Axis.")
    ] = 0
    rolls: Rolls | None = None


class SetCountryStatus(Order, frozen=True, tag="set_country_status"):
    """Enter the effect of a roll, or set a country by hand."""

    target: Annotated[Id, Meta(title="Country")]
    status: Status = "neutral"
    side: Annotated[Faction, Meta(title="In favor of")] | None = None
    result: (
        Annotated[Modifier, Meta(title="Result in effect", description="It may be a lesser one.")] | None
    ) = None
    permanent: Annotated[bool, Meta(title="Marked *", description="It may not be named again.")] = False


def country(game: Campaign, key: str) -> Country:
    return game.read(Countries).countries.get(key, Country())


def _put(game: Play, key: str, **changes: Any) -> None:
    record = game.read(Countries)
    game.put(replace(record, countries=record.countries | {key: replace(country(game, key), **changes)}))


def bar(game: Campaign, faction: Faction, key: str) -> tuple[str, str] | None:
    """Why a faction may not name a country for a normal roll, with the rule."""
    its, fall = country(game, key), game.standing("france").surrendered
    friendly = its.side is not None and sign(its.side) == sign(faction)
    if its.permanent or its.status == "conquered":
        return "It is conquered, or its result is permanent.", "49.435, 49.52"
    if its.named_in == game.date.year and not (faction == AXIS and its.axis_may_follow):
        return "It has been named this year.", "49.431"
    if key == "vichy-france" and (fall is None or fall.year == game.date.year):
        return "It may be named from the year after France surrenders.", "49.431C"
    if friendly and (its.status == "allied" or (its.side != faction and its.status != "neutral")):
        return "It is a friendly minor ally, or favors your partner.", "49.432, 49.433"
    if faction == RUSSIA and key in ("finland", "rumania", "sweden", "yugoslavia") and not cooperating(game):
        return "Russia needs war with Germany, or RGT of 50.", "49.434, 49.44"
    if not own_dps(game, faction).dps.get(key) and not (faction == AXIS and key in AXIS_SPHERE):
        return "You have no DPs in it.", "49.423"
    return None


def reactions(faction: Faction) -> tuple[str, ...]:
    return ("rumania",) if faction == RUSSIA else REACTIONS.get(faction, ())


def name_targets(game: Play, action: NameDiplomaticTargets) -> None:
    faction = action.faction
    names = {key: target_name(game, COUNTRIES, key) for key in (*action.targets, *action.reactions)}
    if not names:
        game.refuse("nothing-entered", "Choose a target.", "49.41")
    require_diplomatic_phase(game, faction)
    if action.targets and game.read(Countries).named.get(faction) == game.date:
        game.forbid("targets-named", "A turn's targets are all named at once.", "49.422")
    if len({key for key in action.targets if faction != AXIS or key not in AXIS_SPHERE}) > 1:
        game.forbid("one-target", "One target may be named each turn.", "49.41")
    for key, name in names.items():
        if country(game, key).roller:
            game.refuse("roll-open", f"{name} has been named, and awaits its roll.", "49.425")
        if key in action.reactions and key not in reactions(faction):
            game.forbid("no-reaction", f"You have no reaction roll for {name}.", "49.62")
    with unseen(game, action):
        for key in action.targets:
            if barred := bar(game, faction, key):
                game.forbid("target-barred", f"{names[key]}: {barred[0]}", barred[1])
    game.say(f"{FACTION_NAMES[faction]}: diplomacy in {', '.join(names.values())}")
    for key in names:
        reveal_dps(game, key)
        _put(game, key, roller=faction)
        if key in action.targets:
            follow = faction != AXIS and key in AXIS_SPHERE and not game.at_war("russia", "germany")
            _put(game, key, named_in=game.date.year, axis_may_follow=follow)
            record = game.read(Countries)
            game.put(replace(record, named=record.named | {faction: game.date}))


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
    ]


def roll_for_diplomacy(game: Play, action: RollForDiplomacy) -> None:
    key, table = action.target, loaded(game, action.target)
    name, roller = target_name(game, COUNTRIES, key), country(game, key).roller
    if roller is None:
        game.refuse("not-named", f"Name {name} as a target first.", "49.425")
    terms = [*modifiers(game, key, roller), *ticked(game, key, action.checklist)]
    terms.append(Term("Other modifiers", action.other, "49.4265"))
    net = game.figure(added("diplomatic-modifier", "Net modifier", "49.426", terms))
    game.odds(name, table.chances(die + net for die in range(1, 7)))
    (die,) = game.roll(1, f"Diplomacy in {name}")
    row = table.result(die + net)
    game.say(f"{name}: {die} {net:+} makes {die + net}" + (f", {row.label}" if row else ""))
    _put(game, key, roller=None, unsettled=True, result=within(die + net), permanent=bool(row and row.final))


def set_status(game: Play, action: SetCountryStatus) -> None:
    key, side = action.target, None if action.status == "neutral" else action.side
    name = target_name(game, COUNTRIES, key)
    if action.status != "neutral" and side is None:
        game.refuse("side-needed", "Say which faction it favors.", "49.51")
    if not country(game, key).unsettled and action.status != "conquered":
        by_hand(game)
    game.say(f"{name}: {action.status.replace('-', ' ')}" + (f" ({FACTION_NAMES[side]})" if side else ""))
    if side and action.status not in ("neutral", "economic-interest"):
        before = country(game, key)
        held = before.side == side and before.status != "economic-interest"
        if not held and (
            lost := [ring.key for ring in rings_in(game, key) if sign(ring.owner) != sign(side)]
        ):
            remove(game, *lost)
            game.say("Enemy spy rings there are eliminated (46.51C)")
    changes = {"status": action.status, "result": action.result, "permanent": action.permanent}
    _put(game, key, **changes, side=side, unsettled=False)
