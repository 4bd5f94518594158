"""Heavy bombers, Romania, Industrial Technology and Sweden, and what the turn screen is told of purchases."""

from tests.editions.world_at_war.table import MONEY, Xeno

RAID = {"territory": "united-kingdom", "bombers": 1, "unit": "heavy-bomber"}


def with_heavy_bombers(count):
    has = {"technologies": ["heavy-bombers"], "unplaced": {"heavy-bomber": count}}
    game = Xeno(round=2, powers={"germany": has})
    game.pass_until("germany")
    return game


def test_a_heavy_bomber_that_has_raided_is_an_ordinary_bomber_until_it_is_rearmed():
    game = with_heavy_bombers(1)
    game.do("raid", **RAID, rolls=[1, 1, 1])
    assert game.barred("rearm") == "too-late"
    game.pass_until("germany")
    assert "Unarmed: 1 heavy bomber" in game.noted("due")
    assert game.refused("raid", **RAID).code == game.refused("declare_raid", **RAID).code == "not-armed"
    land = {"territory": "egypt", "attacker": {"heavy-bomber": 1}, "defenders": {"uk": {"infantry": 1}}}
    assert game.refused("begin_battle", land=land).code == "not-armed"
    before = game.ipcs("germany")
    game.enter("rearm")
    game.do("begin_battle", land=land)
    assert (game.ipcs("germany"), sum(game.columns.values())) == (before - 5, 3)


def test_each_heavy_bomber_flies_one_mission_and_an_abandoned_battle_is_none():
    game = with_heavy_bombers(2)
    game.do("declare_raid", **RAID)
    game.attack("egypt", {"heavy-bomber": 1})
    land = {"territory": "syria", "attacker": {"heavy-bomber": 1}, "defenders": {"france": {"infantry": 1}}}
    assert game.refused("begin_battle", land=land).code == "not-armed"
    game.do("abandon_battle", battle=next(iter(game.state.battles)))
    game.do("begin_battle", land=land)
    game.do("raid", **RAID, rolls=[1, 1, 1])
    assert "Unarmed: 2 heavy bombers" in game.noted("due")


def test_a_heavy_bomber_built_to_replace_a_lost_one_is_armed():
    game = with_heavy_bombers(1)
    game.attack("egypt", {"heavy-bomber": 1})
    game.fight([6, 6, 6], [1])
    game.do("purchase", units={"heavy-bomber": 1})
    game.pass_until("germany")
    assert "Unarmed" not in game.noted("due")
    assert game.do("raid", **RAID, rolls=[1, 2, 3]).lines[-1] == "Britain pays the bank 6 IPCs"


def at_war_with_russia(round):
    game = Xeno(round=round, powers={"germany": {"unplaced": {"tank": 15, "infantry": 9, "paratrooper": 1}}})
    assert game.refused("mobilize", placements={"romania": {"infantry": 1}}).code == "not-active"
    game.enter("declare-war", enemy="ussr")
    return game


def test_romania_takes_any_number_in_the_first_impulse_of_a_war_on_russia():
    game = at_war_with_russia(round=1)
    assert game.refused("mobilize", placements={"romania": {"paratrooper": 1}}).code == "over-capacity"
    game.do("mobilize", placements={"romania": {"infantry": 9, "tank": 2}})
    game.enter("second-impulse")
    placed = game.state.turn.placed
    assert sum(units.get("tank", 0) for units in placed.values()) == 15
    assert placed["germany"]["paratrooper"] == 1


def test_romania_has_its_usual_limit_in_any_later_turn():
    game = at_war_with_russia(round=2)
    assert game.refused("mobilize", placements={"romania": {"infantry": 4}}).code == "over-capacity"
    assert game.refused("mobilize", placements={"romania": {"tank": 1}}).code == "over-capacity"
    game.do("mobilize", placements={"romania": {"infantry": 3}})


def test_industrial_technology_cheapens_no_kind_of_infantry():
    powers = {power: {"technologies": ["industrial-technology"]} for power in ("germany", "ussr", "usa")}
    prices = {power: held.prices for power, held in Xeno(powers=powers).view.powers.items()}
    german = [prices["germany"][unit] for unit in ("infantry", "paratrooper", "ss-panzergrenadier")]
    assert (german, prices["ussr"]["guard"], prices["usa"]["armored-infantry"]) == ([3, 4, 4], 4, 4)
    assert (prices["germany"]["tank"], prices["germany"]["ss-panzer"]) == (4, 5)


def test_sweden_pays_after_a_failed_german_attack_until_an_ally_conquers_it():
    game = Xeno(round=5)
    game.enter("neutral-holds-out", territory="sweden", joins="uk")
    assert (game.holder("sweden"), game.collected()) == ("uk", 19 + 2)
    game.pass_until("germany")
    game.capture("sweden")
    assert game.collected() == 19 + 1 + 2
    game.capture("sweden")
    game.pass_until("germany")
    assert game.collected() == 19


def test_each_power_of_a_shared_turn_shows_its_own_purchase_even_of_nothing():
    game = Xeno("uk")
    game.do("purchase", units={"tank": 1})
    assert [buyer.purchased for buyer in game.view.briefing.buyers] == [{"tank": 1}, None]
    game.do("purchase", power="france")
    assert [buyer.purchased for buyer in game.view.briefing.buyers] == [{"tank": 1}, {}]
    game.do("purchase", power="france", units={"infantry": 2})
    assert (game.view.briefing.buyers[1].purchased, game.ipcs("france")) == ({"infantry": 2}, MONEY - 6)


def test_a_waiting_power_is_told_what_its_coming_turn_will_have_on_sale():
    coming = Xeno("uk").view.briefing.on_sale_next
    assert coming.keys() == {"germany", "japan", "ussr", "china"}  # America buys nothing in peacetime
    assert "ss-panzergrenadier" in coming["germany"]  # from round 2
    assert not {"ss-panzer", "heavy-bomber", "guard"} & {*coming["germany"], *coming["ussr"]}
