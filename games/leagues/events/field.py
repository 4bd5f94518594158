"""An event's entrants as the pairings see them: who met whom, on which side, and with what score."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple


class Pairing(NamedTuple):
    """Without `allies` it is a bye. `notes` explain whatever is unusual about it."""

    axis: int
    allies: int | None
    notes: tuple[str, ...] = ()


class Meeting(NamedTuple):
    """A pairing that was published. `points` are the Axis's and the Allies', once there is a result."""

    axis: int
    allies: int | None
    points: tuple[float, float] | None


@dataclass(slots=True)
class Contender:
    """`seed` 1 is the strongest. `lean` is games as the Axis less games as the Allies."""

    id: int
    seed: int
    points: float = 0
    wins: int = 0
    byes: int = 0
    lean: int = 0
    was_axis: bool | None = None
    opponents: list[int] = field(default_factory=list)
    buchholz: float = 0
    median: float = 0


def ranked(contenders: Iterable[Contender], meetings: Iterable[Meeting]) -> list[Contender]:
    """Enter the meetings, oldest first, and rank by points, Buchholz, median, wins and seed.

    Buchholz adds up the opponents' points, a bye counting as the entrant's own. The median leaves out the
    highest and the lowest, from three rounds on. A meeting without points is in neither.
    """
    by_id = {contender.id: contender for contender in contenders}
    played: dict[int, list[int]] = {key: [] for key in by_id}
    for axis, allies, points in meetings:
        if allies is None:
            by_id[axis].byes += 1
            if points:
                by_id[axis].points += points[0]
                played[axis].append(axis)
            continue
        for n, (own, other) in enumerate(((axis, allies), (allies, axis))):
            contender = by_id[own]
            contender.opponents.append(other)
            contender.was_axis = n == 0
            contender.lean += 1 if n == 0 else -1
            if points:
                contender.points += points[n]
                contender.wins += points[n] == 1
                played[own].append(other)
    for contender in by_id.values():
        met = sorted(by_id[other].points for other in played[contender.id])
        contender.buchholz = sum(met)
        contender.median = sum(met[1:-1] if len(met) > 2 else met)
    return sorted(by_id.values(), key=lambda c: (-c.points, -c.buchholz, -c.median, -c.wins, c.seed))


def with_sides(higher: Contender, lower: Contender, higher_is_axis: bool = True) -> Pairing:
    """The Axis goes to whoever has played it less, then less lately, and otherwise as given."""

    def claim(contender: Contender) -> tuple[int, int]:
        return -contender.lean, {True: -1, None: 0, False: 1}[contender.was_axis]

    if claim(higher) != claim(lower):
        higher_is_axis = claim(higher) > claim(lower)
    elif higher.was_axis is not None:
        higher_is_axis = not higher.was_axis
    return Pairing(higher.id, lower.id) if higher_is_axis else Pairing(lower.id, higher.id)


def by_head_to_head(order: list[Contender], meetings: Iterable[Meeting]) -> list[Contender]:
    """For a round robin, where Buchholz is the same for all who are level: their games among themselves."""
    points = {contender.id: contender.points for contender in order}
    among = dict.fromkeys(points, 0.0)
    for axis, allies, scored in meetings:
        if allies is not None and scored and points[axis] == points[allies]:
            among[axis] += scored[0]
            among[allies] += scored[1]
    return sorted(order, key=lambda c: (-c.points, -among[c.id], -c.wins, c.seed))
