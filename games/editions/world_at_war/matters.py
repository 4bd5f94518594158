"""What every one of this edition's own actions is made with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from games.core.engine import Command
from games.core.forms import Choices, form
from games.core.refusal import Refused, illegal
from games.core.values import Faces
from games.rules.model.briefing import Matter
from games.rules.model.decision import Decision, ipcs
from games.rules.model.events import EditionRolled, Item
from games.rules.model.position import Position

Rolls = Annotated[Faces, Meta(title="Dice")] | None
Group = Literal["War", "Money", "Research", "Neutrals", "Forces", "Banker"]


@dataclass(frozen=True, slots=True)
class Rule:
    """How a matter is decided. It is the acting powers' to enter, unless `powers` names others."""

    decide: Callable[[Decision, Any], None]
    powers: tuple[str, ...] | None = None
    any_turn: bool = False
    consent: Callable[[Any], bool] = lambda matter: False


class Bar(NamedTuple):
    """Why something is not allowed now. It both hides the form and refuses the action."""

    code: str
    message: str
    section: str


def cite(section: str) -> str:
    return f"The World at War: {section}"


def forbid(game: Decision, bar: Bar | None) -> None:
    if bar:
        game.forbid_by(bar.code, bar.message, cite(bar.section))


def senseless(code: str, message: str, section: str) -> Refused:
    """A refusal that no override helps."""
    return illegal(code, message, cite(section))


def spend(game: Decision, power: str, cost: int, item: Item, text: str, section: str) -> None:
    if cost > (held := game.spendable_by(power)):
        forbid(
            game, Bar("not-enough-ipcs", f"That costs {ipcs(cost)}; {game.name(power)} has {held}.", section)
        )
    game.pay(power, cost, item, text)
    if cost:
        game.say(f"{game.name(power)} pays {ipcs(cost)}, and has {game.ipcs(power)} left")


def hand_over(game: Decision, loser: str, winner: str, most: int, text: str) -> None:
    """A conqueror's due, as far as the treasury holds it."""
    paid = min(most, max(0, game.ipcs(loser)))
    game.pay(loser, paid, "plunder", text)
    game.receive(winner, paid, "plunder", text)
    game.say(f"{text}: {game.name(loser)} pays {game.name(winner)} {ipcs(paid)}")


def roll(
    game: Decision, power: str, matter: str, rolls: Sequence[int] | None, dice: int = 1
) -> tuple[int, ...]:
    faces = game.roll(rolls, dice, "turn")
    game.record(EditionRolled(power, matter, faces, rolls is not None))
    return faces


def offer(
    action: type[Command],
    title: str,
    section: str,
    group: Group,
    hint: str,
    *,
    choices: Choices | None = None,
    fixed: Mapping[str, Any] | None = None,
    defaults: Mapping[str, Any] | None = None,
    without: Sequence[str] = (),
    dice: Sequence[str] = (),
    due: bool = False,
) -> Matter:
    """Whose it is, is filled in from its `Rule`."""
    asked = form(
        action,
        title,
        cite(section),
        hint=hint,
        choices=choices,
        fixed=fixed,
        defaults=defaults,
        without=without,
    )
    return Matter(asked, group, (), due, tuple(dice))


def powers_by_name(game: Position, powers: Iterable[str]) -> dict[str, str]:
    return {power: game.name(power) for power in powers}


def places_by_name(game: Position, territories: Iterable[str]) -> dict[str, str]:
    return {territory: game.place(territory) for territory in sorted(territories, key=game.place)}
