"""Asking the referee on a real board, as it stands at set-up unless told otherwise."""

from games.editions import SCENARIOS
from games.rules.model.options import Options
from games.rules.moves import MoveQuery, Situation, judge_move

ANNIVERSARY, SPRING, CLASSIC = "anniversary-1941", "spring-1942", "classic"


def turn_of(scenario, power, *technologies, held=None, taken=None, ipcs=30, **options):
    """`held` changed hands before this turn, and `taken` during it."""
    board = SCENARIOS[scenario].board
    at_start = {land.id: land.controller for land in board.territories} | (held or {})
    return Situation(
        edition=SCENARIOS[scenario].edition,
        board=board,
        options=Options(**options),
        power=power,
        technologies=technologies,
        controllers=at_start | (taken or {}),
        controllers_at_start=at_start,
        factories=frozenset(land.id for land in board.territories if land.factory),
        ipcs=ipcs,
    )


def ask(situation, unit, route, phase="combat", yes="", no="", **more):
    """`route` is a path, "a b c", or a start and a target, "a > c". `yes` and `no` list question ids."""
    answers = dict.fromkeys(yes.split(), True) | dict.fromkeys(no.split(), False)
    spaces = tuple(route.split())
    where = {"start": spaces[0], "target": spaces[2]} if ">" in spaces else {"path": spaces}
    return judge_move(situation, MoveQuery(unit, phase, answers=answers, **where, **more))


def faults(ruling):
    assert ruling.verdict == "illegal"
    return [reason.code for reason in ruling.reasons]


def asked(ruling):
    assert ruling.verdict == "depends"
    return [question.id for question in ruling.questions]


def warned(ruling):
    return [(warning.code, warning.space) for warning in ruling.warnings]


def airfields(ruling):
    return {place.space: place.distance for place in ruling.landings if not place.needs_carrier}
