"""Attacks on ships, interception, search and raiders."""

import pytest

from games.awaw.chapters.naval.damage import light_losses, ship_drm
from games.awaw.chapters.naval.tables import (
    AIR_DEFENSE,
    air_defense_result,
    air_hits,
    fleet_hits,
    submarine_hits,
)
from games.core.working import total
from tests.awaw.campaigning import Game, figures
from tests.awaw.test_combat import odds


@pytest.fixture
def game():
    return Game("summer 1942")


def test_the_naval_attack_table():
    small = {
        1: "00000011111", 2: "00000111112", 3: "00001111122", 4: "00011111223", 5: "00111122233",
        6: "00111122233", 7: "11112223334", 12: "11222333445", 13: "22233344556", 18: "22333445566",
        19: "23334455667", 24: "33344556677",
    }  # fmt: skip
    assert {n: "".join(str(fleet_hits(n, roll)) for roll in range(2, 13)) for n in small} == small
    for squadrons in range(9, 21):
        rolls = range(2, 13)
        assert [air_hits(squadrons, roll) for roll in rolls] == [
            (squadrons + roll - 5) // 2 for roll in rolls
        ]


def test_the_air_defense_table_is_one_ladder_with_a_start_for_each_row():
    steps = "0/1 1/0 1/1 1/2 2/1 2/2 2/3 3/2 3/3 3/4"
    ladder = ["0"] * 5 + [step for step in steps.split() for _ in range(2)]
    assert [list(row) for row in AIR_DEFENSE] == [ladder[at : at + 11] for at in (0, 3, 5, *range(7, 14))]


def test_the_submarine_attack_table():
    assert [submarine_hits(roll) for roll in range(1, 12)] == [None, None, 0, 0, 1, 1, 2, 2, 3, 3, 3]


def test_20_551_hits_on_a_light_force():
    expected = [(0, 1, 0), (1, 0, 0), (1, 0, 1), (1, 0, 2), (1, 1, 2), (2, 0, 2)]
    assert [light_losses(hits, 9, 0, 9) for hits in range(1, 7)] == expected


def test_a_light_force_that_runs_out_of_a_kind():
    assert light_losses(7, 1, 0, 4) == (1, 0, 4)
    assert light_losses(6, 9, 0, 1) == (2, 1, 1)
    assert light_losses(3, 1, 1, 0) == (2, 0, 0)


@pytest.mark.parametrize(
    ("round", "own", "carrier", "enemy", "dice", "results"),
    [
        (1, [1, 2, 4], 4, [1, 3, 5], [3, 6], ["hidden", "found, 1 result", "hidden"]),
        (1, [1, 3, 5], 3, [1, 2, 4], [1, 2], ["found, 1 result", "found, 1 result", "hidden"]),
        (2, [1, 2, 4], 4, [1, 3, 5], [1, 4, 5, 5], ["found, 1 result", "hidden", "found, 2 results"]),
        (2, [1, 3, 5], 3, [1, 2, 4], [2, 4, 6], ["hidden", "found, 1 result", "found, 1 result"]),
    ],
)
def test_22_524_search(game, round, own, carrier, enemy, dice, results):
    ruling = game.do(
        "search_at_sea",
        power="usa",
        round=round,
        groups=own,
        carrier_groups=[carrier],
        enemy_groups=enemy,
        rolls=dice,
    )
    assert figures(ruling)["dice"] == len(dice)
    assert [line.partition(": ")[2] for line in ruling.lines[1:]] == results


def test_the_odds_of_a_search(game):
    ruling = game.attempt("search_at_sea", power="usa", air=2, enemy_groups=[1, 2], preview=True)
    assert odds(ruling) == [{"found": 11, "not found": 25}, {"found": 20, "not found": 16}]


def test_20_51_the_naval_attack_table():
    assert [fleet_hits(4, 10), fleet_hits(14, 7), fleet_hits(64, 7), air_hits(6, 9), air_hits(1, 5)] == [
        2,
        3,
        12,
        5,
        0,
    ]


