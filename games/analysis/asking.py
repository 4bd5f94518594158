"""What is worked out while a request waits. It has processes of its own, so no job is ever ahead of it."""

from games.analysis.limits import LIGHT_MILLISECONDS
from games.analysis.plans import Plan, plan_request
from games.analysis.processes import Abandoned, Pool
from games.analysis.questions import Question, answer_json
from games.combat.odds import warm_up

PATIENCE_SECONDS = 60
OVERRUN_SECONDS = 5
SMALL_BODY = 8 * 1024

_answering = Pool(1, niceness=4, prepare=warm_up)
_planning = Pool(1, niceness=4)


def get_ready() -> None:
    """Load or compile the solver ahead of the first question."""
    with _answering.solver() as solver:
        solver.start()


def answer_if_light(question: Question) -> bytes | None:
    """The answer as JSON. None if it needs a job: by its estimate, or because it far overran that."""
    if question.milliseconds() > LIGHT_MILLISECONDS:
        return None
    with _answering.solver(PATIENCE_SECONDS) as solver:
        try:
            return solver.call(answer_json, question, wanted=lambda seconds: seconds < OVERRUN_SECONDS)
        except Abandoned:
            return None


def plan(body: bytes) -> Plan:
    """A large request is parsed, checked and split in another process."""
    if len(body) <= SMALL_BODY:
        return plan_request(body)
    with _planning.solver(PATIENCE_SECONDS) as solver:
        return solver.call(plan_request, body)
