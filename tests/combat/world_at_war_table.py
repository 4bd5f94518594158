"""Test data, not the printed board: every figure here is made up."""

from msgspec.structs import replace

from games.editions import find_scenario

POWERS = ("germany", "uk", "france", "japan", "ussr", "usa", "china")
UNITS = (
    "infantry",
    "tank",
    "aa-gun",
    "fighter",
    "bomber",
    "submarine",
    "transport",
    "cruiser",
    "carrier",
    "battleship",
)
OWNERS = {"shensi": "japan", "hopeh": "china", "kwangsi": "china", "orel": "ussr", "manchuria": "japan"}
OPTIONS = {
    "starting_ipcs": dict.fromkeys(POWERS, 30),
    "starting_income": dict.fromkeys(POWERS, 40),
    "costs": {power: {unit: cost for cost, unit in enumerate(UNITS, 3)} for power in POWERS},
}


def made_up_board():
    def filled(land):
        owner = OWNERS.get(land.id, land.controller)
        return replace(land, ipc=1, original_owner=owner, controller=owner, neutral=owner is None, unknown=())

    board = find_scenario("world-at-war").board
    return replace(
        board, name="TEST DATA, not the printed board", territories=tuple(map(filled, board.territories))
    )
