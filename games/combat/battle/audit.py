"""Checking a stored battle against its engagement, since an import may have been edited by hand."""

from collections.abc import Mapping
from typing import Any

from msgspec import to_builtins
from msgspec.structs import asdict

from games.combat.battle.board import Board, PowerTypes, types_by_power
from games.combat.battle.declaration import check_engagement
from games.combat.battle.outcome import outcome, result
from games.combat.battle.pieces import BattleStack
from games.combat.battle.sequence import present_step, run, steps_of
from games.combat.battle.special_rules import Roll
from games.combat.battle.state import Battle, BattleSide
from games.combat.model import Engagement, Role, merged
from games.core.dice import NoDice, RollNeeded
from games.core.refusal import malformed

_WORDING = {"text", "label", "reminders"}


def check_battle(engagement: Engagement, battle: Battle) -> None:
    check_engagement(engagement)
    at_sea = battle.stage == "sea"
    _require(bool(engagement.sea if at_sea else engagement.land), "its stage is not in the engagement")
    steps = steps_of(engagement.rules, battle.stage)
    _require(battle.step == "over" or battle.step in steps, "its step is out of place")
    _require(not (at_sea and battle.landed), "troops have landed before the sea battle's end")
    _check_side(engagement, battle, "attacker", battle.attacker)
    _check_side(engagement, battle, "defender", battle.defender)
    kept = (volley for roll in (battle.kept.rolls if battle.kept else ()) for volley in roll.volleys)
    _require(all(volley.adds_up for volley in kept), "the hits of its kept dice do not follow")
    _check_hits(Board.restored(engagement, battle, NoDice()))
    _require(_facts(_settled(engagement, battle)) == _facts(battle), "its prompt or outcome does not follow")


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise malformed(f"This battle does not fit its engagement: {fault}.", "bad-battle")


def _check_hits(board: Board) -> None:
    step = None if board.step == "over" else present_step(board)
    if not isinstance(step, Roll):
        _require(board.hits is None, "it holds hits that nobody scored")
        hit = any(stack.hit for stack in (*board.attacker.stacks, *board.defender.stacks))
        _require(not hit, "casualties are left over from a round")
    elif board.hits:
        aimed = {battery.targets for battery in step.batteries(board, board.side(step.role))}
        scored = {targets for targets, count in asdict(board.hits).items() if count}
        _require(scored <= aimed, "it holds hits that nobody scored")


def _check_side(engagement: Engagement, battle: Battle, role: Role, side: BattleSide) -> None:
    types = types_by_power(engagement, role)
    found: dict[str, dict[str, int]] = {power: {} for power in types}
    for group in (*side.stacks, *side.aside):
        known = types.get(group.power, {})
        _require(all(unit in known for unit in (group.unit, *group.load)), f"the {role} has unknown units")
        _require(group.count > 0 and all(group.load.values()), f"the {role} has an empty group")
        cargo = {unit: count * group.count for unit, count in group.load.items()}
        found[group.power] = merged(found[group.power], {group.unit: group.count}, cargo)
    _require(found == _declared(engagement, battle, role), f"the {role}'s units do not add up")
    theatre = engagement.sea if battle.stage == "sea" else engagement.land
    present = [c.power for c in (theatre.attacker, *theatre.defenders)] if theatre else []
    for stack in side.stacks:
        _require(stack.power in present, f"{stack.power} is not in this stage")
        _check_stack(battle, role, stack, types)
    keys = {(s.power, s.unit, s.seaborne, *sorted(s.load.items())) for s in side.stacks}
    _require(len(keys) == len(side.stacks), f"the {role} lists a group twice")


def _check_stack(battle: Battle, role: Role, stack: BattleStack, types: PowerTypes) -> None:
    unit = types[stack.power][stack.unit]
    _require(unit.fights and unit.domain in (battle.stage, "air"), f"{unit.plural} cannot fight here")
    _require(stack.hit + stack.damaged <= stack.count, f"more {unit.plural} are hit than are there")
    _require(unit.hits > 1 or not stack.damaged, f"{unit.plural} cannot be damaged")
    _require(stack.weakened <= (stack.count if unit.weakens else 0), f"{unit.plural} cannot be weakened")
    ashore = role == "attacker" and battle.landed and unit.domain == "land"
    _require(ashore or not stack.seaborne, f"these {unit.plural} cannot be seaborne")
    on_the_way = battle.stage == "land" and not battle.round and battle.step != "over"
    carries = unit.transport or (unit.raids and role == "attacker" and on_the_way)
    cargo = [types[stack.power][carried] for carried in stack.load]
    fits = all(c.domain == "land" and (unit.transport or c.fights) for c in cargo)
    _require(not cargo or (carries and fits), f"{unit.plural} cannot carry that")


def _declared(engagement: Engagement, battle: Battle, role: Role) -> Mapping[str, Mapping[str, int]]:
    """Each power's units that have entered the battle so far."""
    ashore = battle.stage == "land"
    so_far = engagement if ashore else Engagement(engagement.rules, sea=engagement.sea)
    declared: dict[str, dict[str, int]] = {power: {} for power in types_by_power(engagement, role)}
    for c in so_far.contingents(role):
        declared[c.power] = merged(declared[c.power], c.fighting, *c.cargo)
    if role == "attacker":
        ((power, force),) = declared.items()
        declared[power] = merged(force, so_far.seaborne, so_far.paratroopers)
    return declared


def _settled(engagement: Engagement, battle: Battle) -> Battle | None:
    """The battle with its prompt or outcome worked out afresh."""
    board = Board.restored(engagement, battle, NoDice())
    if battle.step == "over":
        broke_off = battle.outcome and battle.outcome.result == "retreated" and not board.attacker.stacks
        board.outcome = outcome(board, "retreated" if broke_off else result(board))
    try:
        return board.stored(run(board))
    except RollNeeded:
        return None


def _facts(battle: Battle | None) -> Any:
    """Wording may have changed since the battle was stored."""

    def unworded(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: unworded(item) for key, item in value.items() if key not in _WORDING}
        return [unworded(item) for item in value] if isinstance(value, list | tuple) else value

    return unworded(to_builtins(battle))
