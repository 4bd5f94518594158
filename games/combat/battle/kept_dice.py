"""Dice that were rolled before a battle was mended, dealt out again to the units that now fire.

A die stays with its side and its battle round. It goes to the column that it was rolled for if it can, and
otherwise to a unit that has none. Only the units left without are rolled for.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from msgspec.structs import replace

from games.combat.battle.board import Board
from games.combat.battle.special_rules import Battery, Roll
from games.combat.battle.state import KeptRoll
from games.combat.fire import Pool, Shots, Volley

Column = tuple[int, int]  # what a shot hits on, and its number of dice
_STRIKE = "surprise-strike"


@dataclass(eq=False)
class _Shot:
    """One unit's roll. It has no `faces` if only the hits were entered, and then `hit` says."""

    fire: str
    volley: Volley
    column: Column
    faces: tuple[int, ...]
    hit: bool


@dataclass
class _Place:
    """One unit's place in a battery, and the shot that it is dealt."""

    column: Column
    at: str
    shot: _Shot | None = None


def still_to_roll(board: Board, roll: Roll, batteries: Sequence[Battery]) -> Sequence[Battery]:
    """The batteries, less the units that have kept dice."""
    if board.kept is None:
        return batteries
    hands, _ = _deal(board, roll, batteries)
    return [
        b._replace(pool=pool) for b, hand in zip(batteries, hands, strict=True) if (pool := _due(b, hand))
    ]


def with_kept(
    board: Board, roll: Roll, batteries: Sequence[Battery], fresh: Sequence[Volley]
) -> list[tuple[Battery, Volley]]:
    """The whole roll, given the volleys of what was `still_to_roll`. The dice that it uses are spent."""
    if board.kept is None:
        return list(zip(batteries, fresh, strict=True))
    (hands, spare), rolled = _deal(board, roll, batteries), iter(fresh)
    fired = []
    for battery, hand in zip(batteries, hands, strict=True):
        dealt = [(place.column, place.shot) for place in hand if place.shot]
        fired += [(battery, volley) for volley in _volleys(battery.pool, dealt)]
        if _due(battery, hand):
            fired.append((battery, next(rolled)))
    others = [kept for kept in board.kept.rolls if not _belongs(kept, board, roll)]
    board.kept = replace(board.kept, rolls=(*others, *_put_back(board, roll, spare)))
    return fired


def _belongs(kept: KeptRoll, board: Board, roll: Roll) -> bool:
    """A destroyer, added or removed, moves the submarines' dice between the strike and general fire."""
    same_fire = kept.fire == roll.fire or {kept.fire, roll.fire} == {_STRIKE, "general"}
    return same_fire and (kept.stage, kept.round, kept.role) == (board.stage, board.round, roll.role)


def _columns(pool: Pool) -> list[Column]:
    if pool.low_luck:
        return [(pool.strength % 6, 1)] * pool.dice
    return [(shots.hits_on, shots.dice) for shots in pool.shots for _ in range(shots.count)]


def _shots(fire: str, volley: Volley) -> Iterator[_Shot]:
    columns, faces = _columns(volley.pool), iter(volley.faces)
    misses = len(columns) - (volley.hits - volley.pool.fewest_hits)
    for number, column in enumerate(columns):
        own = tuple(next(faces) for _ in range(column[1])) if volley.faces else ()
        yield _Shot(fire, volley, column, own, hit=number >= misses)


def _deal(board: Board, roll: Roll, batteries: Sequence[Battery]) -> tuple[list[list[_Place]], list[_Shot]]:
    """Each battery's places, and the shots that are left over."""
    assert board.kept
    rolls = [kept for kept in board.kept.rolls if _belongs(kept, board, roll)]
    spare = [shot for kept in rolls for volley in kept.volleys for shot in _shots(kept.fire, volley)]
    hands = [[_Place(column, battery.at_what) for column in _columns(battery.pool)] for battery in batteries]
    places = [place for hand in hands for place in hand]
    own = [shot for shot in spare if shot.fire == roll.fire]
    _match(places, own, lambda column, at: (column, at))
    _match(places, own, lambda column, at: (column[1], at))
    if roll.fire != _STRIKE or not own:
        _match(places, spare, lambda column, at: column)
    if roll.fire != _STRIKE:
        _match(places, spare, lambda column, at: column[1])
    dealt = [place.shot for place in places if place.shot]
    _let_hits_stand([shot for shot in own if not shot.faces], set(dealt))
    taken = set(dealt)
    return hands, [shot for shot in spare if shot not in taken]


def _match(places: Sequence[_Place], shots: Sequence[_Shot], key: Callable[[Column, str], object]) -> None:
    """Give each empty place the first free shot that is like it by `key`."""
    taken = {place.shot for place in places}
    free: dict[object, list[_Shot]] = {}
    for shot in reversed(shots):
        if shot not in taken:
            free.setdefault(key(shot.column, shot.volley.at), []).append(shot)
    for place in places:
        if place.shot is None and (like := free.get(key(place.column, place.at))):
            place.shot = like.pop()


def _let_hits_stand(faceless: Sequence[_Shot], dealt: set[_Shot]) -> None:
    """Nobody knows which units scored hits that were entered as a number, so those that remain keep them."""
    for _, group in groupby(faceless, key=lambda shot: id(shot.volley)):
        shots = sorted(group, key=lambda shot: shot in dealt)
        misses = sum(not shot.hit for shot in shots)
        for number, shot in enumerate(shots):
            shot.hit = number >= misses


def _pool(columns: Iterable[Column], low_luck: bool = False) -> Pool:
    return Pool(tuple(Shots(len(list(like)), *column) for column, like in groupby(columns)), low_luck)


def _due(battery: Battery, hand: Sequence[_Place]) -> Pool | None:
    empty = [place.column for place in hand if place.shot is None]
    return battery.pool if len(empty) == len(hand) else _pool(empty) if empty else None


def _volleys(whole: Pool, dealt: Sequence[tuple[Column, _Shot]]) -> Iterator[Volley]:
    """One for each kind of dice: Referee's, real faces, and real hits."""
    kinds: dict[tuple[bool, bool], list[tuple[Column, _Shot]]] = {}
    for column, shot in dealt:
        kinds.setdefault((shot.volley.real_dice, bool(shot.faces)), []).append((column, shot))
    for (real_dice, _), like in kinds.items():
        pool = whole if whole.low_luck else _pool(column for column, _ in like)
        yield _volley(pool, [shot for _, shot in like], real_dice)


def _volley(pool: Pool, shots: Sequence[_Shot], real_dice: bool, at: str = "") -> Volley:
    faces = tuple(face for shot in shots for face in shot.faces)
    hits = pool.score(faces) if faces else min(pool.most_hits, pool.fewest_hits + sum(s.hit for s in shots))
    return Volley(pool, faces, hits, real_dice, at, kept=True)


def _put_back(board: Board, roll: Roll, spare: Sequence[_Shot]) -> Iterator[KeptRoll]:
    """They wait, so that a unit which is taken off and put back cannot roll again."""
    for _, group in groupby(spare, key=lambda shot: id(shot.volley)):
        shots = list(group)
        fire, was = shots[0].fire, shots[0].volley
        volley = _volley(_pool((s.column for s in shots), was.pool.low_luck), shots, was.real_dice, was.at)
        yield KeptRoll(board.stage, board.round, roll.role, fire, (volley,))
