import pytest

from games.rules.model.options import UnitChange
from tests.rules.moves.asking import ANNIVERSARY, CLASSIC, SPRING, ask, asked, faults, turn_of, warned

GERMANY = turn_of(ANNIVERSARY, "germany")
BLITZ = "poland east-poland belorussia"


def test_classic_germany_attacks_egypt_from_libya_as_in_the_book():
    ruling = ask(turn_of(CLASSIC, "germany"), "infantry", "libya anglo-egypt-sudan")
    assert (ruling.verdict, ruling.moves_left) == ("legal", 0)
    assert ruling.reasons[0].rule == "Classic: Action 2, Combat Movement"


def test_classic_taking_empty_french_west_africa_is_a_combat_move_as_in_the_book():
    germany = turn_of(CLASSIC, "germany")
    assert ask(germany, "infantry", "algeria french-west-africa").verdict == "legal"
    assert faults(ask(germany, "infantry", "algeria french-west-africa", "noncombat")) == [
        "hostile-in-noncombat"
    ]


@pytest.mark.parametrize(
    "route", ["caucasus eastern-europe", "finland-norway eastern-europe", "gibraltar algeria"]
)
def test_classic_borders_that_the_book_denies(route):
    assert faults(ask(turn_of(CLASSIC, "germany"), "tank", route)) == ["not-adjacent"]


def test_infantry_moves_one_space_and_a_tank_two():
    assert faults(ask(GERMANY, "infantry", "germany > baltic-states")) == ["out-of-range"]
    ruling = ask(GERMANY, "tank", "germany > baltic-states")
    assert (ruling.verdict, ruling.path) == ("legal", ("germany", "poland", "baltic-states"))


def test_a_move_between_friendly_territories_is_noncombat():
    assert faults(ask(GERMANY, "tank", "germany france italy")) == ["nothing-to-attack"]
    assert ask(GERMANY, "tank", "germany france", "noncombat").moves_left == 1


def test_a_blitz_depends_on_the_first_territory_being_empty():
    ruling = ask(GERMANY, "tank", BLITZ)
    assert asked(ruling) == ["enemy-units:east-poland"]
    assert "AA gun" in ruling.questions[0].text
    assert ruling.questions[0].field == "answers"
    assert faults(ask(GERMANY, "tank", BLITZ, yes="enemy-units:east-poland")) == ["blitz-blocked"]
    ruling = ask(GERMANY, "tank", BLITZ, no="enemy-units:east-poland")
    assert (ruling.verdict, warned(ruling)) == ("legal", [("blitz", "east-poland")])


def test_a_tank_may_blitz_and_come_back():
    assert ask(GERMANY, "tank", "poland east-poland poland", no="enemy-units:east-poland").verdict == "legal"


def test_the_search_finds_a_blitz_that_ends_in_a_friendly_territory():
    ruling = ask(GERMANY, "tank", "poland > bulgaria-romania", no="enemy-units:east-poland")
    assert (ruling.verdict, ruling.path[1]) == ("legal", "east-poland")


@pytest.mark.parametrize(
    ("scenario", "route"),
    [
        (ANNIVERSARY, "finland karelia archangel"),
        (SPRING, "ukraine caucasus kazakh"),
        (CLASSIC, "ukraine karelia russia"),
    ],
)
def test_a_factory_stops_a_blitz_without_a_question(scenario, route):
    assert faults(ask(turn_of(scenario, "germany"), "tank", route)) == ["blitz-blocked"]


def test_a_classic_table_may_let_a_tank_blitz_past_a_lone_factory_but_never_past_troops():
    germany = turn_of(CLASSIC, "germany", optional_rules=("lone-factory-blitz",))
    move, troops = (germany, "tank", "ukraine karelia russia"), "enemy-troops:karelia"
    assert asked(ask(*move)) == [troops]
    assert faults(ask(*move, yes=troops)) == ["blitz-blocked"]
    ruling = ask(*move, no=troops)
    assert (ruling.verdict, warned(ruling)) == ("legal", [("blitz", "karelia")])


def test_the_search_tries_the_other_way_when_an_answer_blocks_one():
    route, baltic, east = "poland > belorussia", "enemy-units:baltic-states", "enemy-units:east-poland"
    assert asked(ask(GERMANY, "tank", route, yes=baltic)) == [east]
    assert asked(ask(GERMANY, "tank", route, yes=east)) == [baltic]
    assert faults(ask(GERMANY, "tank", route, yes=f"{east} {baltic}")) == ["blitz-blocked"]


def test_the_search_prefers_a_way_that_needs_no_question():
    ruling = ask(
        turn_of(ANNIVERSARY, "germany", held={"east-poland": "italy"}), "tank", "poland > belorussia"
    )
    assert (ruling.verdict, ruling.path[1]) == ("legal", "east-poland")


def test_a_capture_this_turn_opens_the_way_only_for_noncombat_moves():
    germany = turn_of(ANNIVERSARY, "germany", taken={"east-poland": "germany"})
    assert ask(germany, "tank", "germany poland east-poland", "noncombat").verdict == "legal"
    assert ask(germany, "infantry", "poland east-poland").verdict == "legal"
    assert asked(ask(germany, "tank", BLITZ)) == ["enemy-units:east-poland"]
    assert faults(ask(germany, "aa-gun", "east-poland poland", "noncombat")) == ["already-moved"]


