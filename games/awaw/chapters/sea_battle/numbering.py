"""Task forces become combat groups, whose numbers each side chooses in secret (22.423)."""

from typing import Annotated

from msgspec import Meta

from games.awaw.campaign import Campaign
from games.awaw.chapters.naval.task_forces import Rosters, TaskForceRoster, markers
from games.awaw.chapters.sea_battle.fight import (
    Fight,
    Owed,
    SecretBattleOrder,
    one_each,
    step_form,
)
from games.awaw.chapters.sea_battle.fleets import Fleet
from games.awaw.chapters.sea_battle.forces import add_group, take_transports
from games.awaw.chapters.sea_battle.records import (
    SIDES,
    Arrival,
    GroupNumber,
    SeaBattle,
    Side,
)
from games.awaw.orders import Few
from games.awaw.powers import NAMES, Alliance
from games.core.forms import Form, titled
from games.core.values import Id
from games.core.words import listed


class FormCombatGroups(SecretBattleOrder, frozen=True, tag="form_combat_groups"):
    """Number each task force, and as `others` the ships outside them. Only the numbers are announced."""

    numbers: Annotated[dict[Id, GroupNumber], Meta(max_length=7)]
    cargo: Annotated[tuple[Id, ...], titled("With cargo, or guarding sea supply", max_length=7)] = ()
    laden: Annotated[dict[Id, Few], titled("Destroyer factors that carry cargo", max_length=7)] = {}


def _arriving(game: Campaign, own: Side, arrival: Arrival) -> dict[str, str]:
    """A TF that was disbanded in the meantime is left out."""
    placed = markers(game, own.faction)
    names = {key: placed[key] for key in arrival.task_forces if key in placed}
    return names | ({"others": "The other ships"} if arrival.fleet else {})


def form_groups(fight: Fight, action: FormCombatGroups) -> None:
    game, battle, side = fight.game, fight.battle, fight.own_side(action)
    own, free = battle.sides[side], battle.free_numbers(side)
    if not (arrival := own.arrival):
        game.refuse("groups-formed", f"{own.name} has formed its combat groups.", "22.424")
    names, numbers = _arriving(game, own, arrival), sorted(action.numbers.values())
    if action.numbers.keys() != names.keys() or not {*action.cargo, *action.laden} <= names.keys():
        game.refuse("not-those-forces", f"Number each of these: {', '.join(names) or 'none'}.", "22.423A")
    if len({*numbers} & {*free}) < len(numbers):
        game.prompt("number-taken", "Each combat group needs a number of its own.", "22.423A")
    game.say(f"{own.name} forms combat group{'s' * (len(numbers) != 1)} {listed(numbers or ['none'])}")
    with game.unseen(action):
        rosters, fleets = game.secret(Rosters, action.faction).forces, []
        for key in sorted(names, key=lambda key: action.numbers[key]):
            fleet = arrival.fleet or Fleet(own.power)
            if key != "others":
                fleet = Fleet(next(power for power in NAMES if key.startswith(power)), task_force=key)
                fleet.take_in(rosters.get(key, TaskForceRoster()))
            fleet.cargo = fleet.cargo or key in action.cargo
            fleet.load(action.laden.get(key, 0))
            fleets.append(fleet)
            fight.hidden(side).fleets[add_group(battle, side, action.numbers[key], None).id] = fleet
            game.say(f"Group {action.numbers[key]}: {names[key]}")
        for fleet in sorted(fleets, key=lambda fleet: not fleet.cargo)[:1]:
            take_transports(fleet, arrival)
    own.arrival = None


def _groups_form(game: Campaign, battle: SeaBattle, side: Alliance) -> Form:
    own, free = battle.sides[side], battle.free_numbers(side)
    names = _arriving(game, own, own.arrival or Arrival([]))
    numbers = {number: str(number) for number in free}
    rows = ((key, name, numbers, number) for (key, name), number in zip(names.items(), free, strict=False))
    return step_form(
        FormCombatGroups,
        battle,
        f"Combat groups: {own.name}",
        "22.423",
        hint=f"A group numbered above {battle.round} is distant in this round.",
        first=[one_each("numbers", "Combat group numbers", rows)],
        fixed={"faction": own.faction} | ({} if names else {"numbers": {}}),
        choices={"cargo": names, "laden": names},
        folded=["cargo", "laden"],
        remembered=[],
        numbered=False,
    )


def groups_owed(game: Campaign, battle: SeaBattle) -> list[Owed]:
    def owed(side: Alliance) -> Owed:
        text = f"{battle.sides[side].name} numbers its combat groups"
        return Owed(text, lambda: _groups_form(game, battle, side), side)

    return [owed(side) for side in SIDES if battle.sides[side].arrival]
