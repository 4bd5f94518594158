"""What a module adds to a battle: opening steps, other values, other dice, and units that are lost last.

An engagement names its special rules in `CombatRules.special_rules`, so a stored battle finds them again.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from games.combat.battle.board import Board
from games.combat.battle.forces import Side, Slot, Stack
from games.combat.battle.pieces import BattleStage, Targets
from games.combat.battle.prompts import Answer, Prompt
from games.combat.fire import Pool
from games.combat.model import CombatRules, Engagement, Role, Theatre
from games.core.refusal import malformed
from games.core.values import Value

LADEN = " with a load"


class Rank(NamedTuple):
    """Units of one stack that stand in the same column. With `apart`, a special rule rolls for them."""

    stack: Stack
    size: int
    hits_on: int
    note: str = ""
    apart: bool = False


class Battery(NamedTuple):
    """A pool and where its hits go. With `at`, they fall there and nobody chooses."""

    pool: Pool
    targets: Targets
    at: Slot | None = None
    casualties_each: int = 1
    label: str = ""  # in place of the one that `targets` gives

    @property
    def at_what(self) -> str:
        """As its volley records it. Empty for ordinary fire."""
        if self.at:
            return self.at.stack.type.id + (LADEN if self.at.stack.load else "")
        return "twice" if self.casualties_each > 1 else "" if self.targets == "any_unit" else self.targets


@dataclass(frozen=True)
class Step:
    """`run` does the work, or returns a prompt for `answer` to take. Unless it moves the battle elsewhere,
    the next step follows. A stored battle names the step that it waits at by `id`."""

    id: str
    run: Callable[[Board], Prompt | None]
    _: KW_ONLY
    stages: Sequence[BattleStage] = ("sea", "land")
    answer: Callable[[Board, Answer], None] | None = None
    hint: str = ""  # for whoever is asked


@dataclass(frozen=True)
class Roll:
    """A step in which one side rolls `batteries`, if it has any, and the other takes the hits.

    The log says the role and then `words`. With `read_face`, one die is rolled for its face alone.
    """

    id: str
    role: Role
    batteries: Callable[[Board, Side], list[Battery]]
    words: str
    _: KW_ONLY
    stages: Sequence[BattleStage] = ("sea", "land")
    read_face: Callable[[Board, int], None] | None = None
    hint: str = ""
    kind: str = ""  # what prompts and the record call it, if not by its `id`

    @property
    def fire(self) -> str:
        return self.kind or self.id


class Spared(NamedTuple):
    """With a `reason`, these take only hits that nothing else can. Without, they are last of their type."""

    stacks: list[Stack]
    reason: str = ""


class Tactic(Value, frozen=True, omit_defaults=True):
    """Something that the attacker may declare, as `field` of its `tactics`.

    A `count` is up to `most`, and needs one of `units` in the attack; a `landing` one needs that many of them
    to land from transports. A `strike` names one of `units` as `plane`, and a `target` with its
    `target_power`. A `defender` names one of several defending powers.
    """

    field: str
    kind: Literal["count", "landing", "strike", "defender"]
    title: str
    detail: str
    most: int | None = None  # in a turn
    units: tuple[str, ...] = ()


_KNOWN: dict[str, "SpecialRule"] = {}


@dataclass(frozen=True)
class SpecialRule:
    """Every part but the `id` is optional. Rules act in the order that the edition lists them."""

    id: str
    _: KW_ONLY
    # Whether it can change this battle. If so the odds are sampled, and give `name` as the reason.
    name: str = ""
    at_work: Callable[[Engagement], bool] = lambda engagement: True
    tactic: Tactic | None = None
    # Refuses a battle that cannot be. It is given each theatre in turn.
    check: Callable[[Engagement, Theatre], None] | None = None
    # These come first in their stage, before bombardment and AA fire.
    opening: Sequence[Step | Roll] = ()
    # Changes what a side's units hit on this round.
    ranks: Callable[[Board, Side, list[Rank]], Iterable[Rank]] | None = None
    # More dice in general combat, given the ranks that fire.
    fire: Callable[[Board, Side, list[Rank]], Iterable[Battery]] | None = None
    spares: Callable[[Board, Side], Spared | None] | None = None
    # Whether a side may not leave the battle in this way, and what to tell an attacker who cannot retreat.
    pins: Callable[[Board, Side, Literal["retreat", "escape"]], bool] | None = None
    no_retreat: str = "A special rule of this battle allows no retreat."
    # Takes what is spent out of the rest of a battle, for the odds between rounds.
    rest: Callable[[Board, Engagement], Engagement] | None = None
    # What is left to do on the map, by topic. One on "retreat" stands in for the usual one.
    reminders: Callable[[Board], Mapping[str, str]] | None = None

    def __post_init__(self) -> None:
        if _KNOWN.setdefault(self.id, self) is not self:
            raise ValueError(f"Two special rules are called {self.id}")


@lru_cache
def find_rules(ids: tuple[str, ...]) -> tuple[SpecialRule, ...]:
    if unknown := [id for id in ids if id not in _KNOWN]:
        raise malformed(f"No edition has the rule of combat {unknown[0]!r}.", "unknown-rule")
    return tuple(_KNOWN[id] for id in dict.fromkeys(ids))


def special_rules(rules: CombatRules) -> tuple[SpecialRule, ...]:
    return find_rules(rules.special_rules)


def tactics_of(rules: CombatRules) -> list[Tactic]:
    return [rule.tactic for rule in special_rules(rules) if rule.tactic]


def pinned_by(board: Board, side: Side, way: Literal["retreat", "escape"]) -> SpecialRule | None:
    return next((r for r in special_rules(board.rules) if r.pins and r.pins(board, side, way)), None)
