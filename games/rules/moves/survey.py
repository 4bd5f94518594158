"""The board as the moving power sees it, for one query."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Literal

from games.rules.model.board import SeaZone
from games.rules.model.movement import MoveTopic
from games.rules.moves.findings import Fact
from games.rules.moves.model import MoveQuery, Situation

Standing = Literal["sea", "friendly", "hostile", "neutral", "impassable"]


class Survey:
    def __init__(self, situation: Situation, query: MoveQuery) -> None:
        self.situation = situation
        self.query = query
        self.edition = situation.edition
        self.rules = situation.edition.movement
        self.board = situation.board
        self.power = self.board.power(situation.power)
        self.combat = query.phase == "combat"
        self.types = self.edition.unit_types(situation.technologies, situation.options)
        self.technologies = [self.edition.technology(known) for known in situation.technologies]
        self._side = {power.id for power in self.board.powers if power.side == self.power.side}
        turn = next(step for step in self.board.turn_order if self.power.id in step)
        self._shared = {land for power in turn for land in self.board.power(power).may_enter or ()}

    def cite(self, topic: MoveTopic) -> str:
        return f"{self.edition.name}: {self.rules.section(topic)}"

    def name(self, space: str) -> str:
        return self.board.space(space).name

    def listed(self, spaces: Iterable[str], joint: str) -> str:
        *others, last = map(self.name, spaces)
        return f"{', '.join(others)} {joint} {last}" if others else last

    def at_sea(self, space: str) -> bool:
        return isinstance(self.board.space(space), SeaZone)

    def friendly_now(self, territory: str) -> bool:
        return self.situation.controllers.get(territory) in self._side

    def friendly_at_start(self, territory: str) -> bool:
        return self.situation.controllers_at_start.get(territory) in self._side

    def held(self, territory: str) -> bool:
        """Whether the side has had it since the turn began."""
        return self.friendly_at_start(territory) and self.friendly_now(territory)

    def violated(self, territory: str) -> bool:
        """Whether a territory that began the turn neutral has been paid for."""
        return self.situation.controllers.get(territory) is not None

    def standing(self, space: str) -> Standing:
        """Combat moves are all made at once, so a capture marked this turn does not count for them.

        The exception is ground where two powers that share the turn fight one after the other.
        """
        found = self.board.space(space)
        if isinstance(found, SeaZone):
            return "sea"
        if found.impassable:
            return "impassable"
        controller = self.situation.controllers.get(space)
        if controller in self._side and self.combat and space not in self._shared:
            controller = self.situation.controllers_at_start.get(space)
        if controller is None:
            return "impassable" if self.edition.neutral_fee is None else "neutral"
        return "friendly" if controller in self._side else "hostile"

    def within_limits(self, space: str) -> bool:
        return self.power.may_enter is None or space in self.power.may_enter

    def fact(self, about: str, subject: str, question: str) -> Fact:
        key = f"{about}:{subject}"
        return Fact(key, question, self.query.answers.get(key))

    def enemy_units(self, space: str) -> Fact:
        return self.fact("enemy-units", space, f"Are there any enemy units in {self.name(space)}?")

    def reach(self, start: str, limit: int, passable: Callable[[str], bool]) -> dict[str, int]:
        """Like `Board.distances`, nearest first, but only through `passable` spaces."""
        found = {start: 0}
        queue = deque([start])
        while queue and (distance := found[here := queue.popleft()]) < limit:
            fresh = [s for s in self.board.space(here).adjacent if s not in found and passable(s)]
            found.update(dict.fromkeys(fresh, distance + 1))
            queue.extend(fresh)
        return found
