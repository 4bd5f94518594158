"""What a phone is given to draw a battle and its declaration from."""

from games.combat.battle import AimAnswer, lay_out
from games.editions.anniversary import ANNIVERSARY
from games.editions.world_at_war import WORLD_AT_WAR
from games.rules.views.edition import edition_view
from tests.combat import test_world_at_war_battles as xeno
from tests.combat.battle_table import Table, land, sea, units
from tests.combat.test_world_at_war_table import at_turn, battle
from tests.playing import Game


def layout(table):
    return lay_out(table.engagement, table.battle)


def columns(side):
    return [(group.column, group.count, group.unit, group.note) for group in side.columns]


def zones(side):
    return {zone.caption: units(zone.units) for zone in side.zones}


def test_support_moves_infantry_up_and_a_hit_unit_leaves_its_column():
    table = Table(land("3 infantry, 1 artillery", "2 infantry, 1 aa-gun")).hits(1)
    assert columns(layout(table).attacker) == [
        (1, 2, "infantry", ""),
        (2, 1, "infantry", "supported"),
        (2, 1, "artillery", ""),
    ]
    assert columns(layout(table).defender) == [(2, 1, "infantry", "")]
    assert zones(layout(table).defender) == {
        "Hit, may fire back": {"infantry": 1},
        "Air defence": {"aa-gun": 1},
    }


def test_the_attacker_may_retreat_after_its_casualties_unless_it_came_by_sea():
    overland = Table(land("1 infantry, 1 tank", "1 tank")).hits(0)
    assert (layout(overland).may_retreat, layout(overland.hits(1)).may_retreat) == (False, True)
    assert not layout(Table(land("", "1 tank", seaborne="1 infantry, 1 tank")).hits(0).hits(1)).may_retreat


def test_submarines_may_leave_only_where_no_destroyer_faces_them():
    drawn = layout(Table(sea("1 submarine, 1 destroyer", "1 submarine")))
    assert (drawn.attacker.submarines_may_leave, drawn.defender.submarines_may_leave) == (True, False)


def test_special_rules_move_units_and_say_why():
    table = xeno.on_land("1 tank, 1 fighter", "1 aa-gun", seaborne="3 infantry", marines=2)
    assert "for the whole battle" in layout(table).hint
    drawn = layout(table.answer(AimAnswer("tanks")))
    assert columns(drawn.attacker)[:2] == [(1, 1, "infantry", ""), (2, 2, "infantry", "marines")]
    assert (columns(drawn.defender), drawn.hint) == ([(1, 1, "aa-gun", "at tanks")], "")


def test_a_damaged_battleship_moves_down_only_when_the_round_ends():
    table = xeno.at_sea("1 fighter", "2 battleship").roll(1)
    assert columns(layout(table).defender) == [(4, 1, "battleship", ""), (4, 1, "battleship", "damaged")]
    assert columns(layout(table.roll(6, 6)).defender)[1] == (3, 1, "battleship", "damaged")


def test_the_view_counts_down_a_turns_tactics():
    def left():
        return {tactic.field: tactic.most for tactic in game.view.forces["japan"].tactics}

    game = at_turn("japan")
    assert left() == {"banzai": 3, "kamikaze": 1, "first_to_lose": None}
    tactics = {"banzai": 2, "kamikaze": {"plane": "fighter", "target": "infantry"}}
    game.do(
        "begin_battle", **battle("hopeh", "1 infantry, 1 fighter", "2 infantry", "china", tactics=tactics)
    )
    assert left() == {"banzai": 1, "first_to_lose": None}
    assert columns(game.view.battles[0].layout.attacker)[0] == (2, 1, "infantry", "banzai")


def test_the_view_says_which_units_a_power_lacks():
    germany = at_turn("germany", round=2, has={"technologies": ["rockets"]}).view.forces["germany"]
    assert set(germany.lacks) == {"ss-panzer", "armored-infantry", "partisan", "guard", "heavy-bomber"}
    assert germany.rocket_gun == "aa-gun"
    ((power, china),) = Game().view.forces.items()
    assert (power, {unit.id for unit in ANNIVERSARY.units} - set(china.lacks)) == (
        "china",
        {"infantry", "fighter"},
    )


def test_an_edition_lists_the_units_for_each_part():
    assert edition_view(ANNIVERSARY).parts["seaborne"] == ["infantry", "artillery", "tank"]
    assert edition_view(WORLD_AT_WAR).parts["pairs"] == [
        "infantry",
        "paratrooper",
        "ss-panzergrenadier",
        "guard",
    ]


def test_the_view_says_from_when_the_us_has_special_transports():
    """Section 9.5: two of them, from round 5."""
    forces = [at_turn("usa", round=round).view.forces for round in (4, 5)]
    assert [each["usa"].special_transports for each in forces] == [0, 2]
    assert forces[1]["japan"].special_transports == 0
