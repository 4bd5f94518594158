"""Politics and money, section by section."""

import pytest

from tests.editions.world_at_war.table import ALL_FREE, MONEY, PRODUCTION, Xeno

COMMONWEALTH = ("canada", "australia", "union-of-south-africa", "india")


def test_the_first_game_turn_pays_seven_treasuries_and_settles_poland_and_finland():
    game = Xeno()
    game.pass_until("germany")
    collected = {power: game.ipcs(power) - MONEY for power in PRODUCTION}
    assert collected == PRODUCTION | {"germany": 19 + 5 + 2, "ussr": 16, "usa": 17}
    assert (game.holder("poland"), game.holder("finland")) == ("uk", "germany")


@pytest.mark.parametrize(
    ("power", "round", "income"),
    [("germany", 4, 26), ("germany", 5, 21), ("ussr", 5, 15), ("usa", 5, 17), ("usa", 6, 22)],
)
def test_incomes_change_with_the_game_turn(power, round, income):
    assert Xeno(power, round).collected() == income


@pytest.mark.parametrize(
    ("power", "target", "first"),
    [
        ("japan", "kamchatka", 6),
        ("uk", "thailand", 6),
        ("usa", "libya", 6),
        ("ussr", "korea", 5),
        ("ussr", "italy", 5),
    ],
)
def test_a_power_attacks_only_once_it_may_declare_war(power, target, first):
    assert Xeno(power, first - 1).refused("capture", territory=target).code == "not-at-war"
    game = Xeno(power, first)
    assert "may now declare war" in game.noted("new")
    victim = game.holder(target)
    game.capture(target)
    assert victim in game.enemies(power)


@pytest.mark.parametrize(
    ("power", "target", "enters"),
    [
        ("germany", "chile", True),
        ("germany", "egypt", False),
        ("japan", "java", True),
        ("japan", "hopeh", False),
    ],
)
def test_some_attacks_bring_america_in(power, target, enters):
    game = Xeno(power, 2)
    game.capture(target)
    assert game.enemies("usa") == (["germany", "japan"] if enters else [])


def test_the_national_guard_is_called_up_once():
    game = Xeno("japan", 2)
    assert "national guard" in game.do("capture", territory="alaska").warnings[0]
    assert not game.do("capture", territory="hawaiian-islands").warnings


@pytest.mark.parametrize(("face", "arrives"), [(1, 0), (2, 3), (3, 4), (4, 7)])
def test_the_axis_intercept_lend_lease_rounding_up(face, arrives):
    game = Xeno("usa")
    game.enter("lend-lease", to="china", ipcs=7, rolls=[face])
    assert (game.ipcs("usa"), game.ipcs("china")) == (MONEY - 7, MONEY + arrives)
    assert game.barred("lend-lease", to="china", ipcs=1) == "once-a-turn"
    assert game.barred("lend-lease", to="uk", ipcs=3) == "over-the-cap"  # half of 17 is 9
    assert game.barred("lend-lease", to="ussr", ipcs=1) == "not-at-war"


def test_britain_lends_only_to_france_and_at_most_ten():
    game = Xeno("uk")
    assert game.barred("lend-lease", to="china", ipcs=1) == "no-lend-lease"
    assert game.barred("lend-lease", to="france", ipcs=11) == "over-the-cap"
    game.enter("lend-lease", to="france", ipcs=10, rolls=[6])
    assert game.ipcs("france") == MONEY + 10


def test_china_buys_with_its_own_money_while_america_may_not():
    game = Xeno("usa")
    assert game.refused("purchase", units={"infantry": 1}).code == "peacetime"
    game.do("purchase", units={"infantry": 5}, power="china")
    assert (game.ipcs("usa"), game.ipcs("china")) == (MONEY, MONEY - 10)
    assert "China loses 1 infantry, not placed" in game.do("end_turn").lines


