"""Land battles, worked by hand."""

from tests.combat.odds.asking import bars, exactly, land, side

LOW_LUCK = {"low_luck": True}


def one_round(words, **more):
    return side(words, retreat_after_round=1, **more)


def test_one_infantry_attacking_another_wins_a_quarter_of_the_time():
    # Of 36 rolls: the attacker alone hits in 4, the defender alone in 10, and both in 2.
    odds = land("1 infantry", "1 infantry")
    assert (odds.attacker_wins, odds.defender_wins, odds.both_destroyed) == exactly((4 / 16, 10 / 16, 2 / 16))
    assert (odds.captures, odds.stalemate, odds.retreats, odds.pruned) == exactly((1 / 4, 0, 0, 0))
    assert odds.rounds == exactly(36 / 16)
    assert bars(odds.attacker.ipcs_lost) == exactly({0: 1 / 4, 3: 3 / 4})
    assert bars(odds.defender.survivors) == exactly({0: 6 / 16, 1: 10 / 16})
    assert odds.defender.mean_survivors == exactly({"infantry": 10 / 16})


def test_planes_alone_win_but_capture_nothing():
    odds = land("1 fighter", "1 infantry")
    assert (odds.attacker_wins, odds.captures) == exactly((1 / 2, 0))


def test_keeping_a_land_unit_turns_every_win_into_a_capture():
    odds = land(side("1 infantry, 2 fighter", keep_land_unit=True), "2 infantry")
    assert odds.captures == exactly(odds.attacker_wins)
    assert land("1 infantry, 2 fighter", "2 infantry").captures < odds.captures / 2


def test_dead_artillery_supports_nobody():
    # Round one misses with (4/6)², and the tank alone hits half the time. What is left is a plain infantry.
    attacker = side("1 infantry, 1 artillery", order_of_loss=["artillery"])
    hit, alone = 1 - (4 / 6) ** 2, (1 / 12) / (1 - 5 / 12)
    expected = (hit + (1 - hit) / 2 * alone) / (1 - (1 - hit) / 2)
    assert land(attacker, "1 tank").attacker_wins == exactly(expected)


def test_advanced_artillery_supports_two():
    attacker = one_round("2 infantry, 1 artillery", technologies=["advanced-artillery"])
    assert land(attacker, "1 infantry").attacker_wins == exactly(1 - (4 / 6) ** 3)


def test_the_aa_gun_rolls_for_each_type_whatever_the_order_of_loss():
    odds = land("1 fighter, 1 bomber", "1 aa-gun")
    assert bars(odds.attacker.ipcs_lost) == exactly({0: 25 / 36, 10: 5 / 36, 12: 5 / 36, 22: 1 / 36})
    assert (odds.attacker_wins, odds.defender_wins, odds.rounds) == exactly((35 / 36, 1 / 36, 0))


def test_in_classic_the_attacker_picks_the_aa_losses():
    odds = land("1 fighter, 1 bomber", "1 aa-gun", "classic")
    assert bars(odds.attacker.ipcs_lost) == exactly({0: 25 / 36, 12: 10 / 36, 27: 1 / 36})


def test_low_luck_aa_has_a_switch_of_its_own():
    odds = land("6 fighter", "1 aa-gun", house_rules={"low_luck_aa": True})
    assert bars(odds.attacker.survivors) == exactly({5: 1})
    assert bars(land("6 fighter", "1 aa-gun", house_rules=LOW_LUCK).attacker.survivors)[6] == exactly(
        (5 / 6) ** 6
    )


def test_a_paratrooper_dies_with_its_bomber_only_under_the_errata():
    attacker = side("1 bomber, 1 infantry", paratroopers={"infantry": 1})
    assert land(attacker, "1 aa-gun").captures == exactly(5 / 6)
    assert land(attacker, "1 aa-gun", house_rules={"errata": False}).captures == exactly(1)


def test_a_victim_of_bombardment_fires_back():
    # Round one hits with 1 - (2/6)(5/6) = 13/18. If both sides miss, it is infantry against infantry.
    odds = land(side("1 infantry", bombard={"battleship": 1}), "1 infantry")
    assert odds.attacker_wins == exactly(13 / 18 * 4 / 6 + 5 / 18 * 4 / 6 / 4)


