"""Bulk combat: a job that fights what is declared, committing one round at a time.

Where the job has got to is read from the position itself, in the transaction that moves it on. So a worker
that dies and starts again neither rolls a round twice nor captures twice.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from games.core.codec import from_json, to_json
from games.core.engine import Command
from games.core.refusal import Refused, illegal
from games.core.values import Value
from games.rules.actions import FightRound
from games.rules.battles import where
from games.rules.orders import combat_plan, next_step
from games.rules.war import War
from games.tables import consent, jobs, live, log
from games.tables.models import Job, Phone
from games.tables.table import Table


class CombatItem(Value, frozen=True):
    """A raid, by its territory, or a battle, by its id. `lines` tell how a raid went."""

    id: str
    kind: Literal["raid", "battle"]
    place: str
    status: Literal["waiting", "paused", "done"] = "waiting"
    lines: tuple[str, ...] = ()


def items_of(job: Job) -> list[CombatItem]:
    items: list[CombatItem] = from_json(job.plan, list[CombatItem])
    return items


def start(table: Table, phone: Phone, turn_id: str | None, declared: Sequence[Command], key: str) -> Job:
    """Enter the declarations and queue the job, or do neither. A repeat gets the same job."""
    game = table.game
    if key and (earlier := game.jobs.filter(kind=jobs.COMBAT, key=key).first()):
        return earlier
    table.check_turn(turn_id)
    if under_way := jobs.combat_under_way(game).first():
        if declared:
            raise illegal("combat-under-way", "Combat is being resolved: wait for it, or cancel it.")
        return under_way
    check_right(table, phone)
    for action in declared:
        table.submit(action, phone)
    war = _war(table)
    if war.state.options.dice == "real":
        raise illegal("real-dice-only", "This table rolls real dice, so its battles are fought by hand.")
    items = [_item(war, planned) for planned in combat_plan(war)]
    if not items:
        raise illegal("nothing-declared", "No raid or battle is waiting.")
    job = Job.objects.create(kind=jobs.COMBAT, game=game, version=game.version, key=key, plan=to_json(items))
    jobs.send_on_commit(job)
    live.announce_job(game.id)
    return job


def check_right(table: Table, phone: Phone) -> None:
    """At a strict table, the attacker starts and cancels it."""
    if table.game.ending:
        raise illegal("game-finished", "This game is finished. Reopen it to go on.")
    if table.engine.strict:
        consent.check_right(table.engine, table.game, table.state, FightRound("any"), phone)


def step(table: Table, job: Job) -> bool:
    """Fight one round, or make one raid. Says whether there is more to do at once."""
    war, items = _war(table), items_of(job)
    left = set(combat_plan(war))
    items = [item if item.id in left else replace(item, status="done") for item in items]
    at = next((n for n, item in enumerate(items) if item.status != "done"), None)
    action = None if at is None else next_step(war, items[at].id)
    if at is not None:
        items[at] = (
            replace(items[at], status="paused") if action is None else _fight(table, items[at], action)
        )
    status = Job.Status.DONE if all(item.status == "done" for item in items) else Job.Status.RUNNING
    if (status, to_json(items)) != (job.status, job.plan):
        job.status, job.plan = status, to_json(items)
        job.save(update_fields=["status", "plan"])
        live.announce_job(table.game.id)
    return action is not None and status != Job.Status.DONE


def _fight(table: Table, item: CombatItem, action: Command) -> CombatItem:
    try:
        entry = table.submit(action).entry
    except Refused as refused:
        return replace(item, status="done", lines=(f"Not fought: {refused.refusal.message}",))
    if item.id in combat_plan(_war(table)):
        return replace(item, status="waiting")
    return replace(item, status="done", lines=entry.lines[1:] if item.kind == "raid" else ())


def _item(war: War, planned: str) -> CombatItem:
    if planned in war.state.turn.raids:
        return CombatItem(planned, "raid", war.place(planned))
    return CombatItem(planned, "battle", where(war, war.state.battles[planned].site))


def _war(table: Table) -> War:
    return log.engine_of(table.game.id).war(table.state)
