"""Who a combat form offers as attacker and defender: the pair that fought last, or else the likeliest."""

from typing import Any, Literal

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.levels import AIR_DRMS
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, alliance_of, named
from games.core.records import Record
from games.core.values import Id

Element = Literal["land", "air", "sea"]


class LatestOpponents(Record, frozen=True):
    """The powers in the latest entry of each kind, during `turn`."""

    key = "latest-opponents"

    turn: Id | None = None
    powers: dict[Element, tuple[MajorPower, ...]] = {}


def _latest(game: Campaign) -> dict[Element, tuple[MajorPower, ...]]:
    kept = game.read(LatestOpponents)
    return kept.powers if kept.turn == game.now.id else {}


def engage(game: Play, element: Element, power: MajorPower, enemy: MajorPower | None) -> None:
    """Check an entry's two sides, and keep them for the next form."""
    if power == enemy:
        game.forbid("same-power", f"{NAMES[power]} is named on both sides.", "7.2")
    powers = (power, enemy) if enemy else (power,)
    game.put(LatestOpponents(game.now.id, _latest(game) | {element: powers}))


def opponents(
    game: Campaign, element: Element, *, defending: bool = False, movers_attack: bool = False
) -> dict[str, Any]:
    """The arguments of a form that has a `power`, and perhaps an `enemy`.

    With `defending`, `power` is not the one moving. With `movers_attack`, nobody else is offered as `power`.
    """
    movers, latest = game.moving(), set(_latest(game).get(element, ()))
    powers = [power for power in (*movers, *game.in_play()) if element == "land" or power in AIR_DRMS]
    pairs = [(one, other) for one in powers for other in powers if alliance_of(one) != alliance_of(other)]

    def likelihood(pair: tuple[MajorPower, MajorPower]) -> tuple[int, ...]:
        at_war, eastern_front = game.at_war(*pair), element == "land" and {*pair} == {"germany", "russia"}
        return pair[0] in movers, len(latest & {*pair}), at_war, at_war and eastern_front

    pair = max(pairs, key=likelihood, default=())
    split = movers_attack and movers
    offered = {
        "power": named(power for power in powers if not split or power in movers),
        "enemy": named(power for power in powers if not split or power not in movers),
    }
    defaults = dict(zip(("power", "enemy"), pair[::-1] if defending else pair, strict=False))
    return {"choices": offered, "defaults": defaults}


def kamikazes_possible(game: Campaign) -> bool:
    return any(game.at_war("japan", power) for power in ("usa", "britain", "russia"))


def asking(asked: dict[str, Any], choices: dict[str, Any], **defaults: Any) -> dict[str, Any]:
    """A form's arguments, with more choices and defaults."""
    return {"choices": asked["choices"] | choices, "defaults": asked["defaults"] | defaults}