@pytest.mark.parametrize(
    ("dice", "modifiers", "words"),
    [
        ([3, 4], 0, "Attack, 7: 2 hits, 1 cruiser sunk"),
        ([2, 2], -2, "Attack, 4 -2: the submarine is eliminated"),
        ([4, 5], -6, "Attack, 9 -4: 1 hit, 1 cruiser damaged"),
        ([4, 5], 2, "Attack, 9 +2: 3 hits, 1 cruiser sunk, 1 one-factor ship sunk"),
    ],
)
def test_22_94_submarine_attacks(game, dice, modifiers, words):
    ruling = game.do(
        "attack_by_submarine", power="russia", enemy="germany", ships={"drm": -modifiers}, rolls=dice
    )
    assert ruling.lines[1] == words


@pytest.mark.parametrize(
    ("power", "fields", "modifier"),
    [
        ("germany", {"destroyers": 12, "cargo": True}, 3 - 2 - 2 + 1),
        ("japan", {"target": "cv", "air": 4}, 3 - 0 + 1 - 1),
        ("germany", {"destroyers": 12, "more": {"advanced": True}}, 1),
    ],
)
def test_submarine_modifiers(game, power, fields, modifier):
    assert figures(game.do("attack_by_submarine", power=power, enemy="usa", **fields))["modifier"] == modifier


def test_a_submarines_target(game):
    ruling = game.attempt("pick_target_category", present=["light-ships", "fast-carriers"], preview=True)
    assert odds(ruling) == [{"fast carriers": 18, "light ships": 18}]


@pytest.mark.parametrize(
    ("factors", "others", "roll", "level", "losses"),
    [(21, 0, 8, 3, (1, 2)), (25, 2, 7, 5, (2, 1)), (80, 4, 7, 12, (3, 3))],
)
def test_23_42_air_defense(game, factors, others, roll, level, losses):
    ruling = game.do(
        "roll_air_defense",
        power="usa",
        factors=factors,
        attackers=9,
        more={"ground": others},
        rolls=[2, roll - 2],
    )
    assert (figures(ruling)["level"], air_defense_result(level, roll)) == (level, losses)
    assert ruling.lines[1].endswith(f"leaving {9 - sum(losses)}")


def test_surprise_can_leave_no_air_defense(game):
    assert "no roll" in game.do("roll_air_defense", power="usa", factors=9, attackers=9, surprise=2).lines[1]
    assert "level 7" in game.do("roll_surprise", enemy="usa", results=5, rolls=[5]).lines[1]
    assert game.do("roll_surprise", enemy="usa", radar=1, rolls=[1]).lines[1] == "Surprise, 1 -1: none"


def test_a_natural_twelve_risks_a_critical_hit(game):
    fire = {"power": "germany", "factors": 4, "enemy": "britain", "target": "capital-4"}
    assert game.do("fire_on_ships", **fire, rolls=[6, 6, 5]).lines[1:] == (
        "Attack, 12: 3 hits, damaged, with a critical hit roll",
        "Critical hit, 5: yes, the ship is sunk",
    )
    assert game.do("fire_on_ships", **fire, rolls=[6, 6, 4]).lines[2].endswith("no, the ship is damaged")
    assert game.refused("fire_on_ships", **fire, rolls=[6, 6]).code == "more-dice"
    ruling = game.do("fire_on_ships", **fire, more={"enemy_cargo": True}, ships={"hits": 1}, rolls=[6, 5])
    assert ruling.lines[1:] == ("Attack, 11 +1: 3 hits, sunk",)


def test_excess_hits_help_to_destroy_a_ship_sunk_in_port(game):
    strike = {"power": "japan", "squadrons": 6, "enemy": "usa", "target": "capital-3", "berth": "in-port"}
    assert game.do("strike_ships", **strike, rolls=[4, 5, 2]).lines[1:] == (
        "Attack, 9: 5 hits, sunk in port, with a critical hit roll",
        "Critical hit, 2 +2: yes, the ship is destroyed",
    )


