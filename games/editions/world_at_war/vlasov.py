"""Vlasov's Russians, optional: Germany gains infantry in one turn of heavy Russian losses (15.0 I)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from games.editions.world_at_war.named import GERMANY, RUSSIA
from games.rules.model.decision import Decision
from games.rules.model.module import ModuleAction, Offer, RuleModule, offer
from games.rules.model.notices import BattleFought
from games.rules.model.position import Position
from games.rules.model.state import GameRecord, TurnRecord

_LOSSES = (6, 10)  # each brings one infantry


class Vlasov(GameRecord, frozen=True):
    key = "vlasov"

    raised_in_round: int = 0


class LossesThisTurn(TurnRecord, frozen=True):
    """Russian land units that Germany has destroyed."""

    key = "russian-losses"

    units: int = 0


class RussianLosses(ModuleAction, frozen=True, tag="russian-losses"):
    powers = (GERMANY,)

    units: Annotated[int, Meta(ge=1, le=100, title="Russian land units destroyed")]


def _in_play(game: Position) -> bool:
    open_now = game.read(Vlasov).raised_in_round in (0, game.round)
    return "vlasov" in game.state.options.optional_rules and open_now and game.at_war(GERMANY, RUSSIA)


def _count(game: Decision, units: int) -> None:
    before = game.read(LossesThisTurn).units
    game.put(LossesThisTurn(before + units))
    if gained := sum(before < needed <= before + units for needed in _LOSSES):
        game.put(Vlasov(game.round))
        game.note("vlasov", f"Vlasov's Russians: Germany places {gained} free infantry in Poland or Romania.")


def _count_on_the_battle_board(game: Decision, battle: BattleFought) -> None:
    for toll in battle.outcome.powers:
        if (battle.site.power, toll.power) == (GERMANY, RUSSIA) and _in_play(game):
            on_land = {unit.id for unit in game.edition.units if unit.domain == "land"}
            _count(game, sum(count for unit, count in toll.losses.items() if unit in on_land))


def _count_off_it(game: Decision, action: RussianLosses) -> None:
    if not _in_play(game):
        game.refuse_by("no-vlasov", "Vlasov's Russians are not in play now.", "15.0 I")
    game.say(f"Off the battle board, {game.name(GERMANY)} destroys Russian land units: {action.units}")
    _count(game, action.units)


def _forms(game: Position) -> Iterator[Offer]:
    if game.power == GERMANY and _in_play(game):
        hint = (
            f"For battles fought off the battle board. So far this turn: {game.read(LossesThisTurn).units}."
        )
        yield offer(RussianLosses, "Count Russian losses for Vlasov", "15.0 I", "Forces", hint)


VLASOV = RuleModule(
    "vlasov",
    records=[Vlasov, LossesThisTurn],
    actions={RussianLosses: _count_off_it},
    notices={BattleFought: _count_on_the_battle_board},
    forms=_forms,
)
