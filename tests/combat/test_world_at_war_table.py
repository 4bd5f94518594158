"""The World at War's battles in a game: which conditions hold, and each turn's limits."""

import pytest

from games.rules.fighting.bulk_combat import next_step
from tests.combat.battle_table import force
from tests.combat.world_at_war_table import OPTIONS, made_up_board
from tests.playing import Game, at_turn_of

KAMIKAZE = {"kamikaze": {"plane": "fighter", "target": "infantry"}}


def at_turn(power, round=7, has=None, held=None, **options):
    territories = {territory: {"controller": holder} for territory, holder in (held or {}).items()}
    position = {"turn": power, "round": round, "powers": {power: has or {}}, "territories": territories}
    return Game("world-at-war", board=made_up_board(), position=position, **OPTIONS, **options)


def battle(territory, attacker, defenders, owner, **more):
    return {
        "land": {
            "territory": territory,
            "attacker": force(attacker),
            "defenders": {owner: force(defenders)},
            **more,
        }
    }


@pytest.mark.parametrize(
    ("attacker", "round", "territory", "owner", "columns"),
    [
        ("usa", 7, "japan", "japan", {3: 1, 4: 1}),
        ("usa", 7, "manchuria", "japan", {2: 1, 4: 1}),
        ("ussr", 5, "manchuria", "japan", {3: 1, 4: 1}),
        ("ussr", 6, "manchuria", "japan", {2: 1, 4: 1}),
        ("germany", 7, "united-kingdom", "uk", {3: 1, 5: 1}),
        ("germany", 7, "united-kingdom", "usa", {2: 1, 4: 1}),
        ("germany", 7, "switzerland", "neutral", {3: 1, 4: 1}),
        ("germany", 7, "spain", "neutral", {2: 1, 4: 1}),
    ],
)
def test_who_defends_better_where(attacker, round, territory, owner, columns):
    game = at_turn(attacker, round)
    game.do("begin_battle", **battle(territory, "1 infantry", "1 infantry, 1 fighter", owner))
    game.answer("roll", hits=[0])
    assert game.columns == columns


def test_finns_hit_twice_while_neutral_and_the_territory_can_be_taken():
    game = at_turn("ussr", 1)
    lines = game.do("begin_battle", **battle("finland", "3 infantry", "1 infantry", "neutral")).lines
    assert "Attacks with 3 infantry, against Neutral forces: 1 infantry" in lines
    game.answer("roll", hits=[1])
    assert "Attacker loses 2 infantry." in game.answer("roll", faces=[3]).lines
    assert game.holder("finland") == "ussr"


def test_germany_takes_no_tanks_into_switzerland():
    refusal = at_turn("germany").refused(
        "begin_battle", **battle("switzerland", "1 ss-panzer", "1 infantry", "neutral")
    )
    assert (refusal.code, refusal.rule) == ("no-tanks", "The World at War: 13.1")


def test_changing_a_battle_s_forces_keeps_its_morale_die_and_spends_its_tactics_once():
    game = at_turn("japan")
    forces = battle("hopeh", "2 infantry, 1 fighter", "3 infantry", "china", tactics={"banzai": 2} | KAMIKAZE)
    game.do("begin_battle", **forces)
    assert game.view.battles[0].layout.no_retreat == "Nobody retreats from a banzai attack."
    game.answer("roll", faces=[1])
    forces["land"]["attacker"]["infantry"] = 4
    assert "Attacker's kamikaze dives: 1 hit." in game.do("change_forces", battle="b1", **forces).lines
    assert {tactic.field: tactic.most for tactic in game.view.forces["japan"].tactics}["banzai"] == 1


def test_three_banzai_attacks_and_one_kamikaze_a_turn():
    game = at_turn("japan")

    def attack(territory, **tactics):
        return battle(territory, "2 infantry, 1 fighter", "1 infantry", "china", tactics=tactics)

    game.do("begin_battle", **attack("hopeh", banzai=2, **KAMIKAZE))
    refusal = game.refused("begin_battle", **attack("kwangsi", banzai=2))
    assert (refusal.message, refusal.overridable) == (
        "Japan has 3 banzai attacks a turn, and has used 2.",
        True,
    )
    game.fight([1])
    assert game.holder("hopeh") == "japan"
    assert game.refused("begin_battle", **attack("kwangsi", **KAMIKAZE)).code == "over-the-limit"
    game.do("begin_battle", **attack("kwangsi", banzai=1))
    game.do("abandon_battle", battle=next(iter(game.state.battles)))
    game.do("begin_battle", **attack("kwangsi", banzai=1))
    assert game.view.this_turn.tactics_used["banzai"] == 3


