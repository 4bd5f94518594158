"""A campaign through the service, with a phone in each faction's seat."""

from types import SimpleNamespace

from games.awaw.powers import FACTIONS
from tests.api.client import new_game
from tests.awaw.campaigning import TEST_POWERS

SEATS = {"european-axis": 1, "japan": 2, "western-allies": 3, "russia": 4}


def new_campaign(seats=None, **options):
    """The host's phone, which has no seat."""
    return new_game("a-world-at-war", seats, **{"powers": TEST_POWERS, **options})


def seated(**options):
    host = new_campaign(**options)
    phones = {faction: host.join(seat) for faction, seat in SEATS.items()}
    axis, japan, west, russia = phones.values()
    return SimpleNamespace(host=host, phones=phones, axis=axis, japan=japan, west=west, russia=russia)


def end_turn(table):
    """Everybody who plays it is ready, whatever is due."""
    playing = set(table.host.state["playing"])
    for faction, phone in table.phones.items():
        if playing & set(FACTIONS[faction]):
            phone.act("next_turn", override="Passed over by a test")


def vote(phone, proposal, agree=True):
    return phone.post(f"proposals/{proposal}/", {"agree": agree})["status"]


def finish(table, **how):
    asked = table.axis.post("proposals/", {"type": "finish", **(how or {"by": "draw"})}, 201)["id"]
    assert [vote(phone, asked) for phone in (table.japan, table.west, table.russia)] == [
        "open",
        "open",
        "agreed",
    ]
