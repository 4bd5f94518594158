"""Table options, the banker's own entries, overrides and previews."""

import pytest

from games.core.codec import from_json, to_json
from games.core.refusal import Refused
from games.rules.model.state import State
from tests.playing import Game, at_turn_of, with_technology


def test_low_luck_scores_a_hit_for_each_six_points_and_rolls_for_the_rest():
    game = Game(low_luck=True)
    game.attack("karelia", {"tank": 4, "fighter": 1}, {"infantry": 5, "aa-gun": 1})
    assert [(pool.dice, pool.pool.low_luck) for pool in game.prompt.pools] == [(1, False)]
    game.fight([6])
    assert [(pool.dice, pool.fewest_hits, pool.most_hits) for pool in game.prompt.pools] == [(1, 2, 3)]


def test_low_luck_for_aa_is_a_switch_of_its_own():
    game = Game(low_luck_aa=True)
    game.do("raid", territory="united-kingdom", bombers=8, aa_gun=True, aa_rolls=[2], rolls=[1] * 6)
    assert game.damage("united-kingdom") == 6
    game.attack("karelia", {"tank": 4})
    assert game.prompt.pools[0].dice == 4


@pytest.mark.parametrize("scenario", ["anniversary-1941", "classic"])
def test_a_best_of_two_bomber_scores_one_hit_at_most(scenario):
    game = with_technology("germany", "heavy-bombers", scenario, heavy_bombers_best_of_two=True)
    game.attack("karelia", {"bomber": 2}, {"infantry": 5})
    assert [(pool.dice, pool.most_hits) for pool in game.prompt.pools] == [(4, 2)]


def test_a_best_of_two_bomber_raids_with_its_higher_die():
    game = with_technology("uk", "heavy-bombers", heavy_bombers_best_of_two=True)
    assert game.refused("raid", territory="germany", bombers=2, damage=13).code == "impossible-hits"
    game.do("raid", territory="germany", bombers=2, rolls=[1, 5, 6, 2])
    assert game.damage("germany") == 11


def test_changed_units_are_bought_and_fought_at_their_new_values():
    game = Game(units={"tank": {"cost": 6, "attack": 4}})
    game.do("purchase", units={"tank": 5})
    game.attack("ukraine", {"tank": 1}, {"tank": 1})
    assert (game.ipcs("germany"), game.columns) == (1, {4: 1})
    game.fight([6])
    assert game.columns == {3: 1}


def test_a_technology_works_on_top_of_a_changed_price():
    game = with_technology(
        "uk", "improved-shipyards", units={"cruiser": {"cost": 10}, "carrier": {"cost": 2}}
    )
    prices = game.view.powers["uk"].prices
    assert (prices["cruiser"], prices["carrier"]) == (8, 1)


def test_a_changed_territory_value_changes_income_output_and_the_damage_cap():
    game = Game(starting_ipcs={"germany": 40}, territory_values={"germany": 12, "karelia": 1})
    assert game.view.this_turn.factories[0].output == 12
    game.do("raid", territory="karelia", bombers=1, rolls=[6])
    game.do("end_turn")
    assert (game.ipcs("germany"), game.damage("karelia")) == (73, 2)
    assert Game().production("germany") == 31


@pytest.mark.parametrize("closed", [True, False])
@pytest.mark.parametrize("scenario", ["spring-1942", "anniversary-1941"])
def test_a_table_may_close_sea_zone_16(scenario, closed):
    game = at_turn_of("germany", scenario, straits_closed=closed)
    ruling = game.ask(unit="battleship", path=["sz-15", "sz-16"], phase="noncombat")
    assert (ruling.verdict == "illegal") == closed


def test_a_game_under_way_on_paper_goes_on_from_its_position():
    uk = {"ipcs": 12, "technologies": ["war-bonds"], "research_tokens": 2, "unplaced": {"tank": 1}}
    lands = {"egypt": {"controller": "italy"}, "india": {"factory": True, "damage": 1}}
    position = {"round": 4, "turn": "uk", "powers": {"uk": uk}, "territories": lands}
    game = Game(research=True, position=position)
    assert (game.view.round, game.view.turn, game.production("italy")) == (4, "uk", 12)
    game.do("research", rolls=[1, 2])
    game.do("mobilize", placements={"india": {"tank": 1}})
    assert game.view.this_turn.factories[1].room == 1
    game.do("end_turn", rolls=[3])
    assert game.ipcs("uk") == 12 + 41 + 3


def test_a_game_won_after_the_latest_starting_round_can_be_stored():
    game = Game(position={"round": 999})
    game.pass_until("germany")
    game.pass_until("germany")
    game.do("change_options", victory_cities=12)
    game.pass_until("germany")
    assert from_json(to_json(game.state), State).winner.round == 1001


