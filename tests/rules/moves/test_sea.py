import pytest

from tests.rules.moves.asking import ANNIVERSARY, CLASSIC, SPRING, ask, asked, faults, turn_of, warned

GERMANY = turn_of(ANNIVERSARY, "germany")


def test_a_british_destroyer_uses_the_american_canal_as_in_the_book():
    ruling = ask(
        turn_of(ANNIVERSARY, "uk"), "destroyer", "sz-19 sz-20", "noncombat", no="enemy-warships:sz-20"
    )
    assert (ruling.verdict, ruling.moves_left) == ("legal", 1)


def test_a_german_cruiser_cannot_use_suez_without_egypt_as_in_the_book():
    germany = turn_of(ANNIVERSARY, "germany", held={"trans-jordan": "germany"})
    ruling = ask(germany, "cruiser", "sz-15 > sz-34")
    assert faults(ruling) == ["canal-closed"]
    assert "Egypt" in ruling.reasons[0].text


@pytest.mark.parametrize(
    ("scenario", "banks", "route"),
    [
        (ANNIVERSARY, ("egypt", "trans-jordan"), "sz-15 sz-34"),
        (SPRING, ("anglo-egypt-sudan", "trans-jordan"), "sz-15 sz-34"),
        (CLASSIC, ("anglo-egypt-sudan", "syria-iraq"), "sz-eastern-mediterranean sz-red-sea"),
    ],
)
def test_a_canal_opens_the_turn_after_its_capture(scenario, banks, route):
    suez = dict.fromkeys(banks, "germany")
    move = ("battleship", route, "noncombat")
    assert faults(ask(turn_of(scenario, "germany", taken=suez), *move)) == ["canal-closed"]
    assert ask(turn_of(scenario, "germany", held=suez), *move).verdict == "depends"


def test_closed_straits_keep_ships_in_and_out_of_sea_zone_16_but_not_planes():
    closed = turn_of(SPRING, "germany", straits_closed=True)
    assert faults(ask(closed, "submarine", "sz-14 sz-16", "noncombat")) == ["straits-closed"]
    assert faults(ask(closed, "submarine", "sz-16 sz-14", "noncombat")) == ["straits-closed"]
    assert ask(closed, "fighter", "southern-europe sz-14 sz-16 ukraine", "noncombat").verdict == "legal"
    ruling = ask(closed, "tank", "balkans sz-16 caucasus", manner="transport", no="enemy-warships:sz-16")
    assert ruling.verdict == "legal"
    assert ask(turn_of(SPRING, "germany"), "submarine", "sz-14 sz-16", "noncombat").verdict == "legal"


@pytest.mark.parametrize("scenario", [ANNIVERSARY, "anniversary-1942"])
def test_closed_dardanelles_keep_the_italian_fleet_from_the_caucasus(scenario):
    closed, open_ = (turn_of(scenario, "italy", straits_closed=shut) for shut in (True, False))
    landing = {"manner": "transport", "no": "enemy-warships:sz-14 enemy-warships:sz-16"}
    assert ask(open_, "infantry", "italy sz-14 sz-16 caucasus", **landing).verdict == "legal"
    assert faults(ask(closed, "infantry", "italy sz-14 sz-16 caucasus", **landing)) == ["straits-closed"]
    assert faults(ask(closed, "battleship", "sz-14 > sz-16", "noncombat")) == ["straits-closed"]
    assert ask(closed, "fighter", "italy sz-14 sz-16 bulgaria-romania", "noncombat").verdict == "legal"


def test_surface_warships_stop_a_ship_and_only_a_destroyer_stops_a_submarine():
    route, target = "sz-5 sz-6 sz-7", "enemy-units:sz-7"
    assert asked(ask(GERMANY, "cruiser", route, yes=target)) == ["enemy-warships:sz-6"]
    assert faults(ask(GERMANY, "cruiser", route, yes="enemy-warships:sz-6")) == ["hostile-sea-zone"]
    assert asked(ask(GERMANY, "submarine", route, yes=target)) == ["enemy-destroyer:sz-6"]
    assert faults(ask(GERMANY, "submarine", route, yes="enemy-destroyer:sz-6")) == ["stopped-by-destroyer"]


