"""The powers and territories that the book names, by their ids on the board."""

from games.core.refusal import malformed
from games.core.words import listed
from games.rules.model.board import Board
from games.rules.model.edition import Edition
from games.rules.model.module import RuleModule
from games.rules.model.options import Options

GERMANY, BRITAIN, FRANCE, JAPAN, RUSSIA, USA, CHINA = POWERS = (
    *("germany", "uk", "france", "japan"),
    *("ussr", "usa", "china"),
)
AXIS = (GERMANY, JAPAN)
ALLIES = (BRITAIN, FRANCE, RUSSIA, USA, CHINA)
MAJOR_POWERS = (GERMANY, BRITAIN, JAPAN, RUSSIA, USA)

LONDON, MOSCOW = "united-kingdom", "russia"
ITALIAN = ("italy", "libya", "italian-east-africa")
COMMONWEALTH = ("canada", "australia", "union-of-south-africa", "india")
MAINLAND_USA = ("eastern-united-states", "western-united-states")
GUARDED = (*MAINLAND_USA, "alaska", "hawaiian-islands")
INDO_CHINA = "french-indo-china"
# Who collects for each if it turns Vichy (8.4).
FRENCH_COLONIES = {
    "morocco": GERMANY,
    "algeria": GERMANY,
    "french-west-africa": GERMANY,
    "french-equatorial-africa": GERMANY,
    "madagascar": GERMANY,
    "syria": GERMANY,
    INDO_CHINA: JAPAN,
    "mauritius-islands": GERMANY,
    "fiji-islands": JAPAN,
    "society-islands": JAPAN,
}
COLONIES_OF_NEUTRALS = {"spain": ("rio-de-oro",)}
AMERICAS = ("north-america", "south-america")  # regions

TERRITORIES = (
    *("germany", "japan", "france", LONDON, MOSCOW, "romania", "thailand", "egypt"),
    *("poland", "finland", "sweden", "switzerland", "spain", "rio-de-oro", "turkey", "iraq", "saudi-arabia"),
    *ITALIAN,
    *COMMONWEALTH,
    *GUARDED,
    *FRENCH_COLONIES,
)


def check_board(edition: Edition, board: Board, options: Options) -> None:
    sides = {power.id: power.side for power in board.powers}
    if sides.keys() != set(POWERS):
        raise malformed(f"The World at War needs the powers {listed(POWERS)}.", "incomplete-board")
    if any(sides[power] != ("axis" if power in AXIS else "allies") for power in sides):
        raise malformed("In The World at War, Germany and Japan are the Axis and the rest the Allies.")
    if (board.power(FRANCE).plays_with, board.power(CHINA).plays_with) != (BRITAIN, USA):
        raise malformed("In The World at War, France plays with Britain and China with the United States.")
    if lacking := sorted(set(TERRITORIES) - {land.id for land in board.territories}):
        message = f"The World at War's rules name territories that this board lacks: {listed(lacking)}."
        raise malformed(message, "incomplete-board")


NAMED = RuleModule("named-powers-and-territories", check_setup=check_board)
