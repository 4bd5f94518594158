"""The choice at a battle board that asks whether to press or retreat."""

from msgspec.structs import replace

from games.combat.battle import Battle, PressPrompt, remaining
from games.combat.model import Engagement, Orders
from games.combat.odds.answers import RetreatAdvice
from games.combat.odds.cost import weighing_cost
from games.combat.odds.swing import NO_STAKES, Aftermath, Stakes
from games.combat.odds.waves import NO_ORDERS, Wave
from games.core.values import Value


class RetreatChoice(Value, frozen=True):
    """`engagement` is as it was declared, and `battle` is at a press prompt."""

    engagement: Engagement
    battle: Battle
    attacker: Orders = NO_ORDERS
    defender: Orders = NO_ORDERS
    stakes: Stakes = NO_STAKES

    def at_best(self) -> "RetreatChoice":
        """With the best retreat in place of whichever the attacker has ordered."""
        orders = self.attacker
        best = Orders(orders.order_of_loss, orders.keep_land_unit, orders.submerge, retreat_when_best=True)
        return replace(self, attacker=best)

    def milliseconds(self) -> float:
        """Refuses a battle that cannot be weighed."""
        return weighing_cost([self._rest()], self.defender, self.stakes)

    def weigh(self) -> RetreatAdvice:
        """What the attacker's orders choose, and the swing of either choice if they are followed after it."""
        from games.combat.odds.kernels.retreat_moves import TIE
        from games.combat.odds.retreat.solver import WeighedBattle

        self.milliseconds()
        aftermaths = [Aftermath(self.stakes, self.engagement)] if self.engagement.land else []
        press, retreat, presses = WeighedBattle(
            [self._rest()], self.defender, aftermaths, self.battle.round
        ).choice()
        if isinstance(self.battle.prompt, PressPrompt) and self.battle.prompt.stalemate:
            presses = press >= retreat - TIE or not self.attacker.retreat_when_best
        return RetreatAdvice("press" if presses else "retreat", press, retreat, self.stakes.territory_value)

    def _rest(self) -> Wave:
        """An assault whose troops are all lost is still an assault, with no chance left to capture."""
        rest = remaining(self.engagement, self.battle)
        return Wave(rest if rest.land else replace(self.engagement, sea=rest.sea), self.attacker)
