"""National objectives: the service counts markers, and asks about units."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from games.core.refusal import Question
from games.core.values import Value
from games.core.words import listed
from games.rules.model.board import Objective, Power, Territory
from games.rules.model.decision import Decision, ipcs
from games.rules.model.module import RuleModule, Tip
from games.rules.model.notices import CollectingIncome, TerritoryTaken
from games.rules.model.position import Position
from games.rules.turn.income import income_questions

_ADJECTIVES = {"Soviet Union": "Soviet", "United Kingdom": "UK", "United States": "US"}


class _Condition(NamedTuple):
    """An objective pays only while none of these units are there."""

    units: str
    where: str


class ObjectiveStanding(Value, frozen=True):
    """`met` is null while it hangs on something only the board shows, which `question` asks about.

    A yes to `question`, or a no to `opposite`, meets it.
    """

    id: str
    text: str
    bonus: int
    held: int
    needed: int
    met: bool | None
    question: str | None
    opposite: str | None


def objectives_of(game: Position, power: str) -> list[Objective]:
    if not game.state.options.national_objectives:
        return []
    return [objective for objective in game.board.national_objectives if objective.power == power]


def _held(game: Position, objective: Objective) -> int:
    holders = [game.controller(territory) for territory in objective.territories]
    if objective.held_by == "power":
        return holders.count(objective.power)
    side = game.board.power(objective.power).side
    return sum(holders.count(power.id) for power in game.board.powers if power.side == side)


def is_met(game: Position, objective: Objective) -> bool | None:
    """None while it hangs on something that only the board shows."""
    if _held(game, objective) < objective.count:
        return False
    return None if _condition(game, objective) else True


def standing(game: Position, objective: Objective) -> ObjectiveStanding:
    held, met, condition = _held(game, objective), is_met(game, objective), _condition(game, objective)
    bonus = f"({ipcs(objective.bonus)})"
    question = condition and f"Are there no {condition.units} {condition.where}? {bonus}"
    opposite = condition and f"Any {condition.units} {condition.where}? {bonus}"
    return ObjectiveStanding(
        objective.id, _text(game, objective), objective.bonus, held, objective.count, met, question, opposite
    )


def objectives_changed(before: Position, after: Position, power: str, land: Territory) -> Iterator[str]:
    """What taking a territory does to the power's own objectives, then to its allies' and the enemy's."""
    if not before.state.options.national_objectives:
        return
    gained: dict[tuple[bool, bool], list[int]] = {}  # by whether it is an ally's, and hangs on a question
    broken: list[int] = []
    for objective in before.board.national_objectives:
        if land.id not in objective.territories or after.capital_lost(objective.power):
            continue
        was, now = is_met(before, objective), is_met(after, objective)
        if was is False and now is not False:
            gained.setdefault((objective.power != power, now is None), []).append(objective.bonus)
        elif was is not False and now is False:
            broken.append(objective.bonus)
    for (of_ally, unsure), bonuses in sorted(gained.items()):
        which = _objectives(bonuses, "ally's ", "allies' ") if of_ally else _objectives(bonuses, "", "")
        yield f"{'may complete' if unsure else 'completes'} {which}: +{sum(bonuses)}"
    if broken:
        yield f"breaks {_objectives(broken, 'enemy ', 'enemy ')}: \N{MINUS SIGN}{sum(broken)}"


def _objectives(bonuses: list[int], one: str, several: str) -> str:
    return f"an {one}objective" if len(bonuses) == 1 else f"{len(bonuses)} {several}objectives"


def _tell_of_changes(game: Decision, taken: TerritoryTaken) -> None:
    land, markers = taken.land, game.state.territories
    as_it_was = markers | {land.id: replace(markers[land.id], controller=taken.loser)}
    before = Position(game.edition, game.board, replace(game.state, territories=as_it_was))
    for change in objectives_changed(before, game, taken.power, land):
        game.say(f"This {change}")


def _questions(game: Position) -> list[Question]:
    return [
        Question(found.id, found.question, "conditions", opposite=found.opposite)
        for found in (standing(game, objective) for objective in objectives_of(game, game.power))
        if found.question and found.met is None and not game.capital_lost(game.power)
    ]


def _pay(game: Decision, notice: CollectingIncome) -> None:
    for objective in objectives_of(game, game.power):
        found = standing(game, objective)
        if notice.action.conditions[objective.id] if found.met is None else found.met:
            game.receive(game.power, objective.bonus, "objective", f"Objective: {found.text}")
            game.say(f"Objective, +{objective.bonus}: {found.text}")


def _condition(game: Position, objective: Objective) -> _Condition | None:
    if objective.no_allied_units_in_own_territories:
        name = game.name(objective.power)
        soil = f"{_ADJECTIVES[name]} soil" if name in _ADJECTIVES else f"the soil of {name}"
        guests = [_ADJECTIVES.get(ally.name, ally.name) for ally in _possible_guests(game, objective.power)]
        return _Condition(f"{listed(guests or ['allied'], 'or')} units", f"on {soil}")
    if zones := objective.no_enemy_surface_warships_in:
        numbers = [game.board.sea_zone(zone).number or game.place(zone) for zone in zones]
        return _Condition("enemy surface warships", f"in sea zone {listed(numbers, 'or')}")
    return None


def _possible_guests(game: Position, host: str) -> list[Power]:
    """Its allies, but for one that never leaves home."""
    allies = (power for power in game.board.powers if power.id != host and game.allied(host, power.id))
    return [ally for ally in allies if ally.may_enter is None]


def _text(game: Position, objective: Objective) -> str:
    names = [game.place(territory) for territory in objective.territories] or ["nothing"]
    text = listed(names) if objective.count >= len(names) else f"{objective.count} of {listed(names)}"
    condition = _condition(game, objective)
    return f"{text}, with no {condition.units} {condition.where}" if condition else text


def _tips(game: Position) -> Iterator[Tip]:
    for objective in objectives_of(game, game.power):
        text = f"A national objective adds {ipcs(objective.bonus)} for holding {_text(game, objective)}."
        yield Tip("income", objective.id, text, game.edition.section("objectives"))


OBJECTIVES = RuleModule(
    "objectives",
    notices={CollectingIncome: _pay, TerritoryTaken: _tell_of_changes},
    replaces=[income_questions.by(_questions)],
    forecast=True,
    guide=_tips,
)