def test_total_surprise_risks_a_critical_hit_on_a_damaged_carrier(game):
    ruling = game.do(
        "strike_ships", power="usa", squadrons=2, enemy="japan", target="cv", surprise=7, rolls=[2, 3, 4]
    )
    assert ruling.lines[1:] == (
        "Attack, 5 +3: 2 hits, damaged, with a critical hit roll",
        "Critical hit, 4: yes, the ship is sunk",
    )


def test_interception_and_how_late_a_failure_arrives(game):
    europe = {"power": "britain", "enemy": "italy", "distance": 8}
    late = "fails, but may join a battle in round"
    assert odds(game.attempt("intercept_at_sea", **europe, preview=True)) == [
        {f"{late} 3": 3, f"{late} 2": 18, "succeeds": 15}
    ]
    pacific = {"power": "usa", "enemy": "japan", "distance": 7, "air": 9, "slow": True}
    assert game.do("intercept_at_sea", **pacific, rolls=[3, 3, 3, 4]).lines[1] == "Interception, 13: succeeds"
    assert game.do("intercept_at_sea", **pacific, rolls=[2, 2, 2, 2]).lines[1].endswith(f"{late} 3")
    assert game.refused("intercept_at_sea", **europe, activities=[]).code == "no-interception"
    assert game.refused("intercept_at_sea", **pacific | {"distance": 21}).code == "out-of-range"


def test_raiders(game):
    hunt = {"power": "germany", "enemy": "britain"}
    assert game.do("hunt_raiders", **hunt, rolls=[3]).lines[1:] == ("Raiders, 3 -3: the raiders escape",)
    assert game.do("hunt_raiders", **hunt, group=2, cves=11, rolls=[4, 1, 4, 1]).lines[1:] == (
        "Raiders, 4 -1: engaged by 3 ships",
        "2 of: destroyer factor",
        "1 of: 4-factor battleship, or else a lesser ship",
    )


def test_kamikazes_ignore_the_air_defenses_aborts(game):
    fields = {"power": "usa", "factors": 25, "attackers": 6, "rolls": [4, 4]}  # level 3: an 8 is 1/2
    assert game.do("roll_air_defense", **fields).lines[1].endswith("1 eliminated, 2 aborted, leaving 3")
    assert (
        game.do("roll_air_defense", **fields, kamikazes=True).lines[1].endswith(": 1 eliminated, leaving 5")
    )


def test_kamikazes_do_not_fire_on_a_patrol_and_die_if_they_abort(game):
    fields = {"strength": 3, "enemy": "usa", "enemy_strength": 3, "defense": "cap", "kamikazes": True}
    ruling = game.do("fight_in_the_air", power="japan", **fields, rolls=[3, 3])  # a 7 is 1/2
    assert ruling.lines[-1] == "United States, 6 +1: 3 eliminated for Japan"
    assert game.refused("fight_in_the_air", power="germany", **fields).code == "not-japan"


def test_two_kamikazes_attack_as_six_elite_squadrons(game):
    strike = {"air": "kamikaze", "squadrons": 2, "enemy": "usa", "target": "cruisers"}
    ruling = game.do("strike_ships", power="japan", **strike, more={"expansions": 1}, rolls=[3, 3])
    # A DRM of 3 against 2, +1 at sea, +1 for the larger pool. Row 6 has 5 hits for a 9.
    assert ruling.lines[1].startswith("Attack, 6 +3: 5 hits")


def test_an_unprotected_supply_line_has_no_air_defense_even_with_research(game):
    fields = {"power": "usa", "factors": 0, "attackers": 2}
    assert "never rolls" in game.do("roll_air_defense", **fields, more={"research": 2}).lines[1]
    assert not game.dice.faces
    for more, level in (({"transports": True}, 2), ({"places": 1}, 4)):
        assert figures(game.do("roll_air_defense", **fields, more={"research": 2} | more))["level"] == level
    assert game.refused("roll_air_defense", **fields, more={"cves": 1}).code == "too-few-factors"


