"""What a diplomatic result gives, on the territory and tension sheets (49.51, 82.21, 84.11C, 85.3)."""

from typing import Literal

from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.areas import DETACHABLE, Area, all_areas, put_areas
from games.awaw.chapters.economy.territory import AlignArea, align_area
from games.awaw.chapters.research.projects import AXIS, RUSSIA, WEST
from games.awaw.play import Play
from games.awaw.powers import FACTION_OF, NAMES, Faction, MajorPower
from games.core.words import counted

Status = Literal["neutral", "economic-interest", "hex-control", "associated", "allied", "conquered"]
# From a result of 7 up for the Axis, and from 0 down for the Allies.
FAVORS: tuple[Status, ...] = ("economic-interest", "hex-control", "associated", "allied")
INTERESTS = {"economic-interest": 5, "hex-control": 10}
TWICE_AS_RICH = ("spain", "turkey", "vichy-france")


def status_for(result: int) -> Status | None:
    """None for the results in between, which give no BRPs."""
    return FAVORS[min(result - 7 if result > 0 else -result, 3)] if not 0 < result < 7 else None


def areas_of(game: Campaign, key: str) -> dict[str, Area]:
    """The Ukraine's BRPs go by conquest alone, and Vichy France is listed only if the table adds it."""
    keys = ("belgium", "luxembourg") if key == "belgium-luxembourg" else () if key == "ukraine" else (key,)
    areas = all_areas(game)
    return {each: areas[each] for each in keys if each in areas}


def _beneficiary(game: Campaign, key: str, side: Faction, holder: MajorPower | None) -> MajorPower:
    if side != WEST:
        return "germany" if side == AXIS else "russia" if side == RUSSIA else "japan"
    if holder and FACTION_OF.get(holder) == WEST:
        return holder
    return "usa" if game.at_war("usa", "germany") and key != "vichy-france" else "britain"


def post_result(
    game: Play, key: str, status: Status, side: Faction | None, before: Faction | None, value: int | None
) -> str:
    """Align a country's areas with its status, and say what that is worth. It favored `before`."""
    if key == "vichy-france" and status in FAVORS and key not in all_areas(game):
        put_areas(game, {key: Area("Vichy France", "minor-country")})
    areas = areas_of(game, key)
    if not areas or status == "conquered":
        return ""
    main, area = next(iter(areas.items()))
    holder = _beneficiary(game, key, side, area.holder) if side else None
    if holder is None and not (area.holder and before and FACTION_OF.get(area.holder) == before):
        return ""  # it is neutral already, or held by conquest
    share = INTERESTS[status] * (1 + (key in TWICE_AS_RICH)) if status in INTERESTS else None
    whole = holder if share is None else None
    # A border area that Russia has not taken goes with its country (85.491, 85.492).
    if (part := all_areas(game).get(DETACHABLE.get(key, ""))) and part.holder in (None, area.holder):
        areas[DETACHABLE[key]] = part
    for each, its in reversed(areas.items()):
        to = holder if each == main else whole
        if (its.holder, its.share) != (to, share if to else None):
            align_area(game, AlignArea(each, to or "nobody", share, value if each == main else None))
    if holder is None:
        return ""
    worth = share or sum(all_areas(game)[each].value or 0 for each in areas)
    return f", worth {counted(worth, 'BRP')} a year to {NAMES[holder]}"
