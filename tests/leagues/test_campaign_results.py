"""A World at War, reported to a league from its table."""

from tests.awaw.at_table import new_campaign, vote

SEATS = [
    {"name": "Ann", "powers": ["germany", "italy", "japan"]},
    {"name": "Bob", "powers": ["britain", "france", "usa", "russia", "china"]},
]
FELL = {"germany": {"season": "spring", "year": 1945}, "japan": {"season": "fall", "year": 1945}}


def test_the_result_keeps_the_seasons_in_which_germany_and_japan_fell(club):
    ann = club.member("Ann")
    host = new_campaign(SEATS, date={"season": "fall", "year": 1945})
    axis, allies = host.join(1), host.join(2)
    for power, season in FELL.items():
        allies.act("set_resistance", power=power, surrendered=season)
    asked = allies.post("proposals/", {"type": "finish", "by": "victory", "winner": "allies"}, 201)
    assert vote(axis, asked["id"]) == "agreed"
    played = ann.post("games/", {"game": axis.id, "token": axis.token})["result"]["game"]
    assert (played["edition"], played["winner"], played["ended_by"]) == (
        "a-world-at-war",
        "allies",
        "victory",
    )
    assert (played["germany_fell"], played["japan_fell"]) == (FELL["germany"], FELL["japan"])
    assert [part["name"] for part in played["axis"] + played["allies"]] == ["Ann", "Bob"]
