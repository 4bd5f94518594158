"""Ending a turn with its income, and beginning the next."""

from games.combat.model import spelled
from games.core.refusal import malformed
from games.core.values import MAX_UNITS
from games.rules.model.actions import EndTurn
from games.rules.model.decision import Decision, ipcs, listed
from games.rules.model.events import BattleEnded, IncomeRolled, TurnBegan, UnitsGranted
from games.rules.model.position import Position
from games.rules.modules import objectives
from games.rules.turn.mobilize import check_factories_placed, finish_mobilizing


def income_dice(game: Position) -> int:
    if game.capital_lost(game.power):
        return 0
    return sum(tech.income_dice for tech in game.technologies(game.power))


def end_turn(game: Decision, action: EndTurn) -> None:
    _check_nothing_waits(game, action)
    game.say(f"{game.name(game.power)} ends its turn")
    for battle in game.state.battles:
        game.record(BattleEnded(battle, abandoned=True))
    for power in game.acting:
        finish_mobilizing(game, power)
    if game.capital_lost(game.power):
        game.say("No income: its capital is in enemy hands")
    else:
        _collect_income(game, action)
    for power in game.acting[1:]:
        if game.has_treasury(power) and not game.capital_lost(power):
            _collect(game, power)
            game.say(f"{game.name(power)} has {ipcs(game.ipcs(power))}")
    game.edition.extension.turn_ends(game)
    step = (game.state.turn.step + 1) % len(game.board.turn_order)
    begin_turn(game, game.state.turn.round + (step == 0), game.board.turn_order[step][0])
    raise_militia(game)


def _check_nothing_waits(game: Decision, action: EndTurn) -> None:
    known = {objective.id for objective in game.board.national_objectives}
    if unknown := action.conditions.keys() - known:
        raise malformed(f"This game has no objective {min(unknown)!r}.", "unknown-objective")
    if game.state.turn.breakthroughs:
        game.forbid("breakthrough-waits", "Roll for the breakthrough first.", "research")
    if game.state.battles:
        game.forbid("battle-open", "A battle is still on the battle board: finish or abandon it.", "combat")
    if game.state.turn.raids:
        game.forbid("raid-waits", "A declared raid has not been made: resolve it or call it off.", "raid")
    for power in game.acting:
        check_factories_placed(game, power)
    game.check_dice(action.rolls, income_dice(game), "income")
    unanswered = [q for q in objectives.questions(game, game.power) if q.id not in action.conditions]
    if unanswered and not game.capital_lost(game.power):
        game.ask(unanswered, "objectives")


def _collect(game: Decision, power: str) -> None:
    who = "Collects" if power == game.power else f"{game.name(power)} collects"
    for part in game.edition.extension.income(game, power):
        game.receive(power, part.ipcs, part.item, part.text)
        signed = f"{part.ipcs:+}".replace("-", "\N{MINUS SIGN}")
        game.say(f"{who} {ipcs(part.ipcs)}" if part.item == "income" else f"{part.text}, {signed}")


def _collect_income(game: Decision, action: EndTurn) -> None:
    power = game.power
    _collect(game, power)
    for objective in objectives.objectives_of(game, power):
        standing = objectives.standing(game, objective)
        if action.conditions[objective.id] if standing.met is None else standing.met:
            game.receive(power, objective.bonus, "objective", f"Objective: {standing.text}")
            game.say(f"Objective, +{objective.bonus}: {standing.text}")
    if count := income_dice(game):
        faces = game.roll(action.rolls, count, "income")
        game.record(IncomeRolled(power, faces, action.rolls is not None))
        game.receive(power, sum(faces), "war-bonds", "War bonds")
        game.say(f"War bonds, +{sum(faces)}: rolls {listed(faces)}")
    game.say(f"{game.name(power)} has {ipcs(game.ipcs(power))}")


def begin_turn(game: Decision, round_: int, power: str) -> None:
    # A version is never reused, so neither is a turn's id, whatever is undone.
    game.record(TurnBegan(f"t{game.version}", round_, power))


def raise_militia(game: Decision) -> None:
    militia = game.edition.militia
    for power in game.acting:
        if militia is None or game.has_treasury(power):
            continue
        home = [land for land in game.board.territories if land.original_owner == power]
        free = sum(not game.hostile(power, land.id) for land in home)
        waiting = game.state.powers[power].unplaced.get(militia.unit, 0)
        if count := min(free // militia.territories_each, MAX_UNITS - waiting):
            game.record(UnitsGranted(power, {militia.unit: count}))
            raised = spelled({militia.unit: count}, game.types(power))
            game.say(f"{game.name(power)} raises {raised} from {free} free territories")
            game.say(f"They go only where fewer than {militia.stack_limit} units stand")
