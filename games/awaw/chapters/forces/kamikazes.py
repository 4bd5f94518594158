"""The kamikaze force pool, which Japan fills by giving up other air units (17.43, 17.44)."""

from collections.abc import Iterator
from typing import Annotated

from games.awaw.calendar import GameTurn
from games.awaw.campaign import Campaign
from games.awaw.chapters.forces.stocks import MOST, change_stock, pool_size, stock, training_rate
from games.awaw.chapters.forces.units import POOL_UNITS, Counters, UnitCounts
from games.awaw.chapters.sequence import reach
from games.awaw.orders import Order
from games.awaw.play import Play
from games.core.forms import Form, form, titled
from games.core.records import Record
from games.core.words import counted
from games.core.working import Term

KAMIKAZES_FROM = {"nas": 1, "aaf": 3}


class KamikazeLimit(Record, frozen=True):
    """`used` kamikazes had all attacked when the limit last rose, which was in `raised`."""

    key = "kamikaze-limit"

    used: Counters = 0
    raised: GameTurn | None = None


class CreateKamikazes(Order, frozen=True, tag="create_kamikazes"):
    """Turn NAS and AAF into kamikazes, for good."""

    built: Annotated[UnitCounts, titled("From built units")] = {}
    unbuilt: Annotated[UnitCounts, titled("From unbuilt units", "These must then be built.")] = {}
    all_used: Annotated[bool, titled("Every kamikaze has attacked", "The limit then rises (17.43B).")] = False


def _raise_limit(game: Play) -> None:
    if game.read(KamikazeLimit).raised == game.date:
        game.forbid("kamikaze-limit", "The kamikaze force pool expands once a turn.", "17.43C")
    game.put(KamikazeLimit(min(pool_size(game, "japan", "kamikaze"), MOST), game.date))


def _convert(game: Play, state: str, units: dict[str, int]) -> int:
    """Take `units` that are built or unbuilt, and give the kamikazes that they make."""
    for key, count in units.items():
        if key not in KAMIKAZES_FROM:
            game.refuse("unknown-unit", "Kamikazes are made from NAS and AAF.", "17.44A")
        if count > (held := getattr(stock(game, "japan", key), state)):
            message = f"{POOL_UNITS[key].name}: the force pool has {held} {state}, not {count}."
            game.forbid("not-in-pool", message, "17.44A")
        change_stock(game, "japan", key, **{state: -count})
    made = sum(count * KAMIKAZES_FROM[key] for key, count in units.items())
    change_stock(game, "japan", "kamikaze", **{state: made})
    return made


def create_kamikazes(game: Play, action: CreateKamikazes) -> None:
    game.require_turn("japan")
    if not any((*action.built.values(), *action.unbuilt.values())):
        game.prompt("nothing-entered", "Choose the air units to convert.", "17.44A")
    reach(game, "construction")
    if action.all_used:
        _raise_limit(game)
    made = _convert(game, "built", action.built) + _convert(game, "unbuilt", action.unbuilt)
    terms = [
        Term("Created earlier, and all used", game.read(KamikazeLimit).used, "17.43B"),
        Term("Twice the naval air training rate", 2 * training_rate(game, "japan"), "17.43A"),
    ]
    limit = game.add_up("kamikaze-limit", "Most kamikazes", "17.43", terms)
    if (size := pool_size(game, "japan", "kamikaze")) > limit:
        game.forbid("kamikaze-limit", f"That makes {size} kamikazes, and Japan may have {limit}.", "17.43")
    game.headline(f"Japan creates {counted(made, 'kamikaze')}, for a force pool of {size}")


def kamikaze_forms(game: Campaign) -> Iterator[Form]:
    units = {key: POOL_UNITS[key].name for key in KAMIKAZES_FROM if pool_size(game, "japan", key)}
    if units and "japan" in game.moving():
        yield form(
            CreateKamikazes,
            "Create kamikazes",
            "17.44",
            hint="A NAS makes one, and an AAF three.",
            choices={"built": units, "unbuilt": units},
            without=["all_used"] * (not pool_size(game, "japan", "kamikaze")),
        )
