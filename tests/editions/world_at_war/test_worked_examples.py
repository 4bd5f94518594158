"""The book's own examples that touch money, control or dice outside a battle, by section."""

import pytest

from tests.editions.world_at_war.table import MONEY, Xeno


def test_1_1_karelia_takes_two_infantry_without_a_factory():
    game = Xeno("ussr")
    game.do("purchase", units={"infantry": 3, "tank": 1})
    assert game.refused("mobilize", placements={"karelia": {"infantry": 3}}).code == "over-capacity"
    assert game.refused("mobilize", placements={"karelia": {"tank": 1}}).code == "over-capacity"
    game.do("mobilize", placements={"karelia": {"infantry": 2}})


@pytest.mark.parametrize(
    ("units", "fits"),
    [
        ({"infantry": 16}, True),
        ({"infantry": 8, "tank": 8}, True),
        ({"infantry": 17}, False),
        ({"tank": 9}, False),
    ],
)
def test_1_2_russia_takes_eight_infantry_and_eight_of_any_unit(units, fits):
    game = Xeno("ussr", powers={"ussr": {"unplaced": units}})
    outcome = game.attempt({"type": "mobilize", "placements": {"russia": units}})
    assert getattr(outcome, "code", None) == (None if fits else "over-capacity")


def test_1_5_paratroopers_take_empty_orel_and_komi():
    game = Xeno(round=5)
    game.do("purchase", units={"paratrooper": 2})
    game.capture("orel", "komi")
    assert (game.holder("orel"), game.holder("komi")) == ("germany", "germany")
    assert game.ipcs("germany") == MONEY - 2 * (3 + 1)


def test_2_3_britain_liberates_karelia_and_two_infantry_are_interned():
    game = Xeno("uk", 3, {"karelia": "germany"})
    game.capture("karelia")
    assert game.holder("karelia") == "ussr"
    assert game.refused("end_turn").code == "matter-due"
    game.enter("intern", territory="karelia", units=2)
    assert game.ipcs("ussr") == MONEY + 2
    game.do("end_turn")


def test_10_3_karelia_takes_two_infantry_before_moving_and_two_after():
    game = Xeno(round=2)
    game.enter("declare-war", enemy="ussr")
    assert game.ipcs("ussr") == MONEY + 20
    game.pass_until("ussr")
    game.enter("raise-units", territory="karelia", units={"infantry": 2})
    assert game.barred("raise-units", territory="karelia", units={"infantry": 1}) == "over-capacity"
    assert game.barred("raise-units", territory="russia", units={"tank": 3}) == "over-the-cap"
    game.do("purchase", units={"infantry": 2})
    game.do("mobilize", placements={"karelia": {"infantry": 2}})
    assert game.ipcs("ussr") == MONEY + 20 - 12


def test_10_5_the_russian_capital_moves_twice_is_lost_and_is_liberated():
    game = Xeno(round=6)
    game.capture("russia")
    game.enter("move-capital", territory="soviet-far-east")
    assert (game.worth("russia"), game.worth("soviet-far-east")) == (1, 8)
    assert (game.production("germany"), game.ipcs("germany")) == (19 + 1, MONEY)
    game.pass_until("japan")
    game.capture("soviet-far-east")
    game.enter("move-capital", territory="kamchatka")
    assert (game.worth("soviet-far-east"), game.worth("kamchatka")) == (2, 8)
    factories = [t for t in ("russia", "soviet-far-east", "kamchatka") if game.state.territories[t].factory]
    assert factories == ["kamchatka"]
    game.pass_until("japan")
    game.capture("orel", "komi", "karelia", "kamchatka")
    assert not game.state.territories["kamchatka"].factory
    game.pass_until("ussr")
    assert game.refused("purchase", units={"infantry": 1}).code == "partisan-state"
    game.do("purchase", units={"partisan": 2})
    assert game.refused("mobilize", placements={"orel": {"partisan": 2}}).code == "no-partisans"
    game.pass_until("uk")
    game.capture("karelia")
    assert (game.worth("karelia"), game.production("ussr")) == (8, 8)


def test_11_1_heavy_bombers_found_on_turn_4_are_copied_on_turn_5_for_10():
    game = Xeno("usa", 4)
    assert game.barred("develop", technology="heavy-bombers", rolls=[6]) == "neutral"
    game.enter("correct-war", axis="japan", ally="usa", reason="Begun on paper")
    game.enter("develop", technology="heavy-bombers", attempts=2, rolls=[3, 6])
    assert game.ipcs("usa") == MONEY - 14
    assert game.barred("develop", technology="rockets") == "one-technology"
    game.do("end_turn")
    assert "Heavy bombers may now be copied" in game.noted("new")
    assert game.refused("purchase", units={"heavy-bomber": 1}).code == "no-technology"
    game.enter("copy", technology="heavy-bombers")
    game.do("purchase", units={"heavy-bomber": 1})
    assert game.ipcs("germany") == MONEY - 10 - 15


def test_12_2_japan_sinks_a_french_transport_and_stays_at_peace_with_russia():
    game = Xeno("japan", 2)
    game.do("begin_battle", sea={"attacker": {"submarine": 2}, "defenders": {"france": {"transport": 1}}})
    assert game.enemies("japan") == ["uk", "france", "usa", "china"]


def test_13_0_spain_and_rio_de_oro_join_germany_after_a_failed_attack():
    game = Xeno("uk", 2)
    game.enter("invade", territory="spain", rolls=[4])
    game.enter("neutral-holds-out", territory="spain", joins="germany")
    assert (game.holder("spain"), game.holder("rio-de-oro")) == ("germany", "germany")


@pytest.mark.parametrize(
    ("bid", "face", "holder"), [(2, 2, "usa"), (2, 3, None), (2, 6, "germany"), (0, 6, None), (0, 1, "usa")]
)
def test_13_9_chile_costs_4_and_whatever_germany_bids(bid, face, holder):
    game = Xeno("usa", 2)
    game.enter("economic-aid", territory="chile")
    assert game.barred("press-aid", territory="chile") == "not-due"
    game.enter("counter-bid", territory="chile", ipcs=bid)
    game.enter("press-aid", territory="chile", rolls=[face])
    assert (game.ipcs("usa"), game.ipcs("germany")) == (MONEY - 4 - bid, MONEY - bid)
    assert game.holder("chile") == holder
    assert game.barred("economic-aid", territory="chile") == "no-aid"


def test_13_9_giving_up_forfeits_both_sides_money():
    game = Xeno("usa", 2)
    game.enter("economic-aid", territory="chile")
    game.enter("counter-bid", territory="chile", ipcs=2)
    game.enter("give-up-aid", territory="chile")
    assert (game.ipcs("usa"), game.ipcs("germany"), game.holder("chile")) == (MONEY - 4, MONEY - 2, None)
    game.do("end_turn")
