"""Axis & Allies behind the interface that tables play games through."""

from collections.abc import Iterable
from functools import reduce
from itertools import chain
from typing import Any

import msgspec
from msgspec.structs import replace

from games.core.dice import Dice, NoDice, RollNeeded
from games.core.engine import Authority, BookRecord, Moment, PastEntry, Ruling
from games.core.refusal import Refusal, Refused, illegal
from games.rules import authority
from games.rules.corrections import correct
from games.rules.corrections.judging import record_verdict, verdicts_of
from games.rules.dispatch import dispatch
from games.rules.imported_events import check_event
from games.rules.model import actions as a
from games.rules.model.decision import Decision, listed
from games.rules.model.edition import Edition
from games.rules.model.events import BidMade, Event, VictoryDeclared, VictoryWithdrawn
from games.rules.model.evolve import evolve
from games.rules.model.position import Position
from games.rules.model.state import Bid, State, Winner
from games.rules.moves import MoveQuery, MoveRuling, Situation, judge_move
from games.rules.turn import victory
from games.rules.turn.setup import Setup, empty_state, first_entry
from games.rules.views import books
from games.rules.views.game_state import GameState, view


def _bears_on_a_verdict(action: a.Action, game: Decision) -> bool:
    """Whether it may change the verdict that stands, or bring back one that has just been withdrawn."""
    match action:
        case a.ChangeOptions(victory_cities=msgspec.UNSET):
            return game.state.winner is not None and action.round_limit is not msgspec.UNSET
        case a.ChangeOptions() | a.AdjustTerritory() | a.DescribeTerritory():
            return game.state.winner is not None or victory.within_reach(game)
    return False


class AxisAndAllies:
    """The rules of one game, bound to its edition and its own copy of the board."""

    state_type: Any = State
    action_type: Any = a.Action
    event_type: Any = Event

    def __init__(self, edition: Edition, setup: Setup) -> None:
        self.edition = edition
        self.setup = setup
        self.strict = setup.options.strict_seats
        self.sides = setup.board.sides
        self.powers = tuple(power.id for power in setup.board.powers)

    def position(self, state: State) -> Position:
        return Position(self.edition, self.setup.board, state)

    def start(self) -> tuple[State, Ruling]:
        empty = empty_state(self.setup)
        game = Decision(self.position(empty), NoDice(), version=0)
        first_entry(game)
        return empty, game.ruling()

    def decide(
        self, state: State, action: a.Action, dice: Dice, version: int, past: Iterable[PastEntry] = ()
    ) -> Ruling | Refusal:
        source = state.options.dice
        if source == "service" and authority.uses_real_dice(action):
            return Refusal("service-dice-only", "This table chose the service's dice at set-up.")
        game = Decision(
            self.position(state), NoDice() if source == "real" else dice, version, action.override
        )
        try:
            if isinstance(action, a.Correct):
                correct(game, action, self._after_set_up(), past)
                return replace(game.ruling(), rejudged=True)
            dispatch(game, action)
            if _bears_on_a_verdict(action, game):
                entries = chain(past, [PastEntry(version, action, (), game.ruling().events)])
                record_verdict(game, verdicts_of(self._after_set_up(), entries).winner)
                return replace(game.ruling(), rejudged=True)
        except Refused as refused:
            return refused.refusal
        except RollNeeded:
            if source == "real" and not action.preview:
                return Refusal("real-dice-only", "This table chose real dice at set-up: enter the roll.")
            return game.ruling(stopped_at_roll=True)
        return game.ruling()

    def _after_set_up(self) -> Position:
        empty, ruling = self.start()
        return self.position(reduce(self.evolve, ruling.events, empty))

    def side_of(self, power: str) -> str:
        return self.setup.board.power(power).side

    def authority(self, state: State, action: a.Action) -> Authority:
        powers, consent = authority.entitled(self.position(state), action)
        return Authority(powers, consent, authority.uses_real_dice(action))

    def evolve(self, state: State, event: Event) -> State:
        return evolve(self.setup.board, state, event)

    def view(self, state: State) -> GameState:
        return view(self.position(state))

    def ask_the_referee(self, state: State, query: MoveQuery, power: str | None = None) -> MoveRuling:
        position = self.position(state)
        if not position.board.has_borders:
            raise illegal("no-borders", "This game's board has no borders, so Referee cannot judge a move.")
        power = position.board.power(power or position.power).id
        controllers = {territory: here.controller for territory, here in state.territories.items()}
        # Another power's move is a plan for its coming turn, which begins from the markers as they are.
        at_start = controllers | (state.turn.held_before if power in position.acting else {})
        situation = Situation(
            edition=self.edition,
            board=position.board,
            options=state.options,
            power=power,
            technologies=state.powers[power].technologies,
            controllers=controllers,
            controllers_at_start=at_start,
            factories=frozenset(territory for territory, here in state.territories.items() if here.factory),
            ipcs=position.spendable if power == position.power else position.ipcs(power),
        )
        return judge_move(situation, query)

    def public(self, value: Any) -> Any:
        """A sealed bid stays sealed in the log. The auction's closing event lists them all."""
        rules = self.setup.options.bid
        if isinstance(value, BidMade) and value.sealed:
            return replace(value, bid=Bid(value.bid.bidder, None))
        if isinstance(value, a.MakeBid) and rules and rules.auction == "sealed":
            return replace(value, amount=None)
        return value

    def moment(self, state: State) -> Moment:
        return Moment(state.turn.round, self.position(state).power, state.turn.id)

    def records(self, before: State, event: Event, after: State) -> Iterable[BookRecord]:
        return books.records(self.position(before), event, self.position(after))

    def can_be_won(self, state: State) -> bool:
        return victory.can_be_won(self.position(state))

    def verdict(self, state: State) -> Ruling | None:
        winner = victory.new_winner(self.position(state), state.winner)
        return self._announced(state, winner) if winner else None

    def review(self, state: State, past: Iterable[PastEntry]) -> tuple[Ruling, int] | None:
        """Judge the whole game. If its verdict is not the one in `state`: the change, and its cause."""
        found = verdicts_of(self._after_set_up(), past)
        return None if found.winner == state.winner else (self._announced(state, found.winner), found.cause)

    def _announced(self, state: State, winner: Winner | None) -> Ruling:
        if winner is None:
            return Ruling((VictoryWithdrawn(),), ("The victory no longer stands",))
        position = self.position(state)
        lines = [f"The {winner.side.title()} win" if winner.side else "The game is drawn", winner.text]
        if winner.individual:
            lines.append(
                f"Individual winner: {listed([position.name(power) for power in winner.individual])}"
            )
        return Ruling((VictoryDeclared(winner),), tuple(lines))

    def winner(self, state: State) -> tuple[bool, str | None]:
        return state.winner is not None, state.winner.side if state.winner else None

    def check(self, state: State, event: Event) -> None:
        check_event(self.position(state), event)
