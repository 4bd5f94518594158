"""National objectives: the service counts markers, and asks about units."""

from games.core.refusal import Question
from games.core.values import Value
from games.rules.board import Objective
from games.rules.decision import listed
from games.rules.war import War


class ObjectiveStanding(Value, frozen=True):
    """`met` is null while it hangs on something only the board shows."""

    id: str
    text: str
    bonus: int
    held: int
    needed: int
    met: bool | None


def objectives_of(war: War, power: str) -> list[Objective]:
    if not war.state.options.national_objectives:
        return []
    return [objective for objective in war.board.national_objectives if objective.power == power]


def standing(war: War, objective: Objective) -> ObjectiveStanding:
    holders = [war.controller(territory) for territory in objective.territories]
    if objective.held_by == "power":
        held = holders.count(objective.power)
    else:
        held = sum(war.board.allied(objective.power, holder) for holder in holders)
    met: bool | None = held >= objective.count
    if met and _condition(war, objective):
        met = None
    return ObjectiveStanding(objective.id, _text(war, objective), objective.bonus, held, objective.count, met)


def questions(war: War, power: str) -> list[Question]:
    return [
        Question(objective.id, f"Is it true that {_condition(war, objective)}?", "conditions")
        for objective in objectives_of(war, power)
        if standing(war, objective).met is None
    ]


def _condition(war: War, objective: Objective) -> str | None:
    if objective.no_allied_units_in_own_territories:
        return f"no ally has units in any territory of {war.name(objective.power)}"
    if zones := objective.no_enemy_surface_warships_in:
        numbers = [war.board.sea_zone(zone).number or war.place(zone) for zone in zones]
        return f"sea zones {listed(numbers)} hold no enemy surface warship"
    return None


def _text(war: War, objective: Objective) -> str:
    names = [war.place(territory) for territory in objective.territories] or ["nothing"]
    text = listed(names) if objective.count >= len(names) else f"{objective.count} of {listed(names)}"
    condition = _condition(war, objective)
    return f"{text}, while {condition}" if condition else text
