"""Bulk combat: a job that fights what is declared, committing one round at a time.

Where the job has got to is read from the position itself, in the transaction that moves it on. So a worker
that dies and starts again neither rolls a round twice nor captures twice.
"""

import hashlib
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from games.core.codec import from_json, to_json
from games.core.engine import Combat, Command
from games.core.refusal import Refused, illegal, malformed, stale
from games.core.values import Value
from games.tables import live
from games.tables.background import jobs
from games.tables.models import Job, Phone
from games.tables.seating import consent
from games.tables.table import HostedTable


class CombatItem(Value, frozen=True):
    """A raid, by its territory, or a battle, by its id.

    A `paused` battle waits for the answer to `prompt_id`. A `refused` raid or battle stays declared, and
    `refusal` says why. On a paused battle, it says why the odds could not make the choice.
    """

    id: str
    kind: Literal["raid", "battle"]
    place: str
    status: Literal["waiting", "paused", "done", "refused"] = "waiting"
    prompt_id: str | None = None
    refusal: str | None = None

    @property
    def over(self) -> bool:
        return self.status in ("done", "refused")


class Plan(Value, frozen=True):
    """What a job keeps. `digest` is of the request that began it."""

    turn_id: str
    digest: str
    items: tuple[CombatItem, ...]


def plan_of(job: Job) -> Plan:
    plan: Plan = from_json(job.plan, Plan)
    return plan


def start(
    table: HostedTable,
    phone: Phone,
    turn_id: str | None,
    declared: Sequence[Command],
    key: str,
    only: str | None = None,
) -> Job:
    """Enter the declarations and queue the job, or do neither. A repeat gets the same job.

    With `only`, the job fights that one raid or battle.
    """
    game = table.game
    digest = hashlib.sha256(
        to_json([turn_id, declared, only] if only else [turn_id, declared]).encode()
    ).hexdigest()
    if key and (earlier := game.jobs.filter(kind=jobs.COMBAT, key=key).first()):
        if plan_of(earlier).digest != digest:
            raise stale("key-reused", "This Idempotency-Key was used for a different request.")
        return earlier
    table.check_turn(turn_id)
    check_right(table, phone)
    if under_way := jobs.combat_under_way(game).first():
        if declared or only:
            raise illegal("combat-under-way", "Combat is being resolved: wait for it, or cancel it.")
        return under_way
    combat = _combat(table)
    if not combat.uses_service_dice(table.state):
        raise illegal("real-dice-only", "This table rolls real dice, so its battles are fought by hand.")
    for action in declared:
        # Dice could decide whether the rest is refused, and a refusal would leave them to be rolled again.
        if table.submit(action, phone).entry.dice:
            raise malformed(
                "Enter by itself a declaration or an order that rolls dice at once.", "rolls-dice"
            )
    items = tuple(CombatItem(*fight) for fight in combat.declared(table.state) if only in (None, fight.id))
    if not items:
        raise illegal("nothing-declared", "No raid or battle is waiting.")
    plan = Plan(table.engine.moment(table.state).turn_id, digest, items)
    job = Job.objects.create(kind=jobs.COMBAT, game=game, version=game.version, key=key, plan=to_json(plan))
    jobs.send_on_commit(job)
    live.announce_job(game.id)
    return job


def check_right(table: HostedTable, phone: Phone) -> None:
    """At a strict table, the attacker or a referee starts and cancels it."""
    table.check_unfinished()
    if table.outline.strict:
        consent.check_plays(consent.seat_of(phone), _combat(table).attackers(table.state))


def to_be_weighed(table: HostedTable, job: Job) -> str | None:
    """The battle that the job has come to, if it waits for the odds to choose."""
    combat, left = _combat(table), _left(table)
    item = next((item for item in plan_of(job).items if not item.over and item.id in left), None)
    if item is None or not combat.left_to_the_odds(table.state, item.id):
        return None
    given_up = item.refusal and item.prompt_id == combat.next_step(table.state, item.id)
    return None if given_up else item.id


def step(table: HostedTable, job: Job, weighed: Command | str | None = None) -> bool:
    """Fight one round, or make one raid. Says whether there is more to do at once.

    The odds are never worked out under the lock. A task of their own comes back with what they `weighed`:
    the action to enter, or why the player must choose.
    """
    if weighed is None and to_be_weighed(table, job):
        jobs.weigh_on_commit(job)
        return False
    plan, left = plan_of(job), _left(table)
    items = [item if item.over or item.id in left else _marked(item, "done") for item in plan.items]
    at = next((n for n, item in enumerate(items) if not item.over), None)
    if at is not None:
        items[at] = _carry_on(table, items[at], weighed)
    status = Job.Status.DONE if all(item.over for item in items) else Job.Status.RUNNING
    if (status, tuple(items)) != (job.status, plan.items):
        job.status, job.plan = status, to_json(replace(plan, items=tuple(items)))
        job.save(update_fields=["status", "plan"])
        live.announce_job(table.game.id)
    return status != Job.Status.DONE and all(item.status != "paused" for item in items)


def _carry_on(table: HostedTable, item: CombatItem, weighed: Command | str | None) -> CombatItem:
    action = weighed if isinstance(weighed, Command) else _combat(table).next_step(table.state, item.id)
    if isinstance(action, str):
        why = weighed if isinstance(weighed, str) else item.refusal if item.prompt_id == action else None
        return replace(item, status="paused", prompt_id=action, refusal=why)
    try:
        table.submit(action)
    except Refused as refused:
        return replace(_marked(item, "refused"), refusal=refused.refusal.message)
    return _marked(item, "waiting" if item.id in _left(table) else "done")


def _marked(item: CombatItem, status: Literal["waiting", "done", "refused"]) -> CombatItem:
    return replace(item, status=status, prompt_id=None, refusal=None)


def _left(table: HostedTable) -> set[str]:
    return {fight.id for fight in _combat(table).declared(table.state)}


def _combat(table: HostedTable) -> Combat[object]:
    if table.engine.combat is None:
        raise illegal("other-game-only", f"{table.outline.title} has no bulk combat.")
    return table.engine.combat