@pytest.mark.parametrize(
    ("scenario", "options", "words"),
    [
        ("spring-1942", {"research": True}, "has no research"),
        ("spring-1942", {"victory_cities": 13}, "has 12 victory cities"),
        ("classic", {"national_objectives": True}, "has no national objectives"),
        ("classic", {"victory_cities": 9}, "has no victory cities"),
        ("spring-1942", {"optional_rules": ["lone-factory-blitz"]}, "has no optional rule"),
        ("classic", {"straits_closed": True}, "has no straits"),
        ("classic", {"units": {"cruiser": {"cost": 9}}}, "no unit 'cruiser'"),
        ("classic", {"units": {"factory": {"defence": 1}}}, "means nothing"),
        ("classic", {"starting_ipcs": {"italy": 9}}, "no power 'italy'"),
        ("classic", {"territory_values": {"atlantis": 9}}, "no territory 'atlantis'"),
        ("classic", {"bid": {"side": "axis", "paid_as": "economic-victory"}}, "cannot bid down"),
        ("classic", {"bid": {"side": "axis", "bidders": ["Al", "Al"]}}, "name of their own"),
        ("classic", {"bid": {"side": "axis"}, "position": {}}, "no auction"),
        ("classic", {"position": {"powers": {"uk": {"research_tokens": 1}}}}, "no research tokens"),
        ("classic", {"position": {"powers": {"uk": {"technologies": ["radar"]}}}}, "no technology 'radar'"),
        ("classic", {"position": {"territories": {"germany": {"damage": 1}}}}, "at most 0 damage"),
        ("anniversary-1941", {"economic_victory": 84}, "has no economic victory"),
        ("anniversary-1941", {"starting_ipcs": {"china": 3}}, "China has no money"),
        ("anniversary-1941", {"position": {"territories": {"spain": {"controller": "uk"}}}}, "impassable"),
        ("anniversary-1941", {"position": {"territories": {"egypt": {"damage": 1}}}}, "no factory"),
    ],
)
def test_options_that_make_no_sense_are_refused(scenario, options, words):
    with pytest.raises(Refused, match=words):
        Game(scenario, **options)


def test_the_banker_adjusts_any_treasury_with_a_reason():
    game = Game()
    assert game.do("adjust", power="uk", ipcs=-3, reason="Miscounted").lines == (
        "The banker takes 3 IPCs from United Kingdom: Miscounted",
    )
    assert game.ledger("uk") == [("start", 43), ("adjustment", -3)]
    assert game.refused("adjust", power="italy", ipcs=-11, reason="Fine").code == "not-enough-ipcs"
    assert game.refused("adjust", power="china", ipcs=1, reason="Aid").code == "no-treasury"


def test_the_banker_corrects_a_marker_without_plunder():
    game = Game()
    game.do("adjust_territory", territory="russia", controller="japan", damage=2, reason="Forgotten")
    assert (game.holder("russia"), game.damage("russia"), game.ipcs("ussr")) == ("japan", 2, 30)
    game.do("adjust_territory", territory="russia", factory=False, reason="Scorched earth")
    assert game.damage("russia") == 0


def test_an_override_lets_a_refused_entry_through_and_stays_in_the_log():
    game = Game()
    assert game.refused("purchase", units={"tank": 7}).overridable
    overridden = game.do("purchase", units={"tank": 7}, override="On credit").events[0]
    assert (overridden.code, overridden.reason, game.ipcs("germany")) == ("not-enough-ipcs", "On credit", -4)
    game.do("end_turn")
    assert game.ipcs("germany") == 27


def test_an_override_that_was_not_needed_leaves_no_mark():
    assert Game().do("purchase", units={"tank": 1}, override="Just in case").warnings == ()


def test_a_debt_is_not_plundered():
    game = Game()
    game.do("adjust", power="ussr", ipcs=-35, reason="Penalty", override="Agreed")
    game.capture("russia")
    assert (game.ipcs("germany"), game.ipcs("ussr")) == (31, -5)


@pytest.mark.parametrize(
    ("kind", "fields", "last_line"),
    [
        ("research", {"buy": 2}, "Pays 10 IPCs for 2 tokens"),
        ("raid", {"territory": "russia", "bombers": 1}, "Germany raids Russia with 1 bomber"),
        ("end_turn", {}, "Collects 31 IPCs"),
    ],
)
def test_a_preview_stops_at_the_first_roll(kind, fields, last_line):
    preview = with_technology("germany", "war-bonds").preview(kind, **fields)
    assert (preview.stopped_at_roll, preview.lines[-1]) == (True, last_line)


def test_a_preview_with_real_dice_goes_to_the_end():
    preview = with_technology("germany", "war-bonds").preview("end_turn", rolls=[2])
    assert (preview.stopped_at_roll, preview.lines[-1]) == (False, "Germany has 64 IPCs")
