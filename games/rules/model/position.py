"""A position, read together with its edition and board."""

from collections.abc import Iterator

from games.combat.model import UnitType
from games.rules.model.board import Board, Territory
from games.rules.model.edition import Edition, ResearchRules, Technology
from games.rules.model.state import Learned, State


class Position:
    def __init__(self, edition: Edition, board: Board, state: State) -> None:
        self.edition = edition
        self.state = state
        self._board = board
        self._learned: Learned | None = None
        self._holdings: tuple[State | None, dict[str | None, list[Territory]]] = None, {}

    @property
    def board(self) -> Board:
        """With all that has been entered about it since set-up."""
        learned = self.state.learned
        if learned is not self._learned and learned is not None:
            self._board, self._learned = self._board.amended(learned.territories, learned.costs), learned
        return self._board

    @property
    def acting(self) -> tuple[str, ...]:
        return self.board.turn_order[self.state.turn.step]

    @property
    def power(self) -> str:
        """The power whose turn it is."""
        return self.acting[0]

    @property
    def research(self) -> ResearchRules | None:
        return self.edition.research if self.state.options.research else None

    @property
    def bidding(self) -> bool:
        auction = self.state.auction
        return self.state.options.bid is not None and not (auction and auction.settled)

    def name(self, power: str) -> str:
        return self.board.power(power).name

    def place(self, space: str) -> str:
        return self.board.space(space).name

    def ipcs(self, power: str) -> int:
        return self.state.powers[power].ipcs

    def controller(self, territory: str) -> str | None:
        return self.state.territories[territory].controller

    def controller_at_start(self, territory: str) -> str | None:
        """Who held it when this turn began."""
        return self.state.turn.held_before.get(territory, self.controller(territory))

    def held_all_turn(self, power: str, territory: str) -> bool:
        return self.controller(territory) == power == self.controller_at_start(territory)

    def hostile(self, power: str, territory: str) -> bool:
        controller = self.controller(territory)
        return controller is not None and not self.board.allied(power, controller)

    def held_by(self, power: str) -> Iterator[Territory]:
        counted, holdings = self._holdings
        if counted is not self.state:
            territories, holdings = self.state.territories, {}
            for land in self.board.territories:
                holdings.setdefault(territories[land.id].controller, []).append(land)
            self._holdings = self.state, holdings
        return iter(holdings.get(power, ()))

    def has_treasury(self, power: str) -> bool:
        return self.edition.militia is None or self.board.power(power).plays_with is None

    def capital_lost(self, power: str) -> bool:
        if (lost := self.edition.extension.capital_lost(self, power)) is not None:
            return lost
        capital = self.board.power(power).capital
        return capital is not None and self.hostile(power, capital)

    def may_spend(self, power: str) -> bool:
        """A capital freed this turn was freed after the time to research and buy."""
        if (lost := self.edition.extension.capital_lost(self, power)) is not None:
            return not lost
        capital = self.board.power(power).capital
        return not self.capital_lost(power) and (
            capital is None or self.board.allied(power, self.controller_at_start(capital))
        )

    @property
    def spendable(self) -> int:
        """Plunder comes after purchases and combat moves, so it pays for neither, even if entered first."""
        return max(0, self.ipcs(self.power) - self.state.turn.plunder)

    def spendable_by(self, power: str) -> int:
        return self.spendable if power == self.power else max(0, self.ipcs(power))

    def value(self, land: Territory) -> int:
        """What it is worth now."""
        return self.edition.extension.value(self, land)

    def production(self, power: str) -> int:
        if not self.has_treasury(power):
            return 0
        return sum(map(self.value, self.held_by(power))) + self.board.unlisted_income(power)

    def fully_known(self, power: str) -> bool:
        """Whether the board has every territory that the power holds, with its value and factory."""
        return self.board.unlisted_income(power) <= 0 and not any(t.unknown for t in self.held_by(power))

    def cities(self, power: str) -> int:
        return sum(land.victory_city is not None for land in self.held_by(power))

    def side_powers(self, side: str) -> list[str]:
        """A side's powers, in turn order."""
        return [p for acting in self.board.turn_order for p in acting if self.board.power(p).side == side]

    def technologies(self, power: str) -> list[Technology]:
        return [self.edition.technology(tech) for tech in self.state.powers[power].technologies]

    def types(self, power: str) -> dict[str, UnitType]:
        costs = self.board.power(power).costs
        return self.edition.unit_types(self.state.powers[power].technologies, self.state.options, costs)