def test_france_falls_in_the_first_impulse_and_italy_wakes():
    game = Xeno()
    game.do("purchase", units={"tank": 2})
    assert game.refused("mobilize", placements={"italy": {"tank": 1}}).code == "not-active"
    game.capture("france")
    assert (game.ipcs("france"), game.ipcs("germany")) == (MONEY - 3, MONEY - 10 + 3)
    assert game.barred("second-impulse") == "matter-due"
    told = game.enter("vichy", rolls=[1, 5, 3, 4, 6, 6, 6, 6, 1, 6, 6, 6]).lines
    assert "Atlantic fleet, 1: it joins the Axis" in told
    assert [game.holder(t) for t in ("morocco", "algeria", "french-indo-china")] == [
        "germany",
        "france",
        "japan",
    ]
    assert [game.production(p) for p in ("germany", "japan", "france")] == [19 + 6 + 1, 15, 21 - 6 - 2]
    game.do("mobilize", placements={"italy": {"tank": 1}})
    game.enter("second-impulse")
    assert game.unplaced("germany") == {}
    assert game.refused("purchase", units={"tank": 1}).code == "second-impulse"
    assert game.collected() == 26 + 7


def test_vichy_is_liberated_holds_out_is_won_over_or_turns_free():
    game = Xeno()
    game.capture("france")
    game.enter("vichy", rolls=[1] * 12)
    game.pass_until("uk")
    game.capture("fiji-islands")
    assert (game.holder("fiji-islands"), game.enemies("uk")) == ("france", ["germany"])
    game.attack("morocco", {"infantry": 1})
    game.fight([6], [1])
    game.pass_until("japan")
    game.do("purchase", units={"infantry": 1})
    assert game.refused("mobilize", placements={"french-indo-china": {"infantry": 1}}).code == "vichy"
    game.enter("influence", territory="french-indo-china", rolls=[2])
    assert game.ipcs("japan") == MONEY - 3 - 2
    game.enter("attack-vichy")
    assert [game.holder(t) for t in ("morocco", "french-indo-china", "syria")] == [
        "germany",
        "japan",
        "france",
    ]


def test_only_japan_has_a_later_second_impulse_and_only_once():
    game = Xeno(round=2)
    assert game.barred("second-impulse") == "no-second-impulse"
    game.pass_until("japan")
    game.attack("hopeh", {"infantry": 1})
    game.fight([6], [1])
    game.enter("second-impulse")
    game.capture("hopeh")
    game.pass_until("japan")
    assert "second-impulse" not in game.offered


def test_special_units_unlock_are_capped_and_are_rebuilt_when_lost():
    assert Xeno(round=2).refused("purchase", units={"ss-panzer": 1}).code == "too-early"
    assert Xeno("uk").refused("purchase", units={"paratrooper": 1}, power="france").code == "not-for-sale"
    game = Xeno(round=3)
    game.do("purchase", units={"ss-panzer": 4})
    game.pass_until("germany")
    assert game.refused("purchase", units={"ss-panzer": 1}).code == "over-the-cap"
    game.attack("egypt", {"ss-panzer": 1})
    game.fight([6], [1])
    game.enter("lose-units", units={"ss-panzer": 1})
    assert game.refused("purchase", units={"ss-panzer": 3}).code == "over-the-cap"
    game.do("purchase", units={"ss-panzer": 2})


def test_industrial_technology_spares_infantry_and_paratroopers():
    prices = (
        Xeno(powers={"germany": {"technologies": ["industrial-technology"]}}).view.powers["germany"].prices
    )
    assert [prices[unit] for unit in ("infantry", "paratrooper", "tank", "ss-panzer")] == [3, 4, 4, 5]


def test_a_battleship_is_repaired_for_two_dice_with_twelve_in_hand():
    assert Xeno(powers={"germany": {"ipcs": 11}}).barred("repair-battleship") == "not-enough-ipcs"
    game = Xeno()
    game.enter("repair-battleship", rolls=[3, 4])
    assert game.ipcs("germany") == MONEY - 7


