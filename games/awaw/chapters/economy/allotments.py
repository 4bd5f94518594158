"""Each year's research and diplomatic points (41.2, 49.1)."""

from collections.abc import Collection
from typing import Literal, get_args

from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.limits import at_least_zero
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower
from games.core.records import Record
from games.core.words import counted
from games.core.working import Term, Working, added

BASIC_RPS: dict[MajorPower, int] = {
    "germany": 8,
    "italy": 2,
    "japan": 6,
    "russia": 6,
    "britain": 6,
    "france": 3,
}
BASIC_DPS: dict[MajorPower, int] = {"germany": 3, "britain": 3, "russia": 3, "italy": 2, "france": 2}
AT_WAR = 50
Allotment = Literal["rps", "dps"]
# What the Pacific gives the U.S. in a European scenario, from each year on (41.221, 49.141).
PACIFIC_RPS = {1941: 1, 1942: 3, 1943: 5}
PACIFIC_DPS = {1942: 1, 1943: 2, 1944: 3, 1945: 4, 1946: 5}


class OpeningAllotments(Record, frozen=True):
    """The RPs and DPs that the players set by hand during the set-up, which nothing works out again."""

    key = "opening-allotments"

    by_hand: dict[MajorPower, tuple[Allotment, ...]] = {}


def american_levels(game: Campaign) -> tuple[int, int]:
    """USAT and USJT. A theater that has been at war counts as 50 (41.211, 62.67)."""
    usat, usjt = (
        AT_WAR if game.have_fought("usa", enemy) else max(game.tension(scale), 0)
        for scale, enemy in (("usat", "germany"), ("usjt", "japan"))
    )
    return usat, usjt


def _from_the_pacific(game: Campaign, power: MajorPower, by_year: dict[int, int], rule: str) -> Term:
    applies = power == "usa" and "japan" not in game.setup.options.powers
    points = (count for year, count in by_year.items() if applies and year <= game.date.year)
    return Term("For the Pacific, in a European scenario", max(points, default=0), rule)


def research_points(game: Campaign, power: MajorPower, brps: int, growth: int) -> Working:
    """Without Japan's extra point for intelligence, which the research sheet adds (41.25)."""
    if power == "usa":
        usat, usjt = american_levels(game)
        basic = Term(f"One for every ten of USAT {usat} and USJT {usjt}", (usat + usjt) // 10, "41.211")
    else:
        basic = Term("Basic allotment", BASIC_RPS.get(power, 0), "41.21")
    terms = [
        basic,
        Term(f"One for every 50 of {counted(brps, 'BRP')}", max(brps, 0) // 50, "41.22"),
        Term(f"One for every 25 of {counted(growth, 'BRP')} of growth", max(growth, 0) // 25, "41.23"),
        _from_the_pacific(game, power, PACIFIC_RPS, "41.221"),
    ]
    return added(f"rps:{power}", f"{NAMES[power]}: RPs", "41.2", [] if power == "china" else terms)


def diplomatic_points(game: Campaign, power: MajorPower, brps: int, other: int) -> Working:
    id, label = f"dps:{power}", f"{NAMES[power]}: DPs"
    if power in ("japan", "china"):
        return added(id, label, "49.12", [])
    if game.standing(power).surrendered and power not in ("britain", "usa"):
        return added(id, label, "49.17", [Term("None after a surrender")])
    if power == "usa":
        usat, _ = american_levels(game)
        basic = Term(f"One for every ten of USAT {usat}, up to 5", min(usat // 10, 5), "49.12")
    else:
        basic = Term("Basic allotment", BASIC_DPS[power], "49.12")
    terms = [
        basic,
        Term(f"One for every 100 of {counted(brps, 'BRP')}", max(brps, 0) // 100, "49.14"),
        _from_the_pacific(game, power, PACIFIC_DPS, "49.141"),
        *game.terms("atomic-dps", power),
        Term("Territory and events", other, "49.15"),
    ]
    return at_least_zero(added(id, label, "49.1", terms))


def allot_opening(game: Play, power: MajorPower) -> None:
    """During the set-up only. BRP totals add nothing in 1939 (41.22, 49.13)."""
    if game.now.part == "setup" and power in game.setup.options.powers:
        brps = game.standing(power).year_start if game.date.year > 1939 else 0
        sums = {"rps": research_points(game, power, brps, 0), "dps": diplomatic_points(game, power, brps, 0)}
        kept = game.read(OpeningAllotments).by_hand.get(power, ())
        game.stand(
            power, **{name: game.amount(working) for name, working in sums.items() if name not in kept}
        )


def keep_opening(game: Play, power: MajorPower, changed: Collection[str]) -> None:
    """Note which of a set-up's allotments are among the figures that were `changed` by hand."""
    by_hand = game.read(OpeningAllotments).by_hand
    kept = tuple(name for name in get_args(Allotment) if name in (*changed, *by_hand.get(power, ())))
    if game.now.part == "setup" and kept:
        game.put(OpeningAllotments(by_hand | {power: kept}))
