"""Questions for the calculator, written as a player would say them."""

import msgspec
import pytest

from games.core.refusal import Refused
from games.editions import calculator


def force(words):
    """ "2 infantry, 1 tank" as a force."""
    return {unit: int(count) for count, unit in (part.split() for part in words.split(",") if part)}


def side(words, **more):
    return {"units": force(words), **more}


def request(kind, attacker, defender, edition="anniversary", **more):
    attacker, defender = (side(each) if isinstance(each, str) else each for each in (attacker, defender))
    body = {"edition": edition, "kind": kind, "attacker": attacker, "defender": defender, **more}
    return msgspec.convert(body, calculator.OddsRequest)


def land(*arguments, **more):
    return calculator.solve(request("land", *arguments, **more))


def sea(*arguments, **more):
    return calculator.solve(request("sea", *arguments, **more))


def bars(histogram):
    return dict(zip(histogram.values, histogram.chances, strict=True))


def exactly(expected):
    return pytest.approx(expected, abs=1e-10)


def refusal(call, *arguments, **more):
    with pytest.raises(Refused) as caught:
        call(*arguments, **more)
    return caught.value.refusal