def test_tactics_and_special_units_belong_to_their_own_powers():
    game = at_turn("germany")
    for attacker, more, code in [
        ("1 infantry", {"tactics": {"banzai": 1}}, "no-such-tactic"),
        ("1 guard", {}, "no-such-unit"),
        ("1 heavy-bomber", {}, "no-such-unit"),
        ("5 ss-panzer", {}, "unit-limit"),
        ("1 infantry", {"rockets": {"aa-gun": 1}}, "no-rockets"),
    ]:
        assert (
            game.refused("begin_battle", **battle("france", attacker, "1 infantry", "france", **more)).code
            == code
        )


def test_other_editions_have_no_tactics():
    attack = battle("ukraine", "1 infantry", "1 infantry", "ussr", tactics={"banzai": 1})
    assert (
        at_turn_of("germany", held={"ukraine": "ussr"}).refused("begin_battle", **attack).code
        == "no-such-tactic"
    )


def test_marines_land_once_a_turn_from_round_5():
    def landing(territory, marines):
        return battle(
            territory, "", "1 infantry", "japan", seaborne={"infantry": 6}, tactics={"marines": marines}
        )

    early = at_turn("usa", 4).do("begin_battle", **landing("manchuria", 1), override="Testing")
    assert any("marines, from round 5" in warning for warning in early.warnings)
    game = at_turn("usa")
    assert game.refused("begin_battle", **landing("manchuria", 5)).code == "over-the-limit"
    game.do("begin_battle", **landing("manchuria", 2))
    assert game.columns == {1: 4, 2: 2}
    assert game.refused("begin_battle", **landing("japan", 1)).code == "over-the-limit"


def test_1_5_example_two_paratroopers_take_two_empty_areas():
    game = at_turn("germany", 5)
    for territory in ("orel", "komi"):
        game.do("begin_battle", **battle(territory, "1 paratrooper", "", "ussr"))
        assert game.holder(territory) == "germany"


def test_partisans_are_hunted_in_a_territory_that_the_attacker_holds():
    game = at_turn("germany", held={"orel": "germany"})
    assert game.refused("begin_battle", **battle("orel", "1 tank", "1 tank", "ussr")).code == "friendly"
    game.do("begin_battle", **battle("orel", "1 tank", "1 partisan", "ussr"))
    game.fight([1], [2])
    assert (game.state.battles, game.holder("orel")) == ({}, "germany")


def test_rockets_need_only_the_technology():
    game = at_turn("germany", has={"technologies": ["rockets"]})
    game.do("begin_battle", **battle("france", "1 infantry", "1 infantry", "france", rockets={"aa-gun": 2}))
    assert game.columns == {1: 1, 2: 2}


def test_bulk_combat_takes_over_after_a_morale_roll_and_aims_the_gun_by_orders():
    game = at_turn("usa")
    game.do("give_orders", role="defender", power="japan", orders={"aim_gun": "tanks"})
    attack = battle("shensi", "6 infantry, 1 tank, 1 fighter", "2 infantry, 1 aa-gun", "japan")
    game.do("begin_battle", power="china", **attack)
    (battle_id,), lines = game.state.battles, []
    assert game.prompt.fire == "morale"
    game.answer("roll", faces=[5])
    while game.state.battles:
        assert next_step(game.engine.position(game.state), battle_id)
        lines += game.do("fight_round", battle=battle_id).lines
    assert "Defender turns its AA gun on tanks." in lines


@pytest.mark.parametrize(("defenders", "walkovers"), [({}, ("ukraine",)), ({"infantry": 1}, ())])
def test_a_strict_table_lists_an_undefended_battle_as_a_walkover(defenders, walkovers):
    game = at_turn_of("germany", held={"ukraine": "ussr"}, strict_seats=True, dice="real")
    game.do(
        "begin_battle",
        land={"territory": "ukraine", "attacker": {"tank": 1}, "defenders": {"ussr": defenders}},
    )
    if defenders:
        game.fight([1], [6])
    assert (game.holder("ukraine"), game.state.powers["germany"].walkovers) == ("germany", walkovers)
