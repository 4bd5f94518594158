"""The games that a table can host, each behind the same interface."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from games.awaw.engine import AWorldAtWar
from games.awaw.setup import CAMPAIGN, CampaignSetup
from games.core.codec import checked
from games.core.engine import DiceShown, TableEngine
from games.core.refusal import illegal
from games.editions import engines
from games.rules.engine import AxisAndAllies
from games.rules.model.actions import Correct
from games.rules.turn.setup import Setup
from games.rules.views.books import LedgerLine
from games.rules.views.rolls import rolls_in


class HostedAxisAndAllies(AxisAndAllies):
    """It has no factions: its one secret, a sealed bid, is kept from everybody."""

    factions: Mapping[str, Sequence[str]] = {}
    judges_victory = True
    ledger_type: Any = LedgerLine
    ledger_heading = ("Round", "Power", "Item", "Detail", "IPCs", "Balance")

    @property
    def scenario(self) -> str:
        return self.setup.scenario

    @property
    def title(self) -> str:
        return self.setup.board.name

    @property
    def turns(self) -> Sequence[str]:
        return self.powers

    @property
    def usual_seats(self) -> Mapping[str, Sequence[str]]:
        return {self.power_name(acting[0]): acting for acting in self.setup.board.turn_order}

    def power_name(self, power: str) -> str:
        return self.setup.board.power(power).name

    def secret_of(self, value: Any) -> None:
        return None

    def shown(
        self, action: Any, events: Sequence[Any], factions: Collection[str]
    ) -> tuple[Any, tuple[Any, ...]]:
        return self.public(action), tuple(map(self.public, events))

    def secret_lines(self, events: Sequence[Any]) -> Sequence[str]:
        return ()

    def consults_secrets(self, events: Sequence[Any]) -> bool:
        return False

    def rolls(self, events: Sequence[Any]) -> Iterable[DiceShown]:
        return (DiceShown(roll.faces, roll.real_dice, roll.adds_up) for roll in rolls_in(events))

    def takes_real_dice(self, action: Any) -> bool:
        return self.setup.options.dice != "service" or isinstance(action, Correct)

    def ledger_row(self, line: LedgerLine) -> Sequence[str | int]:
        return line.round, self.power_name(line.power), line.item, line.text, line.ipcs, line.balance


def hosted(engine: AxisAndAllies | AWorldAtWar) -> TableEngine:
    return HostedAxisAndAllies(engine.edition, engine.setup) if isinstance(engine, AxisAndAllies) else engine


def engine_for(setup: Any) -> TableEngine:
    """From a set-up's parsed JSON, be it stored or from a file."""
    if isinstance(setup, dict) and setup.get("edition") == CAMPAIGN:
        return AWorldAtWar(checked(setup, CampaignSetup, "setup"))
    return hosted(engines.engine_for(checked(setup, Setup, "setup")))


def axis_and_allies(engine: TableEngine) -> HostedAxisAndAllies:
    """For what no other game has."""
    if not isinstance(engine, HostedAxisAndAllies):
        raise illegal("other-game-only", f"Only Axis & Allies has this, and this game is {engine.title}.")
    return engine


def a_world_at_war(engine: TableEngine) -> AWorldAtWar:
    """For what no other game has."""
    if not isinstance(engine, AWorldAtWar):
        raise illegal("other-game-only", f"Only A World at War has this, and this game is {engine.title}.")
    return engine
