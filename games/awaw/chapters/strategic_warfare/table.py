"""The SW Combat Table (24.62), and what a pair of rolls on it comes to (24.63 to 24.67)."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, NamedTuple

from msgspec import Meta

from games.awaw.chapters.combat.tables import air_losses, grid
from games.awaw.play import Play
from games.core.working import Term

Modifier = Annotated[int, Meta(ge=-20, le=20)]
Level = Annotated[int, Meta(ge=0, le=20)]
TWO_DICE = {roll: Fraction(6 - abs(roll - 7), 36) for roll in range(2, 13)}
# A row for each number of factors from 1, and a column for each roll from 2 to 12.
_TABLE = grid("""
0/0  0/0  0/0  0/0  0/0  0/0  0/1  0/1  0/2  0/2  1/1
0/0  0/0  0/0  0/0  0/1  0/1  0/1  0/2  0/2  1/1  1/2
0/0  0/0  0/1  0/1  0/2  0/2  0/2  1/1  1/1  1/2  1/3
0/0  0/1  0/2  0/2  1/1  1/1  1/1  1/2  1/2  1/3  1/4
0/1  0/2  1/1  1/1  1/2  1/2  1/2  1/3  1/3  1/4  1/5
0/2  1/1  1/2  1/2  1/3  1/3  1/3  1/4  1/4  1/5  1/6
1/1  1/2  1/3  1/3  1/4  1/4  1/4  1/5  1/5  1/6  2/5
1/2  1/3  1/4  1/4  1/5  1/5  1/5  1/6  1/6  2/5  2/6
1/3  1/4  1/5  1/5  1/6  1/6  1/6  2/5  2/5  2/6  2/7
1/4  1/5  1/6  1/6  2/5  2/5  2/5  2/6  2/6  2/7  2/8
1/5  1/6  2/5  2/5  2/6  2/6  2/6  2/7  2/7  2/8  3/7
1/6  2/5  2/6  2/6  2/7  2/7  2/7  2/8  2/8  3/7  3/8
2/5  2/6  2/7  2/7  2/8  2/8  2/8  3/7  3/7  3/8  3/9
2/6  2/7  2/8  2/8  3/7  3/7  3/7  3/8  3/8  3/9  4/8
2/7  2/8  3/7  3/7  3/8  3/8  3/8  3/9  3/9  4/8  4/9
2/8  3/7  3/8  3/8  3/9  3/9  3/9  4/8  4/8  4/9  4/10
3/7  3/8  3/9  3/9  4/8  4/8  4/8  4/9  4/9  4/10 5/9
3/8  3/9  4/8  4/8  4/9  4/9  4/9  4/10 4/10 5/9  5/10
3/9  4/8  4/9  4/9  4/10 4/10 4/10 5/9  5/9  5/10 5/11
4/8  4/9  4/10 4/10 5/9  5/9  5/9  5/10 5/10 5/11 6/10
4/9  4/10 5/9  5/9  5/10 5/10 5/10 5/11 5/11 6/10 6/11
4/10 5/9  5/10 5/10 5/11 5/11 5/11 6/10 6/10 6/11 6/12
5/9  5/10 5/11 5/11 6/10 6/10 6/10 6/11 6/11 6/12 7/11
5/10 5/11 6/10 6/10 6/11 6/11 6/11 6/12 6/12 7/11 7/12
5/11 6/10 6/11 6/11 6/12 6/12 6/12 7/11 7/11 7/12 7/13
6/10 6/11 6/12 6/12 7/11 7/11 7/11 7/12 7/12 7/13 8/12
6/11 6/12 7/11 7/11 7/12 7/12 7/12 7/13 7/13 8/12 8/13
6/12 7/11 7/12 7/12 7/13 7/13 7/13 8/12 8/12 8/13 8/14
7/11 7/12 7/13 7/13 8/12 8/12 8/12 8/13 8/13 8/14 9/13
7/12 7/13 8/12 8/12 8/13 8/13 8/13 8/14 8/14 9/13 9/14
""")


class SwResult(NamedTuple):
    """The numbers before and after the slash."""

    eliminated: int
    turned_back: int

    def __str__(self) -> str:
        return f"{self.eliminated}/{self.turned_back}"


def sw_result(factors: int, roll: int) -> SwResult:
    return SwResult(*air_losses(_TABLE, factors, roll))


class SwCombat(NamedTuple):
    """Submarines or bombers against their defenders, with the net modifier and each side's natural roll."""

    attackers: int
    defenders: int
    modifier: int
    attack_roll: int
    defense_roll: int

    @property
    def attack(self) -> SwResult:
        return sw_result(self.attackers, self.attack_roll + self.modifier)

    @property
    def defense(self) -> SwResult:
        return sw_result(self.defenders, self.defense_roll - self.modifier)

    @property
    def lost(self) -> int:
        return min(self.defense.eliminated, self.attackers)

    @property
    def through(self) -> int:
        return max(self.attackers - sum(self.defense), 0)

    def hits(self, each: int, rule: str) -> list[Term]:
        """What stands before the slash, with the additional losses, at `each` apiece."""
        return [
            Term(f"The attacker's result of {self.attack}", each * self.attack.eliminated, "24.63"),
            Term("The favorable modifier", each * min(max(self.modifier, 0), self.attackers), f"{rule}A"),
            Term(f"{self.through} got through", each * self.through, f"{rule}B"),
            Term("The adverse modifier", -each * min(max(-self.modifier, 0), self.through), f"{rule}B"),
        ]


def fight(
    game: Play, attackers: int, defenders: int, modifier: int, shown: dict[str, Callable[[SwCombat], int]]
) -> SwCombat:
    """Show the odds of each figure in `shown`, then roll for the attacker and for any defenders."""
    for label, figure in shown.items() if game.action.preview else ():
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for attack, one in TWO_DICE.items():
            for defense, other in TWO_DICE.items():
                chances[figure(SwCombat(attackers, defenders, modifier, attack, defense))] += one * other
        game.odds(label, {str(value): chances[value] for value in sorted(chances)})
    attack = sum(game.roll(2, "the attacker's SW combat roll"))
    defense = sum(game.roll(2 if defenders else 0, "the defender's SW combat roll"))
    combat = SwCombat(attackers, defenders, modifier, attack, defense)
    game.say(f"Attacker {combat.attack}, defender {combat.defense}")
    return combat