def test_only_a_submarine_may_end_a_noncombat_move_among_warships():
    move = {"route": "sz-5 sz-6", "phase": "noncombat", "yes": "enemy-warships:sz-6 enemy-destroyer:sz-6"}
    assert ask(GERMANY, "submarine", **move).verdict == "legal"
    assert faults(ask(GERMANY, "cruiser", **move)) == ["hostile-sea-zone"]


def test_in_classic_any_enemy_stops_any_ship():
    germany, route = turn_of(CLASSIC, "germany"), "sz-baltic-sea sz-north-sea sz-karelia"
    assert faults(ask(germany, "submarine", route, yes="enemy-units:sz-north-sea")) == ["hostile-sea-zone"]
    assert asked(ask(germany, "submarine", route, "noncombat")) == [
        "enemy-units:sz-north-sea",
        "enemy-units:sz-karelia",
    ]


def test_the_search_sails_round_a_blockade():
    ruling = ask(GERMANY, "cruiser", "sz-7 > sz-9", yes="enemy-warships:sz-8 enemy-units:sz-9")
    assert (asked(ruling), ruling.path[1]) == (["enemy-warships:sz-12"], "sz-12")


def test_a_combat_move_to_an_empty_zone_needs_an_assault_or_an_escape():
    move, empty = (GERMANY, "destroyer", "sz-5 sz-6"), "enemy-units:sz-6"
    assert asked(ask(*move)) == [empty]
    assert asked(ask(*move, no=empty)) == ["assault:sz-6"]
    assert ask(*move, no=empty, yes="assault:sz-6").verdict == "legal"
    assert ask(*move, no=f"{empty} assault:sz-6", yes="enemy-warships:sz-5").verdict == "legal"
    assert faults(ask(*move, no=f"{empty} assault:sz-6 enemy-warships:sz-5")) == ["nothing-to-attack"]


def test_in_spring_1942_only_ships_that_bombard_escort_an_unopposed_landing():
    germany, empty = turn_of(SPRING, "germany"), "enemy-units:sz-6 enemy-warships:sz-5"
    assert asked(ask(germany, "cruiser", "sz-5 sz-6", no=empty)) == ["assault:sz-6"]
    assert faults(ask(germany, "destroyer", "sz-5 sz-6", no=empty)) == ["nothing-to-attack"]


def test_ships_move_two_sea_zones_and_never_ashore():
    assert faults(ask(GERMANY, "cruiser", "sz-5 > sz-8", "noncombat")) == ["out-of-range"]
    assert faults(ask(GERMANY, "cruiser", "sz-5 karelia")) == ["wrong-terrain"]


@pytest.mark.parametrize(
    ("load", "later", "classic"),
    [
        ({"infantry": 2}, True, True),
        ({"tank": 1}, True, True),
        ({"tank": 1, "infantry": 1}, True, False),
        ({"aa-gun": 1, "infantry": 1}, True, False),
        ({"tank": 2}, False, False),
        ({"infantry": 3}, False, False),
        ({"factory": 1}, False, False),
        ({"fighter": 1}, False, False),
    ],
)
def test_transport_loads(load, later, classic):
    clear = {"phase": "noncombat", "no": "enemy-warships:sz-6 enemy-units:sz-north-sea", "load": load}
    assert (ask(GERMANY, "transport", "sz-5 sz-6", **clear).verdict == "legal") == later
    ruling = ask(turn_of(CLASSIC, "germany"), "transport", "sz-baltic-sea sz-north-sea", **clear)
    assert (ruling.verdict == "legal") == classic


def test_classic_bridging_from_japan_to_manchuria_as_in_the_book():
    japan = turn_of(CLASSIC, "japan")
    ruling = ask(
        japan, "tank", "japan > manchuria", "noncombat", manner="transport", no="enemy-units:sz-japan"
    )
    assert (ruling.verdict, ruling.path, ruling.moves_left) == (
        "legal",
        ("japan", "sz-japan", "manchuria"),
        0,
    )


