"""Anniversary and Spring 1942: General Combat and Unit Profiles. Classic: Action 3, Land Combat."""

import pytest

from games.combat.battle import Casualty, CasualtyAnswer, RollAnswer
from games.combat.fire import Shots
from games.editions.classic import CLASSIC
from games.rules.model.options import HouseRules, UnitChange
from tests.combat.battle_table import Table, force, land, power, refused, units


def test_the_classic_book_s_battle_for_anglo_egypt_sudan():
    # Classic, Action 3 example.
    table = Table(land("1 infantry, 1 tank", "1 infantry, 1 tank", edition=CLASSIC))
    table.roll(4, 2).lose("1 infantry")
    assert table.columns == [{2: 2}]  # the casualty fires too
    table.roll(4, 5).press().roll(1, 6).roll(2).lose("1 infantry")
    assert table.outcome.captured
    assert table.toll("germany").survivors == force("1 tank")
    assert (table.outcome.ipcs_lost("attacker"), table.outcome.ipcs_lost("defender")) == (3, 8)
    assert table.story == [
        "Battle round 1.",
        "Attacker fires: 1 hit.",
        "Defender loses 1 infantry.",
        "Defender fires: no hits.",
        "Battle round 2.",
        "Attacker fires: 1 hit.",
        "Defender loses 1 tank.",
        "Defender fires: 1 hit.",
        "Attacker loses 1 infantry.",
        "Attacker captures the territory.",
    ]


@pytest.mark.parametrize(
    ("technologies", "columns"), [((), {1: 3, 2: 4}), (("advanced-artillery",), {1: 1, 2: 6})]
)
def test_artillery_supports_infantry(technologies, columns):
    # Unit Profiles, Infantry: two artillery and five infantry.
    table = Table(land(power("germany", "5 infantry, 2 artillery", *technologies), "1 infantry"))
    assert table.columns == [columns]


def test_dead_artillery_supports_nobody():
    table = Table(land("2 infantry, 1 artillery", "2 infantry"))
    table.hits(0).hits(1).lose("1 artillery").press()
    assert table.columns == [{1: 2}]


def test_artillery_gives_no_support_in_defence():
    assert Table(land("1 tank", "1 infantry, 1 artillery")).hits(0).columns == [{2: 2}]


@pytest.mark.parametrize(
    ("bombers", "shots"),
    [
        (power("germany", "2 bomber", "heavy-bombers"), Shots(4, 4)),
        (power("germany", "2 bomber", "heavy-bombers", edition=CLASSIC), Shots(6, 4)),
        (
            power("germany", "2 bomber", "heavy-bombers", house=HouseRules(heavy_bombers_best_of_two=True)),
            Shots(2, 4, dice=2),
        ),
    ],
)
def test_heavy_bombers_attack_with_more_dice(bombers, shots):
    assert Table(land(bombers, "9 infantry")).prompt.pools[0].pool.shots == (shots,)


def test_a_best_of_two_bomber_scores_one_hit_at_most():
    bomber = power("germany", "1 bomber", "heavy-bombers", house=HouseRules(heavy_bombers_best_of_two=True))
    assert Table(land(bomber, "3 infantry")).roll(1, 1).story[-1] == "Defender loses 1 infantry."


def test_a_heavy_bomber_defends_with_one_die():
    assert Table(land("1 tank", power("uk", "1 bomber", "heavy-bombers"))).hits(0).columns == [{1: 1}]


def test_when_both_sides_die_the_defender_keeps_the_territory():
    outcome = Table(land("1 tank", "1 tank")).roll(1).roll(1).outcome
    assert (outcome.result, outcome.captured) == ("both-destroyed", False)


def test_planes_alone_capture_nothing():
    outcome = Table(land("1 fighter", "1 infantry")).roll(3).roll(3).outcome
    assert (outcome.result, outcome.captured) == ("attacker-wins", False)
    assert "Planes alone capture nothing: the defender keeps the territory." in outcome.reminders


def test_the_attacker_retreats_after_a_round():
    table = Table(land("2 infantry, 1 fighter", "3 infantry")).hits(1).hits(0)
    assert units(table.prompt.may_retreat) == force("2 infantry, 1 fighter")
    table.retreat()
    assert (table.outcome.result, table.outcome.rounds) == ("retreated", 1)
    assert table.toll("germany").survivors == force("2 infantry, 1 fighter")
    assert table.toll("uk").survivors == force("2 infantry")


@pytest.mark.parametrize("defenders", [(), ("",), ("1 aa-gun, 1 factory",)])
def test_an_undefended_territory_falls_without_a_roll(defenders):
    outcome = Table(land("1 infantry", *defenders)).outcome
    assert (outcome.result, outcome.captured, outcome.rounds) == ("attacker-wins", True, 0)


def test_aa_fires_at_each_type_of_plane_and_nobody_chooses():
    table = Table(land("1 infantry, 2 fighter, 1 bomber", "1 infantry, 2 aa-gun"))
    assert table.asks == ("defender", "anti-aircraft")
    assert [(pool.label, pool.dice) for pool in table.prompt.pools] == [("At fighters", 2), ("At bombers", 1)]
    table.roll(2, 6, 1)
    assert table.columns == [{1: 1, 3: 2}]  # the bomber never fires


def test_aa_fires_only_before_the_first_round():
    table = Table(land("1 fighter", "1 infantry, 1 aa-gun")).roll(6).roll(6).roll(6).press()
    assert table.asks == ("attacker", "general")


