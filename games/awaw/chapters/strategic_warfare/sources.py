"""Drawing and shipping oil, and what befalls its sources (33.3, 33.43 to 33.47)."""

from typing import Annotated, Literal, NamedTuple

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.strategic_warfare.reserves import (
    CAUCASUS,
    CENTERS,
    FIFTHS,
    MAX_PLANTS,
    STORES,
    CenterId,
    Oil,
    Plants,
    ReserveId,
    center,
    counters,
    damage_center,
    market,
    output,
    reserve,
)
from games.awaw.chapters.strategic_warfare.transports import OCEANS, Ocean, box, oil_capacity, put_box
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_NAMES, Faction, alliance_of
from games.core.forms import titled
from games.core.values import Id
from games.core.words import counted

EMBARGO_TENSION = 20
Holder = Literal[Faction, "neutral"]
HOLDERS: dict[Holder, str] = dict([*FACTION_NAMES.items(), ("neutral", "Neutral")])
PERSIA: tuple[CenterId, ...] = ("abadan", "ahwaz")
# Whose each center may be, for a reserve to draw on it.
WELLS: dict[ReserveId, dict[CenterId, tuple[Faction | None, ...]]] = {
    "european-axis": {
        "ploesti": (None, "european-axis"),
        "mosul": ("european-axis",),
        **dict.fromkeys(CAUCASUS, ("european-axis",)),
    },
    "japan": {"brunei": ("japan",), "palembang": ("japan",)},
    "russia": {"mosul": ("russia",), "ploesti": ("russia",), **dict.fromkeys(CAUCASUS + PERSIA, ("russia",))},
    "india": dict.fromkeys(PERSIA, (None, "western-allies")),
    "south-africa": dict.fromkeys(PERSIA, (None, "western-allies")),
}
AMERICAN_OIL: dict[ReserveId, Ocean] = {
    "europe": "atlantic",
    "south-africa": "atlantic",
    "pearl-harbor": "pacific",
    "australia": "pacific",
    "manila": "pacific",
}
SHIPPED_FROM_WELLS: dict[ReserveId, Ocean] = {"japan": "japan", "india": "indian", "south-africa": "indian"}


class Source(NamedTuple):
    """`most` counters a turn, or None for any number, each needing a transport of `ocean`."""

    name: str
    most: int | None
    ocean: Ocean | None = None


TO_RUSSIA = {  # 33.4623
    "murmansk": Source("Allied oil by Murmansk", 2, "atlantic"),
    "persia": Source("Allied oil by Persia", 1),
    "turkey": Source("Allied oil by Turkey", 1),
    "siberia": Source("Allied oil by Siberia", 1, "pacific"),
}


class DrawOil(Order, frozen=True, tag="draw_oil"):
    """Bring oil counters into a reserve, by land or by sea."""

    reserve: ReserveId
    sources: Annotated[dict[Id, Few], titled("Counters from", max_length=20)]
    lost: Annotated[Few, titled("Lost on the way")] = 0


class CaptureOilCenter(Order, frozen=True, tag="capture_oil_center"):
    """An oil center changes hands."""

    center: CenterId
    holder: Annotated[Faction, titled("Taken by")]
    intact: Annotated[bool, titled("Without damage", "By surprise, surrender or diplomacy (33.3211).")] = (
        False
    )


class RepairOilSource(Order, frozen=True, tag="repair_oil_source"):
    """Remove this turn's one damage marker."""

    source: Literal[CenterId, "plant"]


class ImposeOilEmbargo(Order, frozen=True, tag="impose_oil_embargo"):
    """The U.S. cuts Japan off from the international market, for good."""


class SetOilCenter(Order, frozen=True, tag="set_oil_center"):
    """Set an oil center by hand."""

    center: CenterId
    holder: Holder
    damage: Annotated[int, titled("Damage markers", ge=0, le=3)] = 0


class SetOilSources(Order, frozen=True, tag="set_oil_sources"):
    """Set the other sources by hand."""

    plants: Annotated[Plants, titled("Undamaged synthetic oil plants")]
    damaged_plants: Plants
    urals: Annotated[Few, titled("Output of the Urals", "One more for each IC (37.65).")]
    embargo: Annotated[GameTurn, titled("Embargo imposed in")] | None = None


def sources(game: Campaign, key: ReserveId) -> dict[str, Source]:
    """Those that a reserve may draw on now, with what each has left this turn."""
    oil = game.read(Oil)
    found: dict[str, Source] = {
        well: Source(well.capitalize(), output(game, well), SHIPPED_FROM_WELLS.get(key))
        for well, holders in WELLS.get(key, {}).items()
        if center(game, well).holder in holders and not center(game, well).taken
    }
    if key == "european-axis":
        found["plants"] = Source("Synthetic oil plants", oil.plants)
    elif key == "japan":
        found["market"] = Source("International market", market(game))
    elif key == "russia":
        found |= {"urals": Source("Urals", oil.urals), **TO_RUSSIA}
    elif key in AMERICAN_OIL:
        found["usa"] = Source("United States", None, AMERICAN_OIL[key])
    for id, source in found.items():
        if source.most is not None:
            found[id] = source._replace(most=max(source.most - oil.drawn.get(id, 0), 0))
    if key == "india":
        stored = reserve(game, "south-africa").fifths // FIFTHS
        found["south-africa"] = Source("South Africa", stored, "indian")
    return found


def _ship(game: Play, ocean: Ocean, count: int) -> None:
    carried, most = box(game, ocean).oil + count, oil_capacity(game, ocean)
    if carried > most:
        message = (
            f"{OCEANS[ocean]} transports can carry {counted(most, 'oil counter')} this turn, not {carried}."
        )
        game.forbid("too-few-transports", message, "20.64A")
    put_box(game, ocean, oil=carried)


