"""A force in its order of loss: the shape in which both solvers see a side."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from games.combat.model import CombatRules, Contingent, Engagement, Orders, Support, UnitType, merged


class Stack(NamedTuple):
    """Like units that are lost one after another. `load` is aboard each of them."""

    unit: UnitType
    size: int
    seaborne: bool = False
    load: tuple[UnitType, ...] = ()
    damaged: int = 0

    @property
    def cost(self) -> int:
        """The IPCs lost with each."""
        return self.unit.cost + sum(unit.cost for unit in self.load) if self.load else self.unit.cost

    def sized(self, size: int) -> "Stack":
        return Stack(self.unit, size, self.seaborne, self.load)


Line = Sequence[Stack]


def line_of(
    contingents: Sequence[Contingent], orders: Orders, rules: CombatRules, first: Iterable[Stack] = ()
) -> list[Stack]:
    """Listed types, then the cheapest. Within a type: `first`, then power by power, lightest load first."""
    stacks = [*first]
    for contingent in contingents:
        stacks += _stacks(contingent)
    place = rules.order_of_loss(orders.order_of_loss)
    places = {stack.unit.id: place(stack.unit) for stack in reversed(stacks)}  # as their first owner has them
    return sorted(stacks, key=lambda stack: places[stack.unit.id])


def attacking_line(engagement: Engagement, orders: Orders, troops: Mapping[str, int]) -> list[Stack]:
    """All that attacks a territory, with the `troops` that land after a sea battle."""
    assert engagement.land
    attacker, seaborne = engagement.land.attacker, merged(engagement.seaborne, troops)
    joining = [Stack(attacker.types[id], count, seaborne=True) for id, count in seaborne.items()]
    joining += [Stack(attacker.types[id], count) for id, count in engagement.paratroopers.items()]
    return line_of([attacker], orders, engagement.rules, joining)


def _stacks(contingent: Contingent) -> Iterator[Stack]:
    types = contingent.types
    waiting = [load for load in map(merged, contingent.cargo) if load]
    for id, count in contingent.units.items():
        unit = types[id]
        aboard, waiting = (waiting[:count], waiting[count:]) if unit.transport else ([], waiting)
        if unit.fights and count > len(aboard):
            yield Stack(unit, count - len(aboard), damaged=contingent.damaged.get(id, 0))
        if aboard:
            loads = Counter(tuple(types[id] for id in sorted(Counter(load).elements())) for load in aboard)
            yield from sorted((Stack(unit, n, load=load) for load, n in loads.items()), key=lambda s: s.cost)


def solved_support(rules: CombatRules) -> Support | None:
    """The one row that the solver counts. At sea it counts none."""
    return next((row for row in rules.support if row.bonus == 1), None)


def keeping_a_land_unit(line: Line) -> Line:
    """The line with its last land unit moved to the very end."""
    for at, stack in reversed(list(enumerate(line))):
        if stack.size and stack.unit.domain == "land":
            return [*line[:at], stack.sized(stack.size - 1), *line[at + 1 :], stack.sized(1)]
    return line


def resized(line: Line, sizes: Iterable[int]) -> list[Stack]:
    return [stack.sized(size) for stack, size in zip(line, sizes, strict=True)]


def size_of(line: Line) -> int:
    return sum([stack.size for stack in line])


def worth_of(line: Line) -> int:
    return sum([stack.size * stack.cost for stack in line])


def lost_before_none(line: Line, wanted: Callable[[Stack], bool]) -> int:
    """How many units the line must lose before none that is `wanted` is left."""
    lost = last = 0
    for stack in line:
        lost += stack.size
        if stack.size and wanted(stack):
            last = lost
    return last


def after_losing(line: Line, lost: int) -> list[Stack]:
    left = []
    for stack in line:
        if stack.size > lost:
            left.append(stack.sized(stack.size - lost) if lost else stack)
        lost = max(0, lost - stack.size)
    return left