@pytest.mark.parametrize(("face", "income", "losses"), [(2, 31, 0), (3, 26, 0), (6, 26, 1)])
def test_the_assassination_is_attempted_once(face, income, losses):
    game = Xeno(round=2)
    assert len(game.enter("assassination", rolls=[face]).warnings) == losses
    assert game.barred("assassination") == "only-once"
    assert game.collected() == income


def test_russia_pays_25_for_romania_and_stays_at_peace():
    game = Xeno("ussr", 2)
    game.capture("romania")
    assert (game.ipcs("ussr"), game.ipcs("germany"), game.enemies("ussr")) == (MONEY - 25, MONEY + 25, [])
    assert game.collected() == 16


def test_after_the_purges_russia_attacks_one_area_and_keeps_what_it_takes():
    game = Xeno(round=2, held={"egypt": "germany"})
    game.capture("orel")
    assert game.collected() == 19 + 1 + 1 + 2
    game.pass_until("ussr")
    game.capture("egypt")
    assert game.holder("egypt") == "ussr"
    assert game.refused("capture", territory="orel").code == "purges"
    game.pass_until("ussr")
    before = game.ipcs("germany")
    game.capture("orel", "romania")
    assert game.ipcs("germany") == before - 3


@pytest.mark.parametrize(("areas", "room"), [(1, 1), (2, 0)])
def test_a_moved_factory_builds_one_unit_or_none(areas, room):
    game = Xeno("ussr")
    game.enter("move-factory", territory="russia", to="karelia", areas=areas)
    sites = {site.territory: site.factory for site in game.view.briefing.buyers[0].sites}
    assert (sites["karelia"], sites["russia"]) == (room, 0)
    assert "Rail: 2 units" in game.noted("standing")


def test_neutrals_have_their_own_prices():
    game = Xeno(round=2)
    game.capture("switzerland", "sweden")
    assert game.ipcs("germany") == MONEY - 10
    game.pass_until("uk")
    assert game.refused("capture", territory="spain").code == "roll-to-invade"
    game.enter("invade", territory="spain", payer="france", rolls=[3])
    assert game.barred("invade", territory="spain") == "never-again"
    game.capture("sweden")
    game.pass_until("usa")
    assert game.ipcs("france") == MONEY + 21 - 5
    assert game.refused("capture", territory="brazil").code == "neutral"
    game.enter("economic-aid", territory="brazil", rolls=[3])
    assert (game.holder("brazil"), game.ipcs("usa")) == ("usa", MONEY - 6)
    game.do("end_turn")
    assert game.collected() == 19 + 1 + 5


@pytest.mark.parametrize(("home", "open"), [(33, []), (34, ["spain"]), (39, ["spain", "turkey"])])
def test_spain_and_turkey_listen_at_50_and_55_counting_the_trade(home, open):
    game = Xeno(round=2, territory_values={"germany": home})  # 9 more from its territories, and 7 from trade
    assert [form.split(":")[1] for form in game.offered if form.startswith("influence")] == open


def test_egypt_opens_iraq_and_saudi_arabia():
    game = Xeno(round=2)
    assert game.barred("influence", territory="iraq") == "no-influence"
    game.capture("egypt")
    game.enter("influence", territory="iraq", rolls=[3])
    assert game.barred("influence", territory="iraq") == "once-a-turn"
    game.do("end_turn")
    game.enter("influence", territory="saudi-arabia", rolls=[2])
    assert (game.holder("iraq"), game.holder("saudi-arabia"), game.ipcs("uk")) == (None, "uk", MONEY - 1)


def test_britain_pays_ten_once_and_governs_from_exile():
    game = Xeno(round=2)
    game.capture("united-kingdom")
    game.enter("exile", territory="canada")
    assert (game.ipcs("uk"), game.production("uk")) == (MONEY - 10, 17 - 8 + 3)
    game.capture("canada")
    game.enter("exile", territory="india")
    assert (game.ipcs("uk"), game.worth("canada"), game.worth("india")) == (MONEY - 10, 3, 2)
    game.do("end_turn")
    assert game.collected() == 17 - 8 - 3 + 1


