"""Saying no: every refusal has a stable code, a reason a player can act on, and the rule behind it."""

from typing import Literal

from msgspec.structs import force_setattr

from games.core.values import Value
from games.core.words import single_stops

Ground = Literal[
    "malformed", "unauthenticated", "forbidden", "missing", "stale", "too-large", "rules", "busy"
]
Remedy = Literal[
    "fill-in",  # the form is not finished
    "more-dice",  # real dice are still to be typed in
    "reason",  # it is allowed, with a reason as its `override`
    "consent",  # send it as a proposal
    "catch-up",  # read the entries since `expected_version`
    "other-turn",  # its `turn_id` has passed
    "other-key",  # its Idempotency-Key belongs to a request that was carried out
    "other-token",  # the token is no good for this
    "accept-missing",  # import the file without what it lacks
    "retry",  # it was not judged
]


class Question(Value, frozen=True):
    """Something only the board shows. Repeat the request with the answer under `field`.

    `opposite` asks the same the other way round, where players find that plainer. A yes to it is a no to
    `text`, and is sent as false.
    """

    id: str
    text: str
    field: str
    kind: Literal["yes-no", "choice"] = "yes-no"
    choices: tuple[str, ...] = ()
    opposite: str | None = None


class Refusal(Value, frozen=True):
    code: str
    message: str
    rule: str | None = None
    ground: Ground = "rules"
    questions: tuple[Question, ...] = ()
    overridable: bool = False
    remedy: Remedy | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "message", single_stops(self.message))


class Refused(Exception):
    """Carries a refusal out of nested checks."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.message)
        self.refusal = refusal


def malformed(message: str, code: str = "malformed") -> Refused:
    return Refused(Refusal(code, message, ground="malformed"))


def illegal(code: str, message: str, rule: str | None = None) -> Refused:
    return Refused(Refusal(code, message, rule))


def stale(code: str, message: str) -> Refused:
    return Refused(Refusal(code, message, ground="stale"))


def forbidden(code: str, message: str) -> Refused:
    return Refused(Refusal(code, message, ground="forbidden"))
