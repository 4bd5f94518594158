"""What a target would win, in a few words: the rules take it in a copy of the position, which is compared."""

from collections.abc import Iterator

from games.core.dice import NoDice, RollNeeded
from games.core.refusal import Refused
from games.core.words import counted
from games.rules.model.board import Objective, Territory
from games.rules.model.decision import Decision
from games.rules.model.position import Position
from games.rules.modules.objectives import objectives_of, standing
from games.rules.turn.capture import take

MINUS = "\N{MINUS SIGN}"


def territory_prize(game: Position, power: str, land: Territory) -> str:
    """Such as "+2, completes an objective: +5". It is silent on what the board leaves blank."""
    if "owner" in land.unknown:
        return ""
    after = Decision(game, NoDice(), version=0)
    try:
        take(after, power, land)
    except (Refused, RollNeeded):
        return ""
    wins = [
        *_income(game, after, power, land),
        *_money(game, after, power, land),
        *(["victory city"] if land.victory_city else []),
        *objectives_changed(game, after, power, land),
    ]
    return ", ".join(wins)


def sea_zone_prize(game: Position, power: str, zone: str) -> str:
    bonus = sum(
        objective.bonus
        for objective in objectives_of(game, power)
        if zone in objective.no_enemy_surface_warships_in and _met(game, objective) is None
    )
    return f"needed for an objective: +{bonus}" if bonus else ""


def _income(before: Position, after: Position, power: str, land: Territory) -> Iterator[str]:
    holder, loser = after.controller(land.id) or power, before.controller(land.id)
    gain = after.production(holder) - before.production(holder)
    known = "ipc" not in land.unknown
    if holder != power:
        yield f"liberates for {after.name(holder)}" + (f": +{gain}" if known and gain else "")
    elif known and after.has_treasury(power):
        yield f"+{gain}" if gain else "no income"
    elif known and loser and (loss := before.production(loser) - after.production(loser)):
        yield f"{before.name(loser)} {MINUS}{loss}"


def _money(before: Position, after: Position, power: str, land: Territory) -> Iterator[str]:
    change = after.ipcs(power) - before.ipcs(power)
    if change:
        yield f"{'plunders' if change > 0 else 'costs'} {counted(abs(change), 'IPC')}"
    if land.capital_of and change <= 0:
        yield "frees a capital" if before.allied(power, land.capital_of) else "capital"


def objectives_changed(before: Position, after: Position, power: str, land: Territory) -> Iterator[str]:
    """The power's own first, then its allies' and the enemy's."""
    if not before.state.options.national_objectives:
        return
    gained: dict[tuple[bool, bool], list[int]] = {}  # by whether it is an ally's, and hangs on a question
    broken: list[int] = []
    for objective in before.board.national_objectives:
        if land.id not in objective.territories or after.capital_lost(objective.power):
            continue
        was, now = _met(before, objective), _met(after, objective)
        if was is False and now is not False:
            gained.setdefault((objective.power != power, now is None), []).append(objective.bonus)
        elif was is not False and now is False:
            broken.append(objective.bonus)
    for (of_ally, unsure), bonuses in sorted(gained.items()):
        which = _objectives(bonuses, "ally's ", "allies' ") if of_ally else _objectives(bonuses, "", "")
        yield f"{'may complete' if unsure else 'completes'} {which}: +{sum(bonuses)}"
    if broken:
        yield f"breaks {_objectives(broken, 'enemy ', 'enemy ')}: {MINUS}{sum(broken)}"


def _met(game: Position, objective: Objective) -> bool | None:
    return standing(game, objective).met


def _objectives(bonuses: list[int], one: str, several: str) -> str:
    return f"an {one}objective" if len(bonuses) == 1 else f"{len(bonuses)} {several}objectives"
