"""Who fights, and how well: combat training levels (41.92) and nationality DRMs (19.31, 22.552)."""

from collections.abc import Callable, Container, Iterable
from typing import Annotated

from msgspec import Meta

from games.awaw.campaign import Campaign
from games.awaw.chapter import SheetRow, SheetSection
from games.awaw.powers import NAMES, MajorPower
from games.core.working import Term, added

Strength = Annotated[int, Meta(ge=1, le=999)]
Level = Annotated[int, Meta(ge=-9, le=9)]
# China is on neither chart: the air units that fight for it are American.
AIR_DRMS: dict[MajorPower, int] = {
    "germany": 2, "japan": 2, "usa": 2, "britain": 2, "italy": 1, "russia": 1, "france": 1,
}  # fmt: skip
NAVAL_DRMS: dict[MajorPower, int] = {
    "japan": 3, "germany": 2, "britain": 2, "usa": 2, "italy": 1, "france": 1, "russia": 0,
}  # fmt: skip


def oil_effect(game: Campaign, power: MajorPower, service: str, enemy: MajorPower | None) -> list[Term]:
    """The enemy tells the theater, and so which Western Allied reserve counts."""
    return game.terms("service-oil-effect", f"{power}:{service}:{enemy or ''}")


def ctl(game: Campaign, power: MajorPower, enemy: MajorPower | None = None) -> list[Term]:
    own = Term(NAMES[power], 2 if power in ("germany", "japan") else 1, "41.92")
    return [own, *game.terms("ctl", power), *oil_effect(game, power, "army", enemy)]


def air_drm(
    game: Campaign, power: MajorPower, enemy: MajorPower | None = None, partial: bool = False
) -> list[Term]:
    """An oil effect and partial supply together cost only one."""
    own = Term(NAMES[power], AIR_DRMS.get(power, 0), "19.31")
    shortage = [Term("Partial supply", -1, "19.31")] if partial else oil_effect(game, power, "air", enemy)
    return [own, *game.terms("air-drm", power), *shortage]


def fuelled_naval_drm(game: Campaign, power: MajorPower) -> list[Term]:
    return [Term(NAMES[power], NAVAL_DRMS.get(power, 0), "22.552"), *game.terms("naval-drm", power)]


def naval_drm(game: Campaign, power: MajorPower, enemy: MajorPower | None = None) -> list[Term]:
    return [*fuelled_naval_drm(game, power), *oil_effect(game, power, "naval", enemy)]


def level_section(
    game: Campaign,
    name: str,
    rule: str,
    level: Callable[[Campaign, MajorPower, MajorPower | None], list[Term]],
    powers: Container[str],
    note: str,
) -> SheetSection:
    rows: list[SheetRow] = []
    for power in (power for power in game.in_play() if power in powers):
        usual, pacific = level(game, power, None), level(game, power, "japan")
        levels = {NAMES[power]: usual}
        if pacific != usual and game.at_war(power, "japan"):
            levels[f"{NAMES[power]}, against Japan"] = pacific
        for label, terms in levels.items():
            working = added(f"level-{len(rows)}", name, rule, terms)
            rows.append(SheetRow(label, (str(working.value),), working=(working,), power=power))
    return SheetSection(f"{name}s", tuple(rows), ("Now",), note)


def entered_or(entered: int | None, usual: Iterable[Term]) -> list[Term]:
    return list(usual) if entered is None else [Term("As entered", entered)]
