"""Anniversary and Spring 1942: Unit Profiles, Sea Units. Classic: Action 3, Naval Combat."""

import pytest

from games.combat.battle import Casualty, CasualtyAnswer, SubmergeAnswer, UnitGroup
from games.editions.classic import CLASSIC
from tests.combat.battle_table import Table, force, power, refused, sea, units


def test_a_ship_sunk_by_surprise_does_not_fire_back():
    table = Table(sea("1 submarine", "1 cruiser")).stay()
    assert table.asks == ("attacker", "surprise-strike")
    assert table.roll(2).outcome.result == "attacker-wins"


def test_submarines_on_both_sides_strike_before_either_is_removed():
    assert Table(sea("1 submarine", "1 submarine")).stay().stay().roll(1).roll(1).outcome.result == (
        "both-destroyed"
    )


def test_a_submarine_sunk_by_surprise_does_not_fire_when_only_the_attacker_has_a_destroyer():
    table = Table(sea("1 submarine, 1 destroyer", "1 submarine")).stay().roll(1)
    assert table.outcome.result == "attacker-wins"


def test_a_submarine_sunk_by_surprise_does_not_fire_when_only_the_defender_has_a_destroyer():
    table = Table(sea("1 submarine", "1 submarine, 1 destroyer"))
    assert table.asks == ("defender", "submerge")
    assert table.stay().roll(1).outcome.result == "defender-wins"


def test_a_destroyer_cancels_surprise_and_submerging_until_the_round_after_it_sinks():
    table = Table(sea("2 submarine", "1 destroyer, 1 cruiser"))
    assert table.asks == ("attacker", "general")
    table.hits(1).lose("1 destroyer")
    assert table.columns == [{2: 1, 3: 1}]
    assert table.hits(0).press().asks == ("attacker", "submerge")


def test_both_sides_decide_on_submerging_before_any_die_is_rolled():
    # Spring 1942, Step 2.
    table = Table(sea("1 submarine", "1 submarine"))
    assert [table.asks, table.stay().asks] == [("attacker", "submerge"), ("defender", "submerge")]


def test_each_submarine_submerges_or_fires_for_itself():
    table = Table(sea("3 submarine", "1 cruiser")).submerge(2)
    assert table.columns == [{2: 1}]
    table.roll(6).roll(1)
    assert table.outcome.result == "submarines-escaped"
    assert table.toll("germany").survivors == force("2 submarine")


def test_a_submarine_fires_once_a_round():
    assert Table(sea("1 submarine, 1 cruiser", "1 cruiser")).stay().roll(6).columns == [{3: 1}]


@pytest.mark.parametrize(
    ("unit", "count", "code"), [("submarine", 2, "too-many-submarines"), ("cruiser", 1, "not-a-submarine")]
)
def test_only_submarines_that_are_there_can_submerge(unit, count, code):
    with refused(code):
        Table(sea("1 submarine, 1 cruiser", "1 cruiser")).answer(
            SubmergeAnswer((UnitGroup("germany", unit, count),))
        )


def test_submarines_cannot_hit_planes():
    table = Table(sea("2 submarine", "1 fighter, 1 carrier, 1 cruiser")).stay().hits(1)
    assert [choice.label for choice in table.prompt.choices] == ["cruiser", "carrier"]
    with refused("illegal-casualties", "cannot hit planes"):
        table.lose("1 fighter")


def test_planes_and_submarines_alone_are_in_stalemate():
    assert Table(sea("2 fighter", "1 submarine")).outcome.result == "stalemate"


def test_planes_hit_submarines_beside_a_destroyer_even_one_in_the_casualty_zone():
    table = Table(sea("1 submarine", "1 destroyer, 1 fighter")).hits(1)
    assert table.roll(6, 4).outcome.result == "defender-wins"


def test_mixed_hits_are_placed_so_that_none_is_wasted():
    table = Table(sea("1 cruiser, 1 fighter", "1 submarine, 1 destroyer, 1 carrier")).stay().roll(6)
    assert [pool.targets for pool in table.prompt.pools] == ["any_unit", "not_submarines"]
    table.hits(1, 1)
    assert units(table.prompt.suggestion) == force("1 submarine, 1 destroyer")
    table = Table(sea("1 submarine, 1 cruiser", "1 destroyer, 1 fighter")).hits(1, 1)
    assert table.story[-1] == "Defender loses 1 destroyer, 1 fighter."


def test_hits_with_the_same_targets_are_one_pool():
    assert Table(sea("1 submarine, 1 cruiser, 1 fighter", "1 destroyer")).columns == [{2: 1, 3: 2}]


def test_low_luck_pools_hits_by_their_targets():
    table = Table(
        sea("1 submarine, 1 cruiser, 1 bomber", "1 submarine, 1 destroyer, 1 fighter", low_luck=True)
    ).stay()
    assert table.asks == ("defender", "surprise-strike")
    assert [pool.pool.strength for pool in table.roll(6).prompt.pools] == [2, 3, 4]


def test_a_battleship_absorbs_the_first_hit_and_stays_damaged():
    table = Table(sea("1 cruiser", "1 destroyer, 1 battleship")).hits(1)
    assert table.prompt.suggestion == (Casualty("uk", "battleship", 1, damage=True),)
    with refused("illegal-casualties", "must be damaged"):
        table.lose("1 battleship")
    table.accept().hits(0).press().hits(1)
    assert [choice.label for choice in table.prompt.choices] == ["destroyer", "battleship (second hit)"]