def test_no_unit_starts_on_enemy_ground():
    assert faults(ask(GERMANY, "infantry", "belorussia russia")) == ["start-not-friendly"]


@pytest.mark.parametrize("scenario", [ANNIVERSARY, SPRING])
def test_later_editions_neutrals_are_impassable(scenario):
    assert faults(ask(turn_of(scenario, "germany"), "infantry", "germany switzerland")) == ["impassable"]


def test_classic_neutrals_cost_three_ipcs_and_stop_a_tank():
    germany = turn_of(CLASSIC, "germany")
    ruling = ask(germany, "tank", "western-europe spain")
    assert (ruling.verdict, ruling.fee, warned(ruling)) == ("legal", 3, [("neutrality-fee", "spain")])
    assert faults(ask(germany, "tank", "western-europe spain gibraltar")) == ["stops-in-neutral"]
    assert faults(ask(germany, "tank", "western-europe spain", "noncombat")) == ["neutral-in-noncombat"]
    assert faults(ask(turn_of(CLASSIC, "germany", ipcs=2), "tank", "western-europe spain")) == [
        "not-enough-ipcs"
    ]


def test_classic_neutrality_is_paid_for_once():
    this_turn = turn_of(CLASSIC, "germany", taken={"spain": "germany"})
    ruling = ask(this_turn, "infantry", "western-europe spain")
    assert (ruling.verdict, ruling.fee) == ("legal", 0)
    later = turn_of(CLASSIC, "germany", held={"spain": "germany"})
    ruling = ask(later, "tank", "western-europe spain gibraltar")
    assert (ruling.verdict, ruling.fee) == ("legal", 0)


def test_classic_blitz_may_end_in_a_neutral():
    ruling = ask(
        turn_of(CLASSIC, "germany"), "tank", "algeria > rio-de-oro", no="enemy-units:french-west-africa"
    )
    assert warned(ruling) == [("blitz", "french-west-africa"), ("neutrality-fee", "rio-de-oro")]


def test_aa_guns_move_only_in_noncombat_and_factories_never():
    assert faults(ask(GERMANY, "aa-gun", "poland east-poland")) == ["gun-in-combat-move"]
    assert ask(GERMANY, "aa-gun", "germany poland", "noncombat").verdict == "legal"
    assert faults(ask(GERMANY, "factory", "germany poland", "noncombat")) == ["never-moves"]


def test_classic_allows_one_aa_gun_to_a_territory():
    move = (turn_of(CLASSIC, "germany"), "aa-gun", "germany eastern-europe", "noncombat")
    assert asked(ask(*move)) == ["aa-gun:eastern-europe"]
    assert faults(ask(*move, yes="aa-gun:eastern-europe")) == ["one-gun-each"]


def test_mechanized_infantry_needs_a_tank_only_for_the_second_space():
    germany = turn_of(ANNIVERSARY, "germany", "mechanized-infantry")
    assert ask(germany, "infantry", "poland baltic-states").verdict == "legal"
    assert asked(ask(germany, "infantry", "germany > baltic-states")) == ["tank:germany"]
    assert faults(ask(germany, "infantry", "germany > baltic-states", no="tank:germany")) == ["needs-tank"]
    ruling = ask(germany, "infantry", BLITZ, yes="tank:poland", no="enemy-units:east-poland")
    assert ruling.verdict == "legal"
    assert faults(ask(germany, "artillery", BLITZ, manner="mechanized")) == ["wrong-unit"]
    assert faults(ask(GERMANY, "infantry", BLITZ, manner="mechanized")) == ["technology-needed"]


def test_a_house_rule_gives_range_but_no_blitz():
    germany = turn_of(ANNIVERSARY, "germany", units={"artillery": UnitChange(move=2)})
    assert ask(germany, "artillery", "germany > baltic-states").verdict == "legal"
    assert faults(ask(germany, "artillery", BLITZ)) == ["stops-in-hostile"]


def test_china_stays_within_its_border():
    china = turn_of(ANNIVERSARY, "china", held={"kwangtung": "japan"})
    assert ask(china, "infantry", "suiyuan manchuria").verdict == "legal"
    assert ask(china, "infantry", "fukien kwangtung").verdict == "legal"
    assert faults(ask(china, "infantry", "yunnan french-indo-china-thailand")) == ["out-of-bounds"]
    ruling = ask(china, "infantry", "fukien sz-61 kiangsu", manner="transport")
    assert (faults(ruling), ruling.reasons[0].rule) == (["out-of-bounds"], "Anniversary: China Rules")


def test_the_us_may_pass_through_what_china_took_earlier_in_their_turn():
    usa = turn_of(ANNIVERSARY, "usa", taken={"kiangsu": "china"})
    assert ask(usa, "tank", "hupeh kiangsu manchuria").verdict == "legal"


def test_land_units_do_not_swim():
    assert faults(ask(GERMANY, "tank", "germany sz-5 karelia")) == ["wrong-terrain"]
    ruling = ask(GERMANY, "tank", "france > united-kingdom")
    assert (faults(ruling), ruling.path) == (["no-route"], ())
