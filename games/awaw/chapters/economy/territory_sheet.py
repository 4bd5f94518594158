"""The territory sheet, with its forms and reminders."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.awaw.calendar import FIRST_TURN, UNTIL_COMBAT
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetRow, SheetSection
from games.awaw.chapters.economy import associations, prorating
from games.awaw.chapters.economy.areas import (
    Area,
    AreaKind,
    Territory,
    all_areas,
    area_id,
    holdings,
    opening_territory,
)
from games.awaw.chapters.economy.forms import asking_power
from games.awaw.chapters.economy.territory import (
    AlignArea,
    CaptureAreas,
    SetArea,
    SetPartisanControl,
    align_area,
    capture_areas,
    holder_choices,
    is_open_to_partisans,
    pending_words,
    set_area,
    set_partisan_control,
)
from games.awaw.notices import Entering, Founding, Leaving
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.forms import Choices, Form, form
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
        if area.holder not in game.moving() and is_open_to_partisans(area)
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
        yield Reminder("Enter conquests", "35.73A", _capture_form(game))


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
