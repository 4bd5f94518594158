"""The dice that events show, and whether what was made of them follows from their faces."""

from collections.abc import Iterable, Iterator
from typing import Any

from games.combat.battle import VolleysFired
from games.combat.fire import Volley
from games.core.engine import DiceShown
from games.core.values import MAX_DICE
from games.rules.model import events as e


def rolls_in(events: Iterable[Any]) -> Iterator[DiceShown]:
    """In the order they were rolled."""
    for event in events:
        match event:
            case e.BattleBegan() | e.BattleAdvanced():
                fired = (happening for happening in event.happenings if isinstance(happening, VolleysFired))
                yield from (_of_volley(volley) for happening in fired for volley in happening.volleys)
            case e.AaFired(volley=volley):
                yield _of_volley(volley)
            case e.ResearchRolled(faces=faces, breakthroughs=earned):
                sixes = faces.count(6)
                yield DiceShown(faces, event.real_dice, not faces or min(sixes, 1) <= earned <= sixes)
            case e.FactoryStruck(faces=faces, rolled=rolled):
                best_of_two = sum(map(max, faces[::2], faces[1::2]))
                adds_up = rolled == sum(faces) or (len(faces) % 2 == 0 and rolled == best_of_two)
                real_dice = event.real_dice and rolled > 0
                yield DiceShown(faces, real_dice, adds_up or (real_dice and not faces))
            case e.TechnologyDeveloped() | e.IncomeRolled() | e.EditionRolled():
                yield DiceShown(event.faces, event.real_dice)


def _of_volley(volley: Volley) -> DiceShown:
    return DiceShown(volley.faces, volley.real_dice and volley.pool.dice > 0, volley_adds_up(volley))


def volley_adds_up(volley: Volley) -> bool:
    """A file may hold any numbers here, so their size is checked before anything is counted."""
    pool = volley.pool
    if not all(shots.count >= 0 and 1 <= shots.dice <= 3 for shots in pool.shots):
        return False
    if sum(shots.count for shots in pool.shots) > MAX_DICE:
        return False
    if volley.real_dice and not volley.faces:
        return pool.fewest_hits <= volley.hits <= pool.most_hits
    return len(volley.faces) == pool.dice and volley.hits == pool.score(volley.faces)