@pytest.mark.parametrize(
    ("scenario", "phase", "target", "splits"),
    [
        (CLASSIC, "noncombat", "manchuria", True),
        (CLASSIC, "combat", "soviet-far-east", False),
        (SPRING, "noncombat", "manchuria", False),
    ],
)
def test_only_a_classic_noncombat_move_splits_a_load(scenario, phase, target, splits):
    ruling = ask(turn_of(scenario, "japan"), "infantry", f"japan > {target}", phase, manner="transport")
    (offloads,) = (reason.text for reason in ruling.reasons if reason.code == "offloads")
    assert ("different territories" in offloads, "one territory" in offloads) == (splits, not splits)


def test_an_assault_loads_in_a_friendly_zone_and_may_fight_for_the_last():
    move = {"unit": "tank", "route": "germany > united-kingdom", "manner": "transport"}
    ruling = ask(GERMANY, **move)
    assert (asked(ruling), warned(ruling)) == (["enemy-warships:sz-5"], [("sea-battle-first", "sz-6")])
    assert ask(GERMANY, **move, no="enemy-warships:sz-5", yes="enemy-warships:sz-6").verdict == "legal"
    assert faults(ask(GERMANY, **move, yes="enemy-warships:sz-5")) == ["hostile-sea-zone"]


def test_loading_and_offloading_are_not_counted_against_the_transport():
    move = {"phase": "noncombat", "manner": "transport"}
    assert ask(GERMANY, "infantry", "poland sz-5 sz-6 sz-7 france", **move).verdict == "depends"
    ruling = ask(GERMANY, "infantry", "poland sz-5 sz-6 sz-7 sz-12 morocco-algeria", **move)
    assert faults(ruling) == ["out-of-range"]


def test_a_trip_by_transport_is_a_tanks_whole_move():
    assert faults(ask(GERMANY, "tank", "france germany sz-5 karelia", manner="transport")) == [
        "wrong-terrain"
    ]
    assert ask(GERMANY, "tank", "poland > baltic-states", manner="transport").path[1] == "sz-5"


def test_a_noncombat_landing_needs_a_friendly_shore_and_a_friendly_zone():
    move = {"phase": "noncombat", "manner": "transport"}
    assert faults(ask(GERMANY, "tank", "sz-5 karelia", **move)) == ["hostile-in-noncombat"]
    assert asked(ask(GERMANY, "tank", "sz-5 finland", **move)) == ["enemy-warships:sz-5"]


def test_cargo_loaded_in_the_combat_move_must_land_except_in_classic():
    assert faults(ask(GERMANY, "tank", "germany sz-5 sz-6", manner="transport")) == ["cargo-must-land"]
    ruling = ask(
        turn_of(CLASSIC, "germany"),
        "tank",
        "germany sz-baltic-sea sz-north-sea",
        manner="transport",
        no="enemy-units:sz-baltic-sea",
        yes="enemy-units:sz-north-sea",
    )
    assert ruling.verdict == "legal"


def test_an_aa_gun_sails_in_the_combat_move_only_if_already_aboard():
    assert faults(ask(GERMANY, "aa-gun", "germany sz-5 karelia", manner="transport")) == [
        "gun-in-combat-move"
    ]
    assert ask(GERMANY, "aa-gun", "sz-5 sz-6", manner="transport", yes="enemy-units:sz-6").verdict == "legal"
    assert asked(ask(GERMANY, "transport", "sz-5 sz-6", load={"aa-gun": 1, "infantry": 1})) == [
        "aboard:aa-gun"
    ]


def test_the_unit_going_by_transport_is_part_of_the_load():
    ruling = ask(GERMANY, "artillery", "germany sz-5 karelia", manner="transport", load={"tank": 1})
    assert faults(ruling) == ["overloaded"]