def test_germany_fights_on_from_italy_and_the_allies_win_when_japan_surrenders():
    game = Xeno("uk", 6)
    game.capture("germany", "japan")
    assert (game.ipcs("germany"), game.ipcs("japan")) == (MONEY // 2, MONEY)
    game.pass_until("germany")
    assert (game.ipcs("japan"), game.view.winner) == (0, None)
    assert game.collected() == 9 + 2
    game.capture("italy")
    game.do("end_turn")
    assert (game.ipcs("germany"), game.view.winner.side) == (0, "allies")


def test_japan_may_take_itself_back():
    game = Xeno("japan", 7, {"japan": "usa"})
    game.capture("japan")
    assert game.collected() == 14


@pytest.mark.parametrize(
    ("lost", "words"),
    [
        (("eastern-united-states", "western-united-states"), "United States"),
        (
            (
                "united-kingdom",
                *COMMONWEALTH,
                "russia",
                "karelia",
                "komi",
                "orel",
                "kamchatka",
                "soviet-far-east",
            ),
            "partisans",
        ),
    ],
)
def test_the_axis_win_by_conquest(lost, words):
    game = Xeno(round=7, held=dict.fromkeys(lost, "germany"))
    game.do("end_turn")
    assert (game.view.winner.side, words in game.view.winner.text) == ("axis", True)


@pytest.mark.parametrize(("home", "wins"), [(75, False), (76, True)])
def test_the_axis_win_twenty_ahead_of_all_the_allies(home, wins):
    game = Xeno(round=2, territory_values={"germany": home})  # 23 more, against 79
    game.do("end_turn")
    assert (game.view.winner is not None) == wins


def test_france_without_territory_loses_its_money():
    others = [t.id for t in Xeno().board.territories if t.controller == "france" and t.id != "france"]
    game = Xeno(held=dict.fromkeys(others, "japan"))
    game.capture("france")
    game.enter("vichy", rolls=ALL_FREE)
    assert game.ipcs("france") == 0


def test_vlasov_brings_one_infantry_at_six_losses_and_another_at_ten():
    game = Xeno(round=2, optional_rules=["vlasov"])
    game.attack("orel", {"tank": 1})
    game.fight([1], [6])
    gains = [len(game.enter("russian-losses", units=units).warnings) for units in (4, 1, 3, 1)]
    assert gains == [0, 1, 0, 1]
    game.pass_until("germany")
    assert game.barred("russian-losses", units=6) == "no-vlasov"


def test_the_atom_bomb_takes_three_turns_a_test_and_a_heavy_bomber():
    assert Xeno().barred("research-atom") == "no-atom-bomb"
    has = {"ipcs": 100, "technologies": ["heavy-bombers"], "unplaced": {"heavy-bomber": 1}}
    game = Xeno(round=2, optional_rules=["atom-bomb"], powers={"germany": has})
    for _ in range(3):
        game.pass_until("germany")
        assert game.barred("build-atom-bombs") == "no-technology"
        game.enter("research-atom", rolls=[6])
        assert game.barred("research-atom") == "once-a-turn"
    game.enter("build-atom-bombs", weapons=2)
    assert game.barred("drop-atom-bomb", territory="united-kingdom") == "no-weapon"
    game.pass_until("germany")
    game.enter("drop-atom-bomb", territory="united-kingdom")
    assert [n for _, n in game.ledger("germany") if n < 0] == [-7, -7, -7, -14, -5]
    game.pass_until("uk")
    game.enter("research-atom", rolls=[6])
    assert "build-atom-bombs" in game.offered
    assert not any(site.factory for site in game.view.briefing.buyers[0].sites)
    values = []
    for _ in range(4):
        values.append(game.worth("united-kingdom"))
        game.pass_until("uk")
    assert values == [3, 4, 6, 6]