def require_own_turn(game: Play, faction: Faction, rule: str) -> None:
    if alliance_of(faction) != game.now.part:
        game.forbid("not-your-turn", f"{FACTION_NAMES[faction]}: this is done in its own player turn.", rule)


def draw_oil(game: Play, action: DrawOil) -> None:
    key, offered = action.reserve, sources(game, action.reserve)
    drawn = {id: count for id, count in action.sources.items() if count}
    require_own_turn(game, STORES[key].faction, "33.41")
    if not drawn or action.lost > sum(drawn.values()):
        game.prompt("nothing-entered", "Give the counters drawn, and no more than those as lost.", "33.43")
    for id, count in drawn.items():
        if not (source := offered.get(id)):
            game.refuse("no-such-source", f"{STORES[key].name} cannot draw oil from {id!r} now.", "33.43")
        if source.most is not None and count > source.most:
            game.forbid("source-exhausted", f"{source.name}: {source.most} more this turn.", "33.2")
        if source.ocean:
            _ship(game, source.ocean, count)
        if id == "south-africa":
            left = max(reserve(game, "south-africa").fifths - FIFTHS * count, 0)
            reserve.change(game, "south-africa", fifths=left)
        if id in TO_RUSSIA:
            game.warn(f"{source.name} takes {10 * count} BRPs of that route's capacity (33.4623)")
        so_far = game.read(Oil).drawn
        game.change(Oil, drawn=so_far | {id: min(so_far.get(id, 0) + count, 9999)})
    persian = sum(game.read(Oil).drawn.get(well, 0) for well in PERSIA if well in offered)
    if key == "russia" and persian > 1 and not drawn.keys().isdisjoint(PERSIA):
        game.forbid("source-exhausted", "Russia draws one counter a turn from Persia.", "33.4622")
    gained = sum(drawn.values()) - action.lost
    reserve.change(game, key, fifths=min(reserve(game, key).fifths + FIFTHS * gained, 999))
    game.say(f"{STORES[key].name}: {gained} oil drawn, {counters(reserve(game, key).fifths)} in reserve")


def capture_oil_center(game: Play, action: CaptureOilCenter) -> None:
    key, was = action.center, center(game, action.center).holder
    if was == action.holder:
        game.refuse("already-held", f"{key.capitalize()} is theirs already.", "33.321")
    game.say(f"{key.capitalize()} passes to: {FACTION_NAMES[action.holder]}")
    center.change(game, key, holder=action.holder, taken=True)
    if not action.intact and (key, was) != ("ploesti", None):
        damage_center(game, key, 1)


def repairable(game: Campaign) -> dict[str, Faction]:
    """The movers' sources with a marker from an earlier player turn."""
    found: dict[str, Faction] = {"plant": "european-axis"} if game.read(Oil).damaged_plants else {}
    for key in CENTERS:
        if (held := center(game, key)).holder and held.damage > held.fresh and not held.taken:
            found[key] = held.holder
    return {key: faction for key, faction in found.items() if alliance_of(faction) == game.now.part}


def repair_oil_source(game: Play, action: RepairOilSource) -> None:
    oil = game.read(Oil)
    if not (faction := repairable(game).get(action.source)):
        message = "A marker is removed in its holder's own turn, and not in the turn of damage or capture."
        game.refuse("nothing-to-repair", message, "26.81")
    if faction in oil.repaired:
        game.forbid("one-repair", "Each alliance faction removes one marker a turn.", "33.35")
    game.say(f"A damage marker is removed: {action.source.capitalize()}")
    game.change(Oil, repaired=tuple(sorted({*oil.repaired, faction})))
    # A repair is made as the turn ends, so its counter cannot be drawn in this one.
    source = "plants" if action.source == "plant" else action.source
    game.change(Oil, drawn=oil.drawn | {source: min(oil.drawn.get(source, 0) + 1, 9999)})
    if action.source == "plant":
        game.change(Oil, plants=min(oil.plants + 1, MAX_PLANTS), damaged_plants=oil.damaged_plants - 1)
    else:
        center.change(game, action.source, damage=center(game, action.source).damage - 1)


def impose_oil_embargo(game: Play, action: ImposeOilEmbargo) -> None:
    if since := game.read(Oil).embargo:
        game.refuse("embargo-in-force", f"The embargo has stood since {since}.", "33.45211")
    if (level := game.tension("usjt")) < EMBARGO_TENSION:
        game.forbid("tension-too-low", f"An embargo needs USJT of 20, and they are {level}.", "33.45211")
    game.say("The U.S. imposes an oil embargo on Japan")
    game.say(
        f"Japan may buy three counters in each of its next two turns, and none from {game.date.after(3)}"
    )
    game.change(Oil, embargo=game.date)


def set_oil_center(game: Play, action: SetOilCenter) -> None:
    game.by_hand()
    key, holder = action.center, None if action.holder == "neutral" else action.holder
    center.change(game, key, holder=holder, damage=min(action.damage, CENTERS[key][0]), fresh=0, taken=False)
    game.say(f"{key.capitalize()}: {HOLDERS[action.holder]}, producing {output(game, key)}")


def set_oil_sources(game: Play, action: SetOilSources) -> None:
    if action.plants + action.damaged_plants > MAX_PLANTS:
        game.refuse("too-many-plants", "At most six synthetic oil plants may be in play.", "33.234")
    game.by_hand()
    embargo = f"embargo since {action.embargo}" if action.embargo else "no embargo"
    game.say(
        f"Oil: {counted(action.plants, 'plant')}, {action.damaged_plants} damaged; Urals {action.urals}; "
        f"{embargo}"
    )
    given = {name: getattr(action, name) for name in ("plants", "damaged_plants", "urals", "embargo")}
    game.change(Oil, **given)
