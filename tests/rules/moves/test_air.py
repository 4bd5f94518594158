from tests.rules.moves.asking import (
    ANNIVERSARY,
    CLASSIC,
    SPRING,
    airfields,
    ask,
    asked,
    faults,
    turn_of,
    warned,
)

GERMANY = turn_of(ANNIVERSARY, "germany")
MIDWAY_LOST = turn_of(CLASSIC, "usa", held={"midway": "japan"})


def test_classic_hawaii_to_midway_and_back_is_too_far_as_in_the_book():
    ruling = ask(MIDWAY_LOST, "fighter", "hawaiian-islands > midway", landing="hawaiian-islands")
    assert (faults(ruling), ruling.moves_left) == (["landing-out-of-range"], 1)


def test_classic_carrier_off_hawaii_reaches_midway_and_back_as_in_the_book():
    move = {"unit": "fighter", "route": "sz-hawaii > midway", "landing": "sz-hawaii"}
    assert asked(ask(MIDWAY_LOST, **move)) == ["carrier:sz-hawaii:0"]
    ruling = ask(MIDWAY_LOST, **move, yes="carrier:sz-hawaii:0")
    assert (ruling.verdict, ruling.moves_left) == ("legal", 2)


def test_a_fighter_two_spaces_out_lands_within_two():
    ruling = ask(GERMANY, "fighter", "germany > baltic-states")
    assert (ruling.verdict, ruling.moves_left) == ("legal", 2)
    assert airfields(ruling) == {"poland": 1} | dict.fromkeys(
        ("germany", "czechoslovakia-hungary", "bulgaria-romania", "finland", "norway", "northwestern-europe"),
        2,
    )


def test_a_bomber_cannot_spend_all_six_spaces_getting_there():
    route = "germany poland east-poland eastern-ukraine russia novosibirsk evenki-national-okrug"
    assert faults(ask(GERMANY, "bomber", route)) == ["nowhere-to-land"]


def test_a_fighter_may_spend_all_four_at_sea_only_with_a_carrier():
    move, enemy = (GERMANY, "fighter", "germany france sz-7 sz-8 sz-9"), "enemy-units:sz-9"
    assert asked(ask(*move, yes=enemy)) == ["carrier:sz-9:0"]
    assert ask(*move, yes=f"{enemy} carrier:sz-9:0").verdict == "legal"
    assert faults(ask(*move, yes=enemy, no="carrier:sz-9:0")) == ["no-carrier"]


def test_no_carrier_in_a_wide_circle_means_none_in_a_smaller():
    ruling = ask(GERMANY, "fighter", "germany france sz-7 sz-8 sz-9", no="carrier:sz-9:1")
    assert faults(ruling) == ["no-carrier"]


def test_a_carrier_placed_this_turn_counts_except_in_classic():
    assert "place" in ask(GERMANY, "fighter", "germany sz-5", "noncombat").questions[0].text
    assert "place" not in ask(GERMANY, "fighter", "france sz-7", "noncombat").questions[0].text
    classic = ask(turn_of(CLASSIC, "germany"), "fighter", "germany sz-baltic-sea", "noncombat")
    assert "place" not in classic.questions[0].text


def test_bombers_neither_land_on_carriers_nor_start_there():
    assert faults(ask(GERMANY, "bomber", "germany sz-5", "noncombat")) == ["not-on-carriers"]
    assert faults(ask(GERMANY, "bomber", "sz-5 karelia")) == ["not-on-carriers"]


def test_no_plane_lands_in_a_territory_taken_this_turn():
    germany = turn_of(ANNIVERSARY, "germany", taken={"baltic-states": "germany"})
    assert faults(ask(germany, "fighter", "poland baltic-states", "noncombat")) == ["cannot-land"]
    assert "baltic-states" not in airfields(ask(germany, "fighter", "poland > belorussia"))


def test_the_flight_home_has_what_the_attack_left():
    home = (GERMANY, "fighter", "belorussia > poland", "noncombat")
    assert ask(*home, flown=2).verdict == "legal"
    assert faults(ask(*home, flown=3)) == ["out-of-range"]


def test_long_range_takes_a_fighter_from_poland_to_moscow_and_back():
    assert faults(ask(GERMANY, "fighter", "poland > russia")) == ["nowhere-to-land"]
    ruling = ask(turn_of(ANNIVERSARY, "germany", "long-range-aircraft"), "fighter", "poland > russia")
    assert (ruling.verdict, ruling.moves_left, airfields(ruling)["poland"]) == ("legal", 3, 3)