def test_only_the_best_ship_bombards_for_each_unit_landed():
    many = land(side("1 infantry", bombard={"cruiser": 3, "battleship": 1}), "1 infantry")
    assert many == land(side("1 infantry", bombard={"battleship": 1}), "1 infantry")


def test_heavy_bombers_roll_two_dice_or_the_best_of_two():
    attacker = one_round("1 bomber", technologies=["heavy-bombers"])
    assert bars(land(attacker, "2 infantry").defender.survivors) == exactly({0: 4 / 9, 1: 4 / 9, 2: 1 / 9})
    best = land(attacker, "2 infantry", house_rules={"heavy_bombers_best_of_two": True})
    assert bars(best.defender.survivors) == exactly({1: 8 / 9, 2: 1 / 9})


def test_low_luck_rolls_only_the_remainder():
    odds = land("2 tank", "1 infantry", house_rules=LOW_LUCK)
    assert (odds.captures, odds.rounds) == exactly((1, 1))
    assert bars(odds.attacker.survivors) == exactly({1: 2 / 6, 2: 4 / 6})


def test_retreat_after_two_rounds():
    odds = land(side("1 infantry", retreat_after_round=2), "1 infantry")
    assert (odds.retreats, odds.rounds) == exactly(((20 / 36) ** 2, 1 + 20 / 36))


def test_retreat_at_one_unit_or_with_only_planes():
    # The pair hits with 7/12. It retreats if it misses and is hit first.
    for order in ({"retreat_at_units": 1}, {"retreat_when_only_planes": True}):
        odds = land(side("1 infantry, 1 fighter", **order), "1 infantry")
        assert odds.retreats == exactly((5 / 12 * 2 / 6) / (1 - 5 / 12 * 4 / 6))


def test_seaborne_units_fight_on_when_the_rest_retreat():
    # After a round of misses the tank is alone, and wins half. If the infantry fell, nobody can leave.
    odds = land(one_round("1 infantry, 1 tank", seaborne={"tank": 1}), "1 infantry")
    assert (odds.attacker_wins, odds.retreats) == exactly((7 / 12 + 5 / 12 / 2, 0))
    assert odds.attacker.mean_survivors["infantry"] == exactly(4 / 6)


def test_in_classic_nobody_retreats_from_a_landing():
    told = land(one_round("1 infantry, 1 tank", seaborne={"tank": 1}), "2 infantry", "classic")
    assert told.attacker_wins == exactly(land("1 infantry, 1 tank", "2 infantry", "classic").attacker_wins)


def test_allies_defend_with_their_own_values_and_the_first_listed_falls_first():
    jets = side("1 fighter", technologies=["jet-power"])
    odds = land(one_round("2 infantry"), side("1 fighter", allies=[jets]), "classic")
    assert bars(odds.attacker.survivors)[2] == exactly(2 / 6 * 1 / 6)


def test_nobody_retreats_from_a_stalemate():
    house = {"units": {"infantry": {"attack": 0, "defence": 0}}}
    odds = land(one_round("2 infantry"), "1 infantry", house_rules=house)
    assert (odds.stalemate, odds.rounds) == exactly((1, 0))


def test_a_second_wave_meets_what_the_first_left():
    # The first captures 4 times in 16, leaves the territory empty twice, and the infantry there 10 times.
    odds = land("1 infantry", "1 infantry", waves=[side("1 tank")])
    assert odds.captures == exactly(4 / 16 + 2 / 16 + 10 / 16 / 2)
    assert [wave.fought for wave in odds.waves] == exactly([1, 12 / 16])


def test_a_large_battle_loses_no_probability_and_stays_chartable():
    odds = land("250 infantry, 100 artillery, 150 tank", "450 infantry, 50 tank")
    assert odds.attacker_wins + odds.defender_wins + odds.both_destroyed + odds.pruned == exactly(1)
    assert odds.pruned < 1e-9
    assert len(odds.attacker.ipcs_lost.values) <= 120
    assert sum(odds.attacker.ipcs_lost.chances) > 1 - 1e-9


def test_equal_forces_are_an_even_fight_at_any_size():
    odds = land("300 tank", "300 tank")
    assert odds.attacker_wins == exactly(odds.defender_wins)
