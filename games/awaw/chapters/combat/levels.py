"""Who fights, and how well: combat training levels (41.92) and nationality DRMs (19.31, 22.552)."""

from collections.abc import Callable, Container, Iterable
from typing import Annotated, Any

from msgspec import Meta

from games.awaw.campaign import Campaign
from games.awaw.chapters.economy.common import in_play, moving, named
from games.awaw.powers import FACTION_OF, NAMES, MajorPower, alliance_of
from games.awaw.sheets import SheetRow, SheetSection
from games.awaw.working import Term, added

Factors = Annotated[int, Meta(ge=0, le=999)]
Strength = Annotated[int, Meta(ge=1, le=999)]
Level = Annotated[int, Meta(ge=-9, le=9)]
# China is on neither chart: the air units that fight for it are American.
AIR_DRMS: dict[MajorPower, int] = {
    "germany": 2, "japan": 2, "usa": 2, "britain": 2, "italy": 1, "russia": 1, "france": 1,
}  # fmt: skip
NAVAL_DRMS: dict[MajorPower, int] = {
    "japan": 3, "germany": 2, "britain": 2, "usa": 2, "italy": 1, "france": 1, "russia": 0,
}  # fmt: skip


def _level(game: Campaign, power: MajorPower, own: Term, topic: str, arm: str, partial: bool) -> list[Term]:
    """An oil effect and partial supply together cost only one. Britain's is not America's (33.551)."""
    short = partial or (power != "usa" and game.terms("oil-effect", f"{FACTION_OF.get(power)}:{arm}"))
    shortage = [Term("Partial supply" if partial else "Oil effect", -1, own.rule)] if short else []
    return [own, *game.terms(topic, power), *shortage]


def ctl(game: Campaign, power: MajorPower, partial: bool = False) -> list[Term]:
    own = Term(NAMES[power], 2 if power in ("germany", "japan") else 1, "41.92")
    return _level(game, power, own, "ctl", "army", partial)


def air_drm(game: Campaign, power: MajorPower, partial: bool = False) -> list[Term]:
    own = Term(NAMES[power], AIR_DRMS.get(power, 0), "19.31")
    return _level(game, power, own, "air-drm", "air", partial)


def naval_drm(game: Campaign, power: MajorPower, partial: bool = False) -> list[Term]:
    own = Term(NAMES[power], NAVAL_DRMS.get(power, 0), "22.552")
    return _level(game, power, own, "naval-drm", "naval", partial)


def level_section(
    game: Campaign,
    name: str,
    rule: str,
    level: Callable[[Campaign, MajorPower], list[Term]],
    powers: Container[str],
    note: str,
) -> SheetSection:
    levels = {p: added(f"level-{p}", name, rule, level(game, p)) for p in in_play(game) if p in powers}
    rows = tuple(SheetRow(NAMES[p], (str(w.value),), working=(w,), power=p) for p, w in levels.items())
    return SheetSection(f"{name}s", rows, ("Now",), note)


def entered_or(entered: int | None, usual: Iterable[Term]) -> list[Term]:
    return list(usual) if entered is None else [Term("As entered", entered)]


def opponents(game: Campaign, charted: bool = False, defending: bool = False) -> dict[str, Any]:
    """The arguments of a form that has a `power`, and perhaps an `enemy`, with the likeliest of each.

    With `charted`, only powers with a nationality DRM. With `defending`, `power` is not the one moving.
    """
    powers = [power for power in (*moving(game), *in_play(game)) if not charted or power in AIR_DRMS]
    pairs = [(one, other) for one in powers for other in powers if alliance_of(one) != alliance_of(other)]
    pair = next((pair for pair in pairs if game.at_war(*pair)), pairs[0] if pairs else ())
    return {
        "choices": {"power": named(powers), "enemy": named(powers)},
        "defaults": dict(zip(("power", "enemy"), pair[::-1] if defending else pair, strict=False)),
    }


def asking(asked: dict[str, Any], choices: dict[str, Any], **defaults: Any) -> dict[str, Any]:
    """A form's arguments, with more choices and defaults."""
    return {"choices": asked["choices"] | choices, "defaults": asked["defaults"] | defaults}
