"""Russia's industrial centers (37). They are areas of the territory list."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetSection
from games.awaw.chapters.economy.areas import NEW_IC, Area, Territory, all_areas, area_id, put_areas
from games.awaw.chapters.economy.territory_sheet import KINDS, area_row
from games.awaw.chapters.sequence import reach
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.records import WarHistory, except_for, war_key
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.values import Id
from games.core.words import counted

STEP, TOP_VALUE = 5, 20
NEXT_CITIES = ("Kuibyshev", "Magnitogorsk", "Sverdlovsk")  # 37.22


class CenterIncreases(Record, frozen=True):
    key = "ic-increases"

    last: GameTurn | None = None


class RaiseCenters(Order, frozen=True, tag="raise_centers"):
    """This turn's increase in the value of two ICs."""

    centers: Annotated[tuple[Id, ...], titled("ICs", "Two that are in supply.", min_length=1, max_length=2)]


class EliminateCenter(Order, frozen=True, tag="eliminate_center"):
    """Russia gives up an IC that has been bombed."""

    center: Id


def next_city(game: Campaign) -> str | None:
    return next((city for city in NEXT_CITIES if area_id(city) not in all_areas(game)), None)


def add_center(game: Play, city: str) -> None:
    """A new IC, whose BRPs Russia has at once and in full (37.62)."""
    key = area_id(city)
    if not key or key in all_areas(game):
        game.refuse(
            "city-taken", f"Name a city that is not yet on the territory list, unlike {city}.", "37.61"
        )
    put_areas(game, {key: Area(city, "ic", NEW_IC, "russia", "russia", "russia")})
    game.say(f"Russia builds an IC in {city}, and gains {NEW_IC} BRPs")
    game.post("russia", NEW_IC, "ic", f"New IC in {city}", "37.62")


def _centers(game: Campaign) -> dict[str, Area]:
    return {key: area for key, area in all_areas(game).items() if area.kind == "ic"}


def _raisable(game: Campaign) -> dict[str, Area]:
    held = {key: area for key, area in _centers(game).items() if area.holder == "russia"}
    return {key: area for key, area in held.items() if not area.captured and (area.value or 0) < TOP_VALUE}


def _bar(game: Campaign) -> tuple[str, str] | None:
    if game.read(WarHistory).declarers.get(war_key("germany", "russia")) != "germany":
        return "ICs grow only after Germany has declared war on Russia.", "37.14"
    if game.terms("ics-to-mobilize", "russia"):
        return "ICs grow from the turn after Russia's last mobilization.", "37.13A"
    if game.read(CenterIncreases).last == game.date:
        return "Russia's ICs have grown already this turn.", "37.13"
    return None


def raise_centers(game: Play, action: RaiseCenters) -> None:
    game.require_turn("russia")
    raisable, keys = _raisable(game), list(dict.fromkeys(action.centers))
    if any(key not in raisable for key in keys):
        game.refuse(
            "cannot-grow", "Choose Russian ICs that are worth less than 20 and were never captured.", "37.13"
        )
    if bar := _bar(game):
        game.forbid("no-ic-increase", *bar)
    if len(keys) == 1 and len(raisable) > 1:
        game.forbid("two-ics", "One IC takes the whole increase only if no other can grow.", "37.13C")
    values = {key: min((raisable[key].value or 0) + 2 * STEP // len(keys), TOP_VALUE) for key in keys}
    gain = sum(value - (raisable[key].value or 0) for key, value in values.items())
    words = ", ".join(f"{raisable[key].name} to {value}" for key, value in values.items())
    game.say(f"Russia raises {words}, and gains {counted(gain, 'BRP')}")
    reach(game, "construction")
    put_areas(game, {key: replace(raisable[key], value=value) for key, value in values.items()})
    game.put(CenterIncreases(game.date))
    game.post("russia", gain, "ic", f"ICs raised: {words}", "37.13")


def eliminate_center(game: Play, action: EliminateCenter) -> None:
    area = all_areas(game).get(action.center)
    if area is None or area.kind != "ic" or area.holder != "russia":
        game.refuse("not-a-russian-ic", "Only an IC under Russian control may be eliminated.", "37.5")
    lost = 0 if game.now.part == "setup" else area.value or 0
    game.say(f"Russia eliminates its IC in {area.name}" + f", and loses {counted(lost, 'BRP')}" * bool(lost))
    game.put(Territory(except_for(all_areas(game), action.center)))
    game.post("russia", -lost, "ic", f"IC in {area.name} eliminated", "37.51")


def _raise_form(game: Campaign) -> Form:
    names = {key: f"{area.name} ({area.value})" for key, area in _raisable(game).items()}
    return form(RaiseCenters, "Raise two ICs", "37.13", choices={"centers": names})


def forms(game: Campaign) -> Iterator[Form]:
    if game.now.part == "allies" and _raisable(game):
        yield _raise_form(game)


def sheet(game: Campaign) -> Iterator[SheetSection]:
    centers, rows = _centers(game), []
    for key, area in centers.items():
        row = area_row(game, area)
        if row.detail == KINDS["ic"]:
            row = replace(row, detail=None)
        if area.holder == "russia":
            eliminate = form(EliminateCenter, "Eliminate, after bombing", "37.51", fixed={"center": key})
            row = replace(row, forms=(*row.forms, eliminate))
        rows.append(row)
    held = sum(area.value or 0 for area in centers.values() if area.holder == "russia")
    yield SheetSection("ICs", tuple(rows), ("BRPs",), f"Russia controls {counted(held, 'BRP')} of them.")


def reminders(game: Campaign) -> Iterator[Reminder]:
    if game.now.part == "allies" and _raisable(game) and not _bar(game):
        yield Reminder("Russia raises two ICs, unless low resistance froze them", "37.13", _raise_form(game))


CHAPTER = Chapter(
    "industrial-centers",
    "Industrial centers",
    "37",
    records=(CenterIncreases,),
    actions={RaiseCenters: raise_centers, EliminateCenter: eliminate_center},
    forms=forms,
    sheet=sheet,
    reminders=reminders,
)
