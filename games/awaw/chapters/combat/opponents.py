"""Who a combat form offers as attacker and defender: the pair that fought last, or else the likeliest."""

from typing import Any, Literal

from games.awaw.campaign import Campaign
from games.awaw.chapters.combat.levels import AIR_DRMS
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, alliance_of, named
from games.awaw.records import Standings, except_for
from games.core.records import Record
from games.core.values import Id

Element = Literal["land", "air", "sea"]


class LatestOpponents(Record, frozen=True):
    """The powers in the latest entry of each kind during `turn`, and the minor country that defended."""

    key = "latest-opponents"

    turn: Id | None = None
    powers: dict[Element, tuple[MajorPower, ...]] = {}
    minors: dict[Element, Id] = {}


def _latest(game: Campaign) -> dict[Element, tuple[MajorPower, ...]]:
    kept = game.read(LatestOpponents)
    return kept.powers if kept.turn == game.now.id else {}


def latest_minor(game: Campaign, element: Element) -> tuple[bool, str | None]:
    """Whether there has been such an entry in this turn, and the minor country that it was against."""
    fought = element in _latest(game)
    return fought, game.read(LatestOpponents).minors.get(element) if fought else None


def engage(
    game: Play, element: Element, power: MajorPower, enemy: MajorPower | None, against: str | None = None
) -> None:
    """Check an entry's two sides, and keep them for the next form. `enemy` may only command `against`."""
    if power == enemy:
        game.forbid("same-power", f"{NAMES[power]} is named on both sides.", "7.2")
    minors = except_for(game.read(LatestOpponents).minors, element) if _latest(game) else {}
    powers = (power, enemy) if enemy else (power,)
    if against and against != enemy:
        minors[element], powers = against, (power,)
    game.put(LatestOpponents(game.now.id, _latest(game) | {element: powers}, minors))


def warn_of_neutrality(game: Play, power: MajorPower) -> None:
    """For an entry that need not name its real defender."""
    if not any(power in war.split(":") for war in game.read(Standings).wars):
        game.warn(f"{NAMES[power]} is at war with nobody (50.11)")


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
        at_war = game.at_war(*pair)
        borders = (
            at_war and element == "land" and {*pair} == {"germany", foe} for foe in ("russia", "france")
        )
        return pair[0] in movers, len(latest & {*pair}), at_war, *borders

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