def test_of_several_guns_only_the_best_fires():
    table = Table(land("2 fighter", "1 aa-gun", power("usa", "1 aa-gun, 1 infantry", "radar")))
    assert table.columns == [{2: 2}]


def test_classic_aa_is_one_pool_and_the_attacker_picks_a_plane():
    table = Table(land("1 infantry, 1 fighter, 1 bomber", "1 infantry, 1 aa-gun", edition=CLASSIC)).roll(6, 1)
    assert [choice.label for choice in table.prompt.choices] == ["fighter", "bomber"]
    with refused("illegal-casualties", "only planes"):
        table.lose("1 infantry")
    assert table.lose("1 bomber").standing("attacker") == force("1 infantry, 1 fighter")


def test_attackers_shot_down_by_a_lone_gun_have_lost():
    assert Table(land("1 fighter", "1 aa-gun")).roll(1).outcome.result == "defender-wins"


def test_a_lone_gun_fires_and_is_then_captured():
    outcome = Table(land("1 infantry, 1 fighter", "1 aa-gun")).roll(1).outcome
    assert outcome.captured
    assert outcome.reminders == ("Captured with the territory: 1 AA gun.",)


def test_with_errata_a_paratrooper_dies_with_its_bomber():
    table = Table(land("2 bomber", "1 infantry, 1 aa-gun", paratroopers="1 infantry"))
    assert [pool.label for pool in table.prompt.pools] == ["At bombers", "At bombers carrying 1 infantry"]
    table.roll(6, 1).roll(1).roll(6)
    toll = table.toll("germany")
    assert (toll.losses, toll.cargo_lost) == (force("1 bomber, 1 infantry"), force("1 infantry"))
    assert not table.outcome.captured


def test_as_printed_paratroopers_drop_before_aa_fires():
    table = Table(land("1 bomber", "1 infantry, 1 aa-gun", paratroopers="1 infantry", errata=False)).roll(1)
    assert table.standing("attacker") == force("1 infantry")


def test_paratroopers_may_retreat():
    # Breakthrough Chart 1, Paratroopers.
    table = Table(land("1 bomber", "1 infantry", paratroopers="1 infantry")).hits(0).hits(0)
    assert units(table.prompt.may_retreat) == force("1 bomber, 1 infantry")


def test_each_defending_power_fires_with_its_own_technology():
    jets = power("usa", "1 fighter", "jet-power", edition=CLASSIC)
    assert Table(land("1 tank", "1 fighter", jets, edition=CLASSIC)).hits(0).columns == [{4: 1, 5: 1}]


def test_allied_defenders_choose_whose_unit_is_lost():
    table = Table(land("1 tank", "1 infantry", power("usa", "1 infantry"))).hits(1)
    assert table.prompt.suggestion == (Casualty("uk", "infantry", 1),)
    table.answer(CasualtyAnswer((Casualty("usa", "infantry", 1),))).hits(1)
    assert (table.toll("uk").ipcs_lost, table.toll("usa").ipcs_lost) == (0, 3)


def test_forced_casualties_are_not_asked_for():
    assert Table(land("3 tank", "5 infantry")).hits(2).asks == ("defender", "general")
    assert Table(land("3 tank", "1 infantry, 1 tank")).hits(3).asks == ("defender", "general")


def test_low_luck_rolls_one_die_for_the_remainder():
    table = Table(land("2 infantry, 4 tank", "9 infantry", low_luck=True))  # strength 14, then 18
    pool = table.prompt.pools[0]
    assert (pool.dice, pool.fewest_hits, pool.most_hits) == (1, 2, 3)
    table.roll(2)
    assert table.story[1:] == [
        "Attacker fires: 3 hits.",
        "Defender loses 3 infantry.",
        "Defender fires: 3 hits.",
    ]


@pytest.mark.parametrize(("rules", "dice"), [({"low_luck": True}, 7), ({"low_luck_aa": True}, 1)])
def test_low_luck_for_aa_is_its_own_switch(rules, dice):
    assert Table(land("7 fighter", "1 infantry, 1 aa-gun", **rules)).prompt.pools[0].dice == dice


def test_units_that_cannot_hit_each_other_are_in_stalemate():
    house = HouseRules(units={"infantry": UnitChange(attack=0, defence=0)})
    sides = [power(name, "1 infantry", house=house) for name in ("germany", "uk")]
    outcome = Table(land(*sides)).outcome
    assert (outcome.result, outcome.captured) == ("stalemate", False)


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        (RollAnswer(faces=(1,)), "wrong-number-of-dice"),
        (RollAnswer(hits=(3,)), "impossible-hits"),
        (RollAnswer(hits=(1, 1)), "wrong-number-of-pools"),
        (RollAnswer(faces=(1, 1), hits=(2,)), "malformed"),
        (CasualtyAnswer(), "wrong-answer"),
    ],
)
def test_a_roll_that_cannot_be_is_refused(answer, code):
    with refused(code):
        Table(land("2 tank", "1 infantry")).answer(answer)


@pytest.mark.parametrize(
    ("lost", "code", "words"),
    [
        ("1 infantry", "illegal-casualties", "must be taken, not 1"),
        ("2 tank", "illegal-casualties", "Only 1 tank can be lost"),
        ("1 infantry, 1 aa-gun", "not-in-battle", "aa-gun"),
    ],
)
def test_casualties_that_cannot_be_are_refused(lost, code, words):
    with refused(code, words):
        Table(land("2 tank", "2 infantry, 1 tank, 1 aa-gun")).hits(2).lose(lost)


def test_a_finished_battle_takes_no_answer():
    with refused("battle-over"):
        Table(land("1 tank")).press()
