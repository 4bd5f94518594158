"""The territory sheet: conquests, colonies, minor countries and key economic areas (35.6, 38, 82.2, 83.3)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.awaw.calendar import FIRST_TURN, UNTIL_COMBAT
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy import associations, prorating
from games.awaw.chapters.economy.areas import (
    DETACHABLE,
    Area,
    AreaKind,
    AreaValue,
    Territory,
    all_areas,
    area_id,
    holdings,
    opening_territory,
    put_areas,
)
from games.awaw.chapters.economy.forms import asking_power
from games.awaw.chapters.sequence import reach
from games.awaw.notices import Entering, Founding, Leaving
from games.awaw.orders import Few, Order
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, NAMES, MajorPower, alliance_of, named
from games.core.forms import Choices, Form, form, titled
from games.core.values import Id, Name, Value
from games.core.words import counted
from games.core.working import total

KINDS: dict[AreaKind, str] = {
    "minor-country": "Minor country",
    "colony": "Colony",
    "key-area": "Key economic area",
    "ic": "IC",
    "dominion": "Dominion",
    "other": "Other area",
}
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
    if not action.gone and not _is_open_to_partisans(area):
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


def _is_open_to_partisans(area: Area) -> bool:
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


def _capture_form(game: Campaign) -> Form:
    movers, asked = game.moving(), asking_power(game)
    asked["choices"]["areas"] = {
        key: area.name for key, area in all_areas(game).items() if area.holder not in movers or area.share
    }
    return form(CaptureAreas, "Enter conquests", "35.73", **asked)


def _align_form(game: Campaign) -> Form:
    areas = {key: area.name for key, area in all_areas(game).items() if area.home not in game.in_play()}
    choices = {"area": areas, "holder": holder_choices(game)}
    return form(AlignArea, "Ally, interest or withdrawal", "82.2", choices=choices)


def _partisan_forms(game: Campaign) -> Iterator[Form]:
    areas = all_areas(game).items()
    held = {
        key: area.name
        for key, area in areas
        if area.holder not in game.moving() and _is_open_to_partisans(area)
    }
    hint = "Its holder loses the BRPs as if to a conquest, and nobody gains them."
    if held:
        yield form(
            SetPartisanControl,
            "Partisans take a capital",
            "11.65",
            hint=hint,
            choices={"area": held},
            without=["gone"],
        )


def _partisans_gone_form(key: str, area: Area) -> Form:
    title = f"The partisans are out of {area.name}"
    return form(SetPartisanControl, title, "11.61", fixed={"area": key, "gone": True})


def _set_form(game: Campaign, area: Area | None = None) -> Form:
    choices: Choices = {"holder": holder_choices(game), "counted_by": holder_choices(game), "kind": KINDS}
    if area is None:
        return form(
            SetArea, "Add an area", choices=choices, defaults={"kind": "other"}, without=["counted_by"]
        )
    fixed, now = {"name": area.name}, {"value": area.value, "holder": area.holder or "nobody"}
    return form(SetArea, "Set by hand", choices=choices, fixed=fixed, defaults=now, without=["kind"])


def forms(game: Campaign) -> list[Form]:
    in_a_turn = [_capture_form(game), _align_form(game), *_partisan_forms(game)] if game.now.phase else []
    return [*in_a_turn, _set_form(game)]


def area_row(game: Campaign, area: Area) -> SheetRow:
    detail = KINDS[area.kind]
    detail += f" of {NAMES[area.home]}" if area.home and area.home != area.holder else ""
    detail += "" if area.share is None else ", an economic interest"
    detail += f", taken from {NAMES[area.reverts_to]} by partisans" if area.reverts_to else ""
    value = area.value if area.share is None else area.share
    freeing = (_partisans_gone_form(area_id(area.name), area),) if area.reverts_to and game.now.phase else ()
    return SheetRow(
        area.name,
        ("On the map" if value is None else str(value),),
        f"{detail}: {pending_words(area)}" if area.pending else detail,
        forms=(*freeing, _set_form(game, area)),
        power=area.holder,
        warning=area.pending,
    )


def sheet(game: Campaign) -> Iterator[SheetSection]:
    areas = all_areas(game)
    if rows := tuple(area_row(game, area) for area in areas.values() if area.pending):
        yield SheetSection("Changing hands", rows, ("BRPs",))
    # A set-up mostly gives neutral areas their holders, and play looks at the movers' first.
    holders: list[MajorPower | None] = (
        [None, *NAMES] if game.now.part == "setup" else [*game.moving(), *NAMES, None]
    )
    for holder in dict.fromkeys(holders):
        if rows := tuple(area_row(game, area) for area in areas.values() if area.holder == holder):
            if holder:
                note = f"{counted(total(holdings(areas, holder)), 'BRP')} on top of its base."
            else:
                note = "Rumania and Finland are listed without Bessarabia and the border hexes."
            yield SheetSection(NAMES[holder] if holder else "Neutral", rows, ("BRPs",), note, power=holder)


def _opening_reminders(game: Campaign) -> Iterator[Reminder]:
    """The list opens as in Fall 1939, so a later scenario is asked about what cannot still be neutral."""
    areas, past = all_areas(game), associations.handovers(game)
    rules = {each.area: each.rule for each in past if each.date.number < game.date.number}
    if "germany" in game.in_play() and (poland := areas.get("poland")) and not poland.holder:
        rules = {"poland": "64.11"} | rules
    for key, rule in rules.items():
        asking = replace(_set_form(game, areas[key]), title=f"Who holds {areas[key].name}?")
        yield Reminder(f"Enter who holds {areas[key].name}", rule, asking, due=True)
    yield Reminder(
        "Territory, ICs, research, winter preparation, oil, transports and shipyards open as in Fall 1939: "
        "set what has changed",
        "7.2",
    )


def _association_reminders(game: Campaign) -> Iterator[Reminder]:
    areas = all_areas(game)
    for key, power, why, rule in associations.associations(game):
        title, fixed = f"{areas[key].name} joins {NAMES[power]}", {"area": key, "holder": power}
        without = ["share"] + ["value"] * (areas[key].value is not None)
        yield Reminder(f"{title}, {why}", rule, form(AlignArea, title, rule, fixed=fixed, without=without))
    for key, power, date, rule in associations.handovers(game):
        if (key, date, game.now.part) == (associations.EASTERN_POLAND, game.date, "allies"):
            yield Reminder(f"{areas[key].name} passes to {NAMES[power]} as this turn ends", rule)


def reminders(game: Campaign) -> Iterator[Reminder]:
    if game.now.part == "setup" and game.date.number > FIRST_TURN.number:
        yield from _opening_reminders(game)
    yield from _association_reminders(game)
    for key, area in all_areas(game).items():
        if area.reverts_to in game.moving():
            yield Reminder(f"Partisans hold {area.name}", "11.65", _partisans_gone_form(key, area))
    at_risk = [area.name for area in all_areas(game).values() if area.at_risk and area.paid in game.moving()]
    if at_risk and game.now.phase in UNTIL_COMBAT:
        text = f"Lost at the end of this combat phase unless recaptured: {', '.join(at_risk)}"
        yield Reminder(text, "35.73C", _capture_form(game))
    elif game.now.phase:
        yield Reminder("Enter any conquests of this turn", "35.73A", _capture_form(game))


def found(game: Play, notice: Founding) -> None:
    game.put(opening_territory())


def leaving(game: Play, notice: Leaving) -> None:
    prorating.leaving(game, notice)
    if notice.whole_turn:
        associations.hand_over(game, turn_ends=True)


def entering(game: Play, notice: Entering) -> None:
    prorating.entering(game, notice)
    if notice.whole_turn:
        associations.hand_over(game, turn_ends=False)


CHAPTER = Chapter(
    "territory",
    "Territory",
    "35.7, 38, 82.2, 83.3",
    records=(Territory,),
    actions={
        CaptureAreas: capture_areas,
        AlignArea: align_area,
        SetArea: set_area,
        SetPartisanControl: set_partisan_control,
    },
    notices={Founding: found, Leaving: leaving, Entering: entering},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
