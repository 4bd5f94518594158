"""A side's units while one call works on them. Nothing here outlives that call."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.combat.battle.pieces import BattleStack, Casualty, Fate, UnitGroup, UnitsAside
from games.combat.battle.state import BattleSide
from games.combat.model import Contingent, Role, UnitType, merged


@dataclass(slots=True, eq=False)
class Stack:
    """A `BattleStack` that knows its unit type."""

    power: str
    type: UnitType
    count: int
    seaborne: bool = False
    load: dict[str, int] = field(default_factory=dict)
    damaged: int = 0
    hit: int = 0
    weakened: int = 0

    @property
    def standing(self) -> int:
        """Those not in the casualty zone."""
        return self.count - self.hit

    @property
    def undamaged(self) -> int:
        """Two-hit units that can still absorb a hit."""
        return self.count - self.hit - self.damaged if self.type.hits > 1 else 0

    @property
    def flies(self) -> bool:
        return self.type.domain == "air"

    def is_group(self, power: str, unit: str, seaborne: bool, load: Mapping[str, int]) -> bool:
        return (self.type.id, self.power, self.seaborne, self.load) == (unit, power, seaborne, load)

    def group(self, count: int | None = None) -> UnitGroup:
        count = self.count if count is None else count
        return UnitGroup(self.power, self.type.id, count, self.seaborne, self.load)

    def casualty(self, count: int, damage: bool = False) -> Casualty:
        return Casualty(self.power, self.type.id, count, self.seaborne, self.load, damage)

    def stored(self) -> BattleStack:
        marks = self.damaged, self.hit, self.weakened
        return BattleStack(self.power, self.type.id, self.count, self.seaborne, self.load, *marks)


class Slot(NamedTuple):
    """A place for hits: the first hits of a stack's two-hit units, or the hits that destroy its units."""

    stack: Stack
    damage: bool = False

    @property
    def room(self) -> int:
        return self.stack.undamaged if self.damage else self.stack.standing


@dataclass(slots=True, eq=False)
class Side:
    """A `BattleSide` at work. `stacks` never holds an empty stack."""

    role: Role
    stacks: list[Stack] = field(default_factory=list)
    aside: dict[tuple[object, ...], tuple[Stack, Fate]] = field(default_factory=dict)
    will_roll: bool = False
    will_stay: bool = False
    will_press: bool = False

    @property
    def has_destroyer(self) -> bool:
        return any(stack.type.anti_submarine for stack in self.stacks)

    @property
    def standing(self) -> list[Stack]:
        """The stacks with a unit outside the casualty zone."""
        return [stack for stack in self.stacks if stack.count > stack.hit]

    @property
    def submarines(self) -> list[Stack]:
        return [stack for stack in self.stacks if stack.type.submarine]

    def find(self, group: UnitGroup) -> Stack | None:
        key = (group.power, group.unit, group.seaborne, merged(group.load))
        return next((stack for stack in self.stacks if stack.is_group(*key)), None)

    def add(self, new: Stack) -> None:
        for stack in self.stacks:
            if stack.is_group(new.power, new.type.id, new.seaborne, new.load):
                stack.count += new.count
                stack.damaged += new.damaged
                return
        if new.count:
            self.stacks.append(new)

    def deploy(self, contingent: Contingent, loads: Sequence[Mapping[str, int]] = ()) -> None:
        """Put a power's fighting units on the board, with `loads` aboard its transports."""
        waiting = [load for load in map(merged, loads) if load]
        for unit, count in contingent.fighting.items():
            kind = contingent.types[unit]
            aboard, waiting = (waiting[:count], waiting[count:]) if kind.transport else ([], waiting)
            self.add(
                Stack(contingent.power, kind, count - len(aboard), damaged=contingent.damaged.get(unit, 0))
            )
            for load in aboard:
                self.add(Stack(contingent.power, kind, 1, load=load))
        self._weaken()

    def _weaken(self) -> None:
        for stack in self.stacks:
            if stack.type.weakens:
                stack.weakened = stack.damaged

    def set_aside(self, stack: Stack, count: int, fate: Fate) -> None:
        """Take `count` units of a stack off the board."""
        damaged = min(count, stack.damaged) if fate != "lost" and stack.type.stays_damaged else 0
        self._note(Stack(stack.power, stack.type, count, stack.seaborne, stack.load, damaged), fate)
        stack.count -= count
        stack.damaged = min(stack.damaged, stack.count)
        if not stack.count:
            self.stacks.remove(stack)

    def _note(self, gone: Stack, fate: Fate) -> None:
        key = (fate, gone.power, gone.type.id, gone.seaborne, *sorted(gone.load.items()))
        if key in self.aside:
            self.aside[key][0].count += gone.count
            self.aside[key][0].damaged += gone.damaged
        else:
            self.aside[key] = (gone, fate)

    def clear_casualty_zone(self) -> None:
        """From here on, damage tells as well."""
        for stack in [stack for stack in self.stacks if stack.hit]:
            count, stack.hit = stack.hit, 0
            self.set_aside(stack, count, "lost")
        self._weaken()

    def gone(self, *fates: Fate) -> list[Stack]:
        return [stack for stack, fate in self.aside.values() if fate in fates]

    def stored(self) -> BattleSide:
        aside = tuple(
            UnitsAside(s.power, s.type.id, s.count, s.seaborne, s.load, fate=fate, damaged=s.damaged)
            for s, fate in self.aside.values()
        )
        stacks = tuple(stack.stored() for stack in self.stacks)
        return BattleSide(stacks, aside, self.will_roll, self.will_stay, self.will_press)

    @classmethod
    def restored(cls, role: Role, side: BattleSide, types: Mapping[str, Mapping[str, UnitType]]) -> "Side":
        stacks = [
            Stack(s.power, types[s.power][s.unit], s.count, s.seaborne, s.load, s.damaged, s.hit, s.weakened)
            for s in side.stacks
        ]
        working = cls(role, stacks, {}, side.will_roll, side.will_stay, side.will_press)
        for s in side.aside:
            working._note(
                Stack(s.power, types[s.power][s.unit], s.count, s.seaborne, s.load, s.damaged), s.fate
            )
        return working


def groups(stacks: Iterable[Stack]) -> tuple[UnitGroup, ...]:
    return tuple(stack.group() for stack in stacks)


def units_of(stacks: Iterable[Stack]) -> dict[str, int]:
    return merged(*({stack.type.id: stack.count} for stack in stacks))


def damaged_of(stacks: Iterable[Stack]) -> dict[str, int]:
    return merged(*({stack.type.id: stack.damaged} for stack in stacks))


def cargo_of(stacks: Iterable[Stack]) -> dict[str, int]:
    return merged(*({unit: n * stack.count for unit, n in stack.load.items()} for stack in stacks))