def test_a_damaged_battleship_survives_at_no_cost():
    table = Table(sea("1 submarine", "1 battleship")).stay().roll(1).roll(4)
    assert "Defender has 1 battleship damaged." in table.story
    assert (table.toll("uk").survivors, table.toll("uk").ipcs_lost) == (force("1 battleship"), 0)


def test_two_hits_may_sink_one_battleship_instead_of_damaging_two():
    table = Table(sea("2 cruiser", "2 battleship")).hits(2)
    assert [(choice.casualty.count, choice.after_damage) for choice in table.prompt.choices] == [
        (2, 0),
        (1, 1),
    ]
    table.lose("1 battleship", damage="1 battleship").hits(0)
    assert [(stack.count, stack.damaged) for stack in table.battle.defender.stacks] == [(1, 0)]


def test_transports_are_chosen_last():
    table = Table(sea("1 cruiser", "1 transport, 1 destroyer, 1 cruiser")).hits(1)
    with refused("illegal-casualties", "Transports take only"):
        table.lose("1 transport")


def test_a_transport_takes_a_hit_that_nothing_else_can():
    table = Table(sea("1 submarine", "2 transport, 1 fighter")).stay().hits(1)
    assert table.story[-1] == "Defender loses 1 transport."


def test_defenceless_transports_sink_with_their_cargo():
    table = Table(sea("1 fighter", power("uk", "2 transport", cargo=["1 tank, 1 infantry"])))
    assert table.outcome.result == "attacker-wins"
    assert (table.toll("uk").cargo_lost, table.toll("uk").ipcs_lost) == (force("1 tank, 1 infantry"), 22)
    assert table.story[0] == (
        "Defender is defenceless and loses 1 transport, 1 transport carrying 1 tank and 1 infantry."
    )


def test_transports_are_defenceless_once_their_escort_is_sunk():
    assert (
        Table(sea("1 cruiser", "1 destroyer, 3 transport")).hits(1).hits(0).outcome.result == "attacker-wins"
    )


def test_with_errata_submarines_do_not_shield_transports_from_planes():
    table = Table(sea("1 fighter", "1 submarine, 2 transport"))
    assert (table.outcome.result, table.toll("uk").losses) == ("stalemate", force("2 transport"))


def test_as_printed_transports_are_defenceless_only_once_the_submarines_submerge():
    engagement = sea("1 fighter", "1 submarine, 2 transport", errata=False)
    assert Table(engagement).stay().asks == ("attacker", "general")
    assert Table(engagement).submerge(1).toll("uk").losses == force("2 transport")


def test_attacking_transports_are_never_defenceless():
    table = Table(sea("1 destroyer, 2 transport", "1 cruiser")).hits(0).hits(1)
    assert table.asks == ("attacker", "press")
    assert table.press().asks == ("defender", "general")


def test_with_only_transports_left_the_attacker_stays_or_retreats():
    def table():
        return Table(sea("1 destroyer, 1 transport", "1 destroyer, 1 transport")).hits(1).hits(1)

    assert table().prompt.stalemate
    assert (table().press().outcome.result, table().retreat().outcome.result) == ("stalemate", "retreated")


def test_the_owner_picks_which_load_goes_down():
    convoy = power("germany", "2 transport", cargo=["1 tank, 1 infantry", "2 infantry"])
    table = Table(sea(convoy, "1 cruiser")).hits(1)
    assert table.prompt.suggestion == (Casualty("germany", "transport", 1, load=force("2 infantry")),)
    table.answer(CasualtyAnswer((Casualty("germany", "transport", 1, load=force("1 infantry, 1 tank")),)))
    assert table.retreat().toll("germany").survivors == force("1 transport, 2 infantry")


def test_the_classic_book_s_submarine_against_a_carrier():
    # Classic, Submarines, How They Fight.
    table = Table(sea("1 submarine", "1 carrier, 1 fighter", edition=CLASSIC)).roll(2)
    assert table.columns == [{4: 1}]
    assert table.roll(5).prompt.withdraw
    table.submerge(1)
    assert table.outcome.result == "submarines-escaped"
    assert table.outcome.reminders == ("1 defending plane has no carrier left, and must land or be lost.",)


def test_classic_defending_submarines_have_no_first_shot():
    table = Table(sea("1 battleship", "1 submarine", edition=CLASSIC))
    assert table.asks == ("attacker", "general")
    assert table.roll(1).roll(2).outcome.result == "both-destroyed"


def test_a_classic_submarine_endures_a_round_of_planes_and_may_then_withdraw():
    table = Table(sea("1 fighter", "1 submarine", edition=CLASSIC)).roll(6)
    assert table.asks == ("defender", "submerge")
    assert table.stay().press().roll(3).outcome.result == "attacker-wins"


def test_classic_submarines_withdraw_attacker_first_and_before_the_retreat():
    table = Table(sea("1 submarine, 1 battleship", "1 submarine, 1 carrier", edition=CLASSIC))
    table.hits(0).hits(0).hits(0)
    asked = [table.asks, table.stay().asks, table.stay().asks, table.press().asks]
    assert asked == [
        ("attacker", "submerge"),
        ("defender", "submerge"),
        ("attacker", "press"),
        ("attacker", "surprise-strike"),
    ]


def test_classic_transports_defend_and_may_be_lost_first():
    table = Table(sea("1 bomber", "1 transport, 1 battleship", edition=CLASSIC)).hits(1)
    assert units(table.prompt.suggestion) == force("1 transport")
    assert table.accept().columns == [{1: 1, 4: 1}]


def test_a_lone_classic_transport_endures_a_round_before_it_retreats():
    table = Table(sea("1 transport", "1 transport", edition=CLASSIC))
    assert [table.asks, table.roll(2).asks] == [("defender", "general"), ("attacker", "press")]