def test_planes_fly_round_impassable_neutrals_and_over_closed_canals():
    germany = turn_of(SPRING, "germany")
    assert faults(ask(germany, "fighter", "western-europe spain gibraltar")) == ["impassable"]
    assert ask(germany, "fighter", "western-europe > gibraltar").path[1] == "sz-13"
    ruling = ask(germany, "bomber", "libya sz-14 sz-15 sz-34", yes="enemy-units:sz-34")
    assert ruling.verdict == "legal"


def test_only_classic_aa_guns_fire_on_overflight_and_only_in_the_combat_move():
    germany = turn_of(CLASSIC, "germany")
    assert warned(ask(germany, "bomber", "ukraine karelia russia")) == [("aa-overflight", "karelia")]
    assert warned(ask(germany, "bomber", "ukraine karelia finland-norway", "noncombat")) == []
    assert warned(ask(GERMANY, "bomber", "finland karelia archangel")) == []


def test_classic_overflight_violates_a_neutral_which_is_then_open_but_no_airfield():
    germany = turn_of(CLASSIC, "germany")
    ruling = ask(germany, "fighter", "western-europe spain gibraltar")
    assert (ruling.verdict, ruling.fee) == ("legal", 3)
    assert "spain" not in airfields(ruling)
    assert ask(germany, "fighter", "western-europe > gibraltar").fee == 0
    assert faults(ask(germany, "fighter", "germany switzerland southern-europe", "noncombat")) == [
        "neutral-in-noncombat"
    ]


def test_classic_flight_home_crosses_only_neutrals_already_violated():
    # Every two-space way from the sea off Peru to Brazil is over a neutral.
    usa, enemy = turn_of(CLASSIC, "usa"), "enemy-units:sz-peru"
    assert "brazil" not in airfields(ask(usa, "fighter", "panama sz-west-panama sz-peru", yes=enemy))
    assert airfields(ask(usa, "fighter", "brazil peru sz-peru", yes=enemy))["brazil"] == 2


def test_the_flying_tigers_stay_over_china():
    china = turn_of(ANNIVERSARY, "china")
    ruling = ask(china, "fighter", "yunnan > kiangsu")
    assert ruling.verdict == "legal"
    assert {place.space for place in ruling.landings} <= set(china.board.power("china").may_enter)
    assert faults(ask(china, "fighter", "fukien sz-61")) == ["out-of-bounds"]


def test_paratroopers_jump_in_the_first_hostile_territory():
    germany = turn_of(ANNIVERSARY, "germany", "paratroopers")
    drop = {"manner": "paratroop", "yes": "infantry:germany"}
    assert faults(ask(germany, "bomber", "germany poland baltic-states karelia", **drop)) == ["drops-earlier"]
    ruling = ask(germany, "infantry", "germany > archangel", **drop)
    assert (ruling.verdict, ruling.path) == ("legal", ("germany", "sz-5", "finland", "sz-4", "archangel"))
    assert asked(ask(germany, "bomber", "germany > karelia", manner="paratroop")) == ["infantry:germany"]
    assert faults(ask(germany, "bomber", "germany > poland", "noncombat", **drop)) == ["combat-only"]
    assert faults(ask(germany, "fighter", "germany > karelia", **drop)) == ["wrong-unit"]
    assert faults(ask(GERMANY, "bomber", "germany > karelia", **drop)) == ["technology-needed"]


def test_rockets_reach_an_enemy_factory_three_spaces_away():
    germany = turn_of(ANNIVERSARY, "germany", "rockets")
    assert ask(germany, "aa-gun", "poland > russia", manner="rocket").verdict == "legal"
    assert ask(germany, "aa-gun", "poland russia", manner="rocket").verdict == "legal"
    assert faults(ask(germany, "aa-gun", "germany > russia", manner="rocket")) == ["out-of-range"]
    assert faults(ask(germany, "aa-gun", "poland > belorussia", manner="rocket")) == ["no-factory"]
    assert faults(ask(GERMANY, "aa-gun", "poland > russia", manner="rocket")) == ["technology-needed"]


def test_the_errata_limit_rockets_and_the_book_does_not():
    for errata, warnings in ((True, [("one-rocket", None)]), (False, [])):
        germany = turn_of(ANNIVERSARY, "germany", "rockets", errata=errata)
        assert warned(ask(germany, "aa-gun", "poland > russia", manner="rocket")) == warnings


def test_rockets_cross_neutrals_free():
    # Gibraltar, Spain, Western Europe, Germany.
    ruling = ask(turn_of(CLASSIC, "uk", "rockets"), "aa-gun", "gibraltar > germany", manner="rocket")
    assert (ruling.verdict, ruling.fee, warned(ruling)) == ("legal", 0, [("one-rocket", None)])
