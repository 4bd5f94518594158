"""What the owner of a box supplies. Every figure is TEST DATA, not the real one."""

from tests.awaw.campaigning import TEST_POWERS
from tests.editions.world_at_war.table import MONEY, PRODUCTION

TEMPLATE = {
    "format": "referee-template",
    "options": {"powers": TEST_POWERS, "scenario": "Test War"},
    "orders": [{"type": "enter_brps", "power": "germany", "brps": 7, "reason": "Oil"}],
}


def filled(sheet):
    """A new sheet of The World at War, with the least that starts a game."""
    for power in sheet["powers"]:
        power |= {"starting_ipcs": MONEY, "starting_income": PRODUCTION[power["id"]]}
        power["costs"].setdefault("infantry", 3)
    return sheet | {"name": "Test board"}
