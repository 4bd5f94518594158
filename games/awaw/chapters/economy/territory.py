"""Who holds conquests, colonies, minor countries and key economic areas (35.6, 38, 82.2, 83.3)."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import FIRST_TURN
from games.awaw.campaign import Campaign
from games.awaw.chapters.economy import associations, prorating
from games.awaw.chapters.economy.areas import (
    DETACHABLE,
    Area,
    AreaKind,
    AreaValue,
    all_areas,
    area_id,
    put_areas,
)
from games.awaw.chapters.sequence import reach
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, NAMES, MajorPower, alliance_of, named
from games.core.forms import titled
from games.core.values import Id, Name, Value
from games.core.words import counted

Holder = Literal[MajorPower, "nobody"]
MapValue = Annotated[AreaValue, titled("BRP value", "As printed on the mapboard.")]


class AreaDetails(Value, frozen=True):
    value: MapValue | None = None
    bombed: Annotated[Few, titled("BRPs bombed this turn", "In the key economic areas captured (38.25).")] = 0


class CaptureAreas(Order, frozen=True, tag="capture_areas"):
    """Areas conquered or recaptured. Their BRPs follow when the rules say."""

    power: Annotated[MajorPower, titled("Captured by")]
    areas: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=40)]
    details: Annotated[AreaDetails, titled("Value and bombing")] | None = None


class SetPartisanControl(Order, frozen=True, tag="set_partisan_control"):
    """Partisans take a capital or a key economic area, or with `gone` lose it. They gain no BRPs (11.65)."""

    area: Id
    gone: bool = False


class AlignArea(Order, frozen=True, tag="align_area"):
    """A minor country allies, associates, gives an economic interest or withdraws."""

    area: Id
    holder: Annotated[Holder, titled("Its BRPs go to")]
    share: (
        Annotated[AreaValue, titled("Economic interest", "5, 10 or 20 (82.21). Empty: its whole value.")]
        | None
    ) = None
    value: MapValue | None = None


class SetArea(Order, frozen=True, tag="set_area"):
    """Add an area to the list, or set one by hand. No BRPs move."""

    name: Name
    value: MapValue | None = None
    holder: Annotated[Holder, titled("Held by")] = "nobody"
    kind: AreaKind | None = None
    counted_by: (
        Annotated[Holder, titled("Its BRPs are still counted by", "If blank, its holder does.")] | None
    ) = None


def _power(game: Play, holder: Holder) -> MajorPower | None:
    if holder == "nobody":
        return None
    game.require_power(holder)
    return holder


def _listed(game: Play, key: str, value: int | None = None) -> Area:
    area = all_areas(game).get(key)
    if area is None:
        game.refuse("unknown-area", f"{key!r} is not on the territory list. Add it first.", "35.51")
    return replace(area, value=value) if area.value is None else area


def _require_value(game: Play, area: Area) -> None:
    if area.value is None:
        game.prompt(
            "value-needed", f"The rulebook gives no BRP value for {area.name}: enter the mapboard's.", "83.31"
        )


def _contested_in_winter(game: Campaign, area: Area, taker: str | None) -> bool:
    """An Axis winter conquest counts as the year starts, even if the Allies have taken it (83.32)."""
    sides = [alliance_of(power) for power in (area.holder, taker) if power]
    allied_winter = game.date.season == "winter" and game.now.part == "allies"
    return allied_winter and area.paid is None and sides == ["axis", "allies"]


def _check_capture(game: Play, power: MajorPower, key: str) -> None:
    area = _listed(game, key)
    friendly = area.holder in game.in_play() and alliance_of(area.holder or "") == alliance_of(power)
    if area.holder and friendly and area.share is None and area.paid == area.holder:
        message = f"{area.name} is {NAMES[area.holder]}'s, and passes to an ally only by a reconquest."
        game.forbid("held-by-ally", message, "83.61")
    if key == associations.EASTERN_POLAND and game.date == FIRST_TURN and power != "russia":
        game.forbid("russias-share", "In Fall 1939, Eastern Poland goes to Russia.", "64.34")


def _free_from_partisans(game: Play, key: str) -> None:
    area = _listed(game, key)
    if (owner := area.reverts_to) and owner in game.in_play():
        prorating.undo_losses(game, owner, [key])
        transfer(game, [key], owner)
        game.say(f"{area.name} goes back to {NAMES[owner]} (11.61)")
    else:
        transfer(game, [key], None)


def set_partisan_control(game: Play, action: SetPartisanControl) -> None:
    key, area = action.area, _listed(game, action.area)
    if game.now.phase is None:
        game.refuse("not-a-player-turn", "Partisans move in a player turn.", "8.2")
    if action.gone and not area.reverts_to:
        game.refuse("no-partisans", f"Partisans do not control {area.name}.", "11.61")
    if not action.gone and not is_open_to_partisans(area):
        game.refuse("no-capital-to-take", f"No major power holds a capital of {area.name} to take.", "11.65")
    game.say(f"Partisans {'no longer control' if action.gone else 'take'} {area.name}")
    reach(game, "movement")
    if action.gone:
        _free_from_partisans(game, key)
    else:
        if not area.home and _contested_in_winter(game, area, game.now.part):
            put_areas(game, {key: area.settled()})
        transfer(game, [key], None)
        put_areas(game, {key: replace(_listed(game, key), reverts_to=area.holder)})
    if (area := _listed(game, key)).pending:
        game.say(f"{area.name}: {pending_words(area)}")


def is_open_to_partisans(area: Area) -> bool:
    return area.holder is not None and area.share is None and area.kind != "dominion"


def _mention_parts(game: Play, keys: Sequence[str]) -> None:
    for key in keys:
        part = all_areas(game).get(DETACHABLE.get(key, ""))
        if part and part.holder is None:
            game.warn(f"{part.name}: listed apart, so enter it too if it goes with {_listed(game, key).name}")


def transfer(game: Play, keys: Sequence[str], holder: MajorPower | None, bombed: int = 0) -> None:
    """Control of these areas passes to `holder`, by force or by a surrender."""
    changed: dict[str, Area] = {}
    lost: dict[MajorPower, list[Area]] = defaultdict(list)
    for key in dict.fromkeys(keys):
        area, to = _listed(game, key), holder
        home = area.home if area.home in game.in_play() else None
        if home and holder and FACTION_OF.get(holder, holder) == FACTION_OF.get(home, home):
            to = home  # 38.24
        if not home and _contested_in_winter(game, area, to):
            area = area.settled()
        area = replace(area, holder=to, share=None, diplomatic=False, reverts_to=None)
        if home and to != home:
            area = replace(area, captured=True)
            if area.paid == home:
                lost[home].append(area)
                area = replace(area, paid=None, paid_share=None)
            if area.kind == "dominion":  # 71.5, 72.5
                game.stand(home, base=max(game.standing(home).base - (area.value or 0), 0))
                area = replace(area, kind="other", home=None)
        changed[key] = area
    put_areas(game, changed)
    for power, areas in lost.items():
        prorating.lose_at_once(game, power, areas, bombed)


def capture_areas(game: Play, action: CaptureAreas) -> None:
    details = action.details or AreaDetails()
    game.require_power(action.power)
    if game.now.phase is None:
        game.refuse(
            "not-a-player-turn", "Areas are captured in a player turn. Set one by hand instead.", "8.2"
        )
    areas = {key: _listed(game, key, details.value) for key in action.areas}
    if sum(_listed(game, key).value is None for key in areas) > 1:
        game.prompt("value-needed", "Enter areas that have no value yet one at a time.", "83.31")
    for area in areas.values():
        _require_value(game, area)
        if area.holder == action.power and area.share is None:
            game.refuse("already-held", f"{NAMES[action.power]} holds {area.name} already.", "83.31")
    game.say(f"{NAMES[action.power]} captures {', '.join(area.name for area in areas.values())}")
    reach(game, "movement")
    for key in areas:
        _check_capture(game, action.power, key)
    put_areas(game, {key: _listed(game, key, details.value) for key in areas})
    owners = {key: area.reverts_to for key, area in areas.items() if area.reverts_to in game.in_play()}
    freed = [
        key for key, owner in owners.items() if owner and alliance_of(owner) == alliance_of(action.power)
    ]
    for key in freed:
        _free_from_partisans(game, key)  # 83.61
    taken = [key for key in areas if key not in freed]
    prorating.undo_losses(game, action.power, taken)
    transfer(game, taken, action.power, details.bombed)
    for key in areas:
        if (area := _listed(game, key)).pending:
            game.say(f"{area.name}: {pending_words(area)}")
    _mention_parts(game, action.areas)


def align_area(game: Play, action: AlignArea) -> None:
    area, holder = _listed(game, action.area, action.value), _power(game, action.holder)
    if area.home in game.in_play():
        game.refuse("not-a-minor-country", f"{area.name} changes hands only by capture.", "82.2")
    share = action.share if holder else None
    if holder and share is None:
        _require_value(game, area)
    # In its partner's turn the BRPs are due, however late it is entered. Otherwise, outside a diplomatic
    # phase, a country that associates pays from its partner's next turn (84.48).
    passed = game.now.phase not in (None, "diplomacy")
    overdue = passed and (holder is None or alliance_of(holder) == game.now.part)
    later = holder is not None and area.paid is None and game.now.phase != "diplomacy"
    area = replace(area, holder=holder, share=share, diplomatic=not later, reverts_to=None)
    part = "" if share is None else f", an economic interest of {counted(share, 'BRP')}"
    game.say(f"{area.name} goes to {NAMES[holder]}{part}" if holder else f"{area.name} withdraws")
    put_areas(game, {action.area: area if area.pending and game.now.part != "setup" else area.settled()})
    if area.pending and overdue:
        prorating.settle(game, "territory-gain", {action.area: area.settled()})
    elif area.pending and game.now.part != "setup":
        game.say(f"{area.name}: {pending_words(area)}")
    if holder and share is None:
        _mention_parts(game, [action.area])


def set_area(game: Play, action: SetArea) -> None:
    key = area_id(action.name)
    if not key:
        game.refuse("unusable-name", "An area's name needs a letter from A to Z, or a digit.", "35.51")
    game.by_hand()
    area = all_areas(game).get(key, Area(action.name, "other"))
    holder, kind = _power(game, action.holder), action.kind or area.kind
    homes: dict[AreaKind, MajorPower | None] = {
        "ic": "russia",
        "dominion": "britain",
        "key-area": area.home or holder,
    }
    value = area.value if action.value is None else action.value
    paid = _power(game, action.counted_by or action.holder)
    area = Area(area.name, kind, value, homes.get(kind), holder, paid)
    if area.holder or area.paid:
        _require_value(game, area)
    area = replace(area, captured=area.home not in (None, holder))
    if kind == "dominion" and holder and alliance_of(holder) == "axis":
        area = replace(area, kind="other", home=None)  # It has surrendered, and is out of the base (71.51E).
    put_areas(game, {key: area})
    game.say(f"{area.name} set by hand: held by {NAMES[holder] if holder else 'nobody'}")


def pending_words(area: Area) -> str:
    if area.diplomatic:
        return "its BRPs move at the end of the diplomatic phase (35.73B)"
    if area.paid and area.at_risk:
        return f"{NAMES[area.paid]} loses its BRPs unless it retakes it in its next combat phase (35.73C)"
    gainer = NAMES[area.holder] if area.holder else "nobody"
    return f"{gainer} gains its BRPs in its next turn, or at the year's start (35.73A)"


def holder_choices(game: Campaign) -> dict[str, str]:
    return {**{str(power): name for power, name in named(game.in_play()).items()}, "nobody": "Nobody"}
