"""Setting up battles and playing them with real dice, in few words."""

from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from games.combat.battle import (
    Casualty,
    CasualtyAnswer,
    PressAnswer,
    RetreatAnswer,
    RollAnswer,
    SubmergeAnswer,
    UnitGroup,
    advance,
    begin,
    check_battle,
    narrate,
)
from games.combat.model import Contingent, Engagement, Theatre, merged
from games.core.dice import NoDice
from games.core.refusal import Refused
from games.editions.anniversary import ANNIVERSARY


def force(text):
    """`"2 infantry, 1 tank"` as a force."""
    return {unit: int(count) for count, unit in (part.split() for part in text.split(",") if part)}


def power(name, units, *technologies, edition=ANNIVERSARY, house=None, cargo=(), damaged=""):
    types = edition.unit_types(technologies, house)
    return Contingent(name, force(units), types, force(damaged), tuple(map(force, cargo)))


def theatre(attacker, *defenders, edition=ANNIVERSARY):
    """Germany attacks the UK, unless a side is given as a `power`."""

    def side(given, name):
        return power(name, given, edition=edition) if isinstance(given, str) else given

    return Theatre(side(attacker, "germany"), tuple(side(defender, "uk") for defender in defenders))


def land(*sides, edition=ANNIVERSARY, sea=None, seaborne="", bombard="", paratroopers="", **rules):
    return Engagement(
        replace(edition.combat, **rules),
        theatre(*sides, edition=edition),
        sea,
        force(seaborne),
        force(bombard),
        force(paratroopers),
    )


def sea(*sides, edition=ANNIVERSARY, **rules):
    return Engagement(replace(edition.combat, **rules), sea=theatre(*sides, edition=edition))


def units(groups):
    return merged(*({group.unit: group.count} for group in groups))


@contextmanager
def refused(code, words=None):
    with pytest.raises(Refused, match=words) as caught:
        yield
    assert caught.value.refusal.code == code


class LoadedDice:
    """Service dice that show one face, and count how many were drawn."""

    def __init__(self, face):
        self.face, self.drawn = face, 0

    def roll(self, count):
        self.drawn += count
        return (self.face,) * count


class Table:
    def __init__(self, engagement, dice=None):
        self.engagement, self.dice = engagement, dice or NoDice()
        self.battle, happenings = begin(engagement)
        self.happenings = list(happenings)

    @property
    def prompt(self):
        return self.battle.prompt

    @property
    def outcome(self):
        return self.battle.outcome

    @property
    def asks(self):
        """Who is asked, and what: a roll goes by its kind of fire."""
        return self.prompt.role, getattr(self.prompt, "fire", self.prompt.__struct_config__.tag)

    @property
    def columns(self):
        """The shots asked for, as {hits on: count} for each pool."""
        return [{shots.hits_on: shots.count for shots in pool.pool.shots} for pool in self.prompt.pools]

    @property
    def story(self):
        return [narrate(self.engagement, happening) for happening in self.happenings]

    def standing(self, role):
        return units(getattr(self.battle, role).stacks)

    def toll(self, name):
        return next(toll for toll in self.outcome.powers if toll.power == name)

    def answer(self, answer):
        self.battle, happenings = advance(self.engagement, self.battle, answer, self.dice)
        self.happenings += happenings
        check_battle(self.engagement, self.battle)
        return self

    def roll(self, *faces):
        return self.answer(RollAnswer(faces=faces))

    def hits(self, *hits):
        return self.answer(RollAnswer(hits=hits))

    def accept(self):
        return self.answer(CasualtyAnswer())

    def lose(self, text, damage=""):
        name = self._asked()
        damaged = [Casualty(name, unit, count, damage=True) for unit, count in force(damage).items()]
        lost = [Casualty(name, unit, count) for unit, count in force(text).items()]
        return self.answer(CasualtyAnswer((*damaged, *lost)))

    def submerge(self, count):
        return self.answer(SubmergeAnswer((UnitGroup(self._asked(), "submarine", count),)))

    def stay(self):
        return self.answer(SubmergeAnswer())

    def press(self):
        return self.answer(PressAnswer())

    def retreat(self):
        return self.answer(RetreatAnswer())

    def _asked(self):
        return "germany" if self.prompt.role == "attacker" else "uk"
