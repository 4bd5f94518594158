"""Bulk combat's retreats by the odds: each is weighed with no lock held, and then entered as an action."""

from typing import cast
from uuid import UUID

from games.analysis import asking
from games.analysis.questions import RetreatQuestion
from games.combat.odds import RetreatAdvice
from games.core.codec import from_json
from games.core.refusal import Refused
from games.rules.engine import AxisAndAllies
from games.rules.model.actions import FightRound
from games.rules.model.state import State
from games.rules.views.stakes import retreat_choice
from games.tables.background import jobs
from games.tables.managing import bulk_combat
from games.tables.models import Job
from games.tables.table import HostedTable, locked

TOO_SLOW = "The odds of this battle take too long to work out between its rounds."


def weigh_retreat(job_id: UUID) -> None:
    """Safe to run twice: the answer is used only while the battle still asks the same question."""
    unfinished = Job.objects.filter(pk=job_id, status__in=jobs.UNFINISHED)
    game_id = unfinished.values_list("game_id", flat=True).first()
    if game_id is None:
        return
    with locked(game_id) as table:
        asked = _asked(table, unfinished.first())
    choice = _weighed(*asked) if asked else None
    with locked(game_id) as table:
        if job := unfinished.first():
            if choice and _asked(table, job) == asked:
                bulk_combat.step(table, job, choice)
            jobs.send_on_commit(job)


def _asked(table: HostedTable, job: Job | None) -> tuple[str, RetreatQuestion] | None:
    if job is None or (id := bulk_combat.to_be_weighed(table, job)) is None:
        return None
    game = cast(AxisAndAllies, table.engine).position(cast(State, table.state))
    battle = game.state.battles[id]
    return id, RetreatQuestion(retreat_choice(game, battle, battle.board))


def _weighed(battle: str, question: RetreatQuestion) -> FightRound | str:
    """The action that carries the battle on, or why the attacker must choose after all."""
    try:
        answer = asking.answer_if_light(question)
    except Refused as refused:
        return refused.refusal.message
    return FightRound(battle, by_odds=from_json(answer, RetreatAdvice).best) if answer else TOO_SLOW
