"""Deciding a correction. History is never rewritten: the difference is appended as one more entry."""

from collections.abc import Iterable

from games.combat.model import without
from games.core.engine import PastEntry
from games.core.refusal import Ground, Question, Refusal, Refused
from games.rules import events as e
from games.rules.actions import Correct
from games.rules.corrections.history import amended, history_of
from games.rules.corrections.replay import Objection, Replay
from games.rules.decision import Decision, ipcs, listed
from games.rules.war import War

_WAYS_OUT = ("debt", "waiver", "from-now-on")


def correct(game: Decision, action: Correct, start: War, entries: Iterable[PastEntry]) -> None:
    history = history_of(entries, start.state.turn.id)
    steps = amended(history, action, game.version).steps
    before = Replay(start, history.steps)
    after = Replay(start, steps, before.debts)
    changed = game.version if action.entry is None else action.entry
    known = {
        (objection.entry, objection.code) for objection in before.objections if objection.entry != changed
    }
    objections = [
        objection for objection in after.objections if (objection.entry, objection.code) not in known
    ]
    _check_change(action, [objection for objection in objections if objection.entry == changed])
    if after.questions:
        game.ask(after.questions, "objectives")
    way_out = _way_out(game, action, after)
    if way_out == "waiver":
        after = Replay(start, steps, before.debts, waive=True)

    game.say(_headline(action, before, after, changed))
    if action.reason:
        game.say(action.reason)
    differences = [_difference(before, after, power, way_out == "from-now-on") for power in game.state.powers]
    differences = [d for d in differences if d.ipcs or d.income or d.objectives or d.production or d.cities]
    illegal = tuple(f"{objection.when}: {objection.message}" for objection in objections)
    game.record(e.PastCorrected(tuple(differences), illegal, way_out, tuple(after.waivers)))
    for difference in differences:
        game.receive(difference.power, difference.ipcs, "correction", f"Correction of entry {changed}")
        game.say(_in_words(game, difference))
    _apply_position(game, before, after)
    if way_out != "from-now-on":
        _apply_verdict(game, after)
    for line in illegal:
        game.note("would-have-been-illegal", f"Would have been illegal. {line}")


def _check_change(action: Correct, objections: list[Objection]) -> None:
    """The entry itself must have been legal. If it only costs too much, the table is asked about that."""
    for objection in objections:
        if objection.dropped or (action.override is None and objection.code != "not-enough-ipcs"):
            ground: Ground = "rules" if objection.rule else "malformed"
            message = f"{objection.when}: {objection.message}"
            raise Refused(
                Refusal(objection.code, message, objection.rule, ground, overridable=not objection.dropped)
            )


def _way_out(game: Decision, action: Correct, after: Replay) -> e.WayOut | None:
    if after.overspent and action.overspent is None:
        who = listed([f"{game.name(power)} {ipcs(short)}" for power, short in after.overspent.items()])
        text = f"With this change, more was spent than was there: {who}. How does the table settle it?"
        game.ask([Question("overspent", text, "overspent", "choice", _WAYS_OUT)], "purchase")
    return action.overspent if after.overspent or action.overspent == "from-now-on" else None


def _headline(action: Correct, before: Replay, after: Replay, changed: int) -> str:
    if changed not in after.lines:
        return (
            f"Correction ({before.whens[changed]}), removed: {before.lines.get(changed, f'entry {changed}')}"
        )
    verb = "changed to" if action.turn is None else "backdated"
    return f"Correction ({after.whens[changed]}), {verb}: {after.lines[changed]}"


def _difference(before: Replay, after: Replay, power: str, markers_only: bool) -> e.PowerDifference:
    def collected(item: str) -> int:
        return 0 if markers_only else after.collected[power, item] - before.collected[power, item]

    return e.PowerDifference(
        power,
        ipcs=0 if markers_only else after.ipcs(power) - before.ipcs(power),
        income=collected("income"),
        objectives=collected("objective"),
        production=after.production(power) - before.production(power),
        cities=after.cities(power) - before.cities(power),
    )


def _in_words(game: Decision, difference: e.PowerDifference) -> str:
    parts = {
        "treasury": difference.ipcs,
        "income since then": difference.income,
        "objectives since then": difference.objectives,
        "production": difference.production,
        "victory cities": difference.cities,
    }
    return f"{game.name(difference.power)}: " + ", ".join(f"{what} {n:+}" for what, n in parts.items() if n)


def _apply_position(game: Decision, before: Replay, after: Replay) -> None:
    for territory, now in after.state.territories.items():
        if now != before.state.territories[territory]:
            game.record(e.TerritorySet(territory, now.controller, now.factory, now.damage))
            if now.controller != before.controller(territory):
                holder = game.name(now.controller) if now.controller else "nobody"
                game.say(f"{game.place(territory)} is held by {holder}")
    for power, held in after.state.powers.items():
        waited = before.state.powers[power].unplaced
        if more := without(held.unplaced, waited):
            game.record(e.UnitsGranted(power, more))
        if fewer := without(waited, held.unplaced):
            game.record(e.UnitsReturned(power, fewer))
    if after.state.turn != before.state.turn and after.state.turn.id == game.state.turn.id:
        game.record(e.TurnCorrected(after.state.turn))


def _apply_verdict(game: Decision, after: Replay) -> None:
    """The replay has run every victory check again."""
    winner = after.state.winner
    if winner == game.state.winner:
        return
    if winner is None:
        game.record(e.VictoryWithdrawn())
        game.say("The victory no longer stands")
    else:
        game.record(e.VictoryDeclared(winner))
        game.say(f"The game was decided in round {winner.round}: {winner.text}")