def test_the_naval_nationality_chart(game):
    kinds = ("capital-4", "capital-5", "cvl", "cv", "cve", "cvb", "submarine")
    chart = {
        "japan": [3, 4, 1, 1, 1, 2, 3],
        "usa": [2, 3, 0, 0, 0, 1, 2],
        "germany": [2, 3, 1, 0, 0, 1, 3],
        "britain": [2, 3, 1, 0, 0, 1, 2],
        "italy": [1, 2, 0, -1, -1, 0, 1],
        "france": [1, 2, 1, -1, -1, 0, 1],
        "russia": [0, 1, 0, -2, -2, -1, 0],
    }
    seen = game.seen_by()
    assert {p: [total(ship_drm(seen, p, "china", kind, None)) for kind in kinds] for p in chart} == chart


def test_the_surprise_table(game):
    rulings = [game.do("roll_surprise", enemy="usa", results=2, rolls=[die]) for die in range(1, 7)]
    rulings.insert(0, game.do("roll_surprise", enemy="usa", rolls=[1]))
    first = ["CAP has no modifier", "air defense level -1", "+1 to air attacks"]
    assert [ruling.lines[1].partition("(")[2][:-1].split("; ") for ruling in rulings] == [
        *(first[:level] for level in (1, 2, 3)),
        *([*first, f"defending squadrons engaged -{fewer}"] for fewer in (1, 2, 3)),
        [*first, "no defending air engages", "damage brings a critical hit roll"],
    ]


@pytest.mark.parametrize(
    ("fields", "dice"),
    [
        ({"activities": ["patrol"]}, 2),
        ({"activities": ["cargo", "counter-interception"], "task_forces": 5}, 9),
        ({"more": {"defenders": 2}}, 4),
        ({"more": {"defenders": 4, "submarines": 4}, "air": 4}, 11),
        ({"more": {"submarines": 1}, "air": 2}, 5),
        ({"slow": True}, 1),
    ],
)
def test_the_naval_interception_table(game, fields, dice):
    ruling = game.do("intercept_at_sea", power="britain", enemy="italy", distance=40, **fields)
    assert figures(ruling)["dice"] == dice


def test_the_search_table(game):
    # Three for air, one for the card, two earlier rounds, groups 1 to 3 active, and two distant carriers.
    groups = {"groups": [1, 2, 3, 4], "carrier_groups": [1, 5, 6], "enemy_groups": [1]}
    assert (
        figures(game.do("search_at_sea", power="usa", air=5, tactical="ours", round=3, **groups))["dice"]
        == 11
    )


def test_the_raider_table(game):
    def modifier(power="germany", **fields):
        return figures(game.do("hunt_raiders", power=power, enemy="britain", **fields))["modifier"]

    assert [modifier(cves=cves) for cves in (5, 6, 12, 18, 24, 30)] == [-3, -2, -1, 0, 1, 1]
    for ocean in ("indian", "pacific"):
        assert [modifier(ocean=ocean, cves=cves) for cves in (2, 3, 6, 9, 12, 15)] == [-3, -2, -1, 0, 1, 1]
    assert [modifier(three_ships=True), modifier("japan", ocean="indian", singapore=True)] == [-2, -2]
    game.do("set_state_of_war", power="germany", enemy="usa")
    assert [modifier(), modifier(ocean="indian")] == [-2, -3]
    ruling = game.do("hunt_raiders", power="germany", enemy="britain", group=3, rolls=[6, 1, 2, 3, 4, 5, 6])
    ships = ["destroyer", "cruiser", "3-factor", "4-factor", "5-factor", "fast"]
    assert [line.split()[2] for line in ruling.lines[2:]] == ships


def test_only_the_axis_raid(game):
    assert game.refused("hunt_raiders", power="britain", enemy="germany").code == "not-a-raider"
