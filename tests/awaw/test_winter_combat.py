"""The Winter Table (34.41), and what it does to ground and air combat."""

import pytest

from games.awaw.chapters.combat.weather import effect_words
from tests.awaw.campaigning import Game, figures
from tests.awaw.test_combat import next_round


def russian_winter(level):
    game = Game("winter 1941")
    game.do("roll_winter", zone="russia", rolls=[level - 5])
    return game


def attack(game, power="russia", enemy="germany", **fields):
    order = {"ground": 30, "defenders": 6, "zone": "russia", "rolls": [1]} | fields
    return game.attempt("attack_hex", power=power, enemy=enemy, **order)


def test_the_winter_table_row_by_row():
    rows = [effect_words("western", "russia", effect).split("; ") for effect in range(12)]
    assert [row[0] for row in rows[:6]] == [
        "no effect",
        *(f"exploitation movement -{n}" for n in range(1, 6)),
    ]
    begins = {"overruns": 3, "railheads": 5, "no exploitation": 6, "CTL -1": 7, "Air Nationality": 8}
    begins |= {"no attacks": 9, "ZoC": 10, "counts as infantry": 11}
    for words, least in begins.items():
        assert [effect for effect, row in enumerate(rows) if words in str(row)] == list(range(least, 12))
    assert effect_words("siberia", "japan", 3).startswith("exploitation movement -1;")
    assert "ZoC" not in effect_words("siberia", "japan", 11)


@pytest.mark.parametrize(
    ("level", "fields", "defense"),
    [
        (6, {}, 12),
        (7, {}, 6),
        (7, {"zone": None}, 12),
        (7, {"sheltered": 4}, 4 * 2 + 2),
        (7, {"sheltered": 9}, 12),
        (
            7,
            {"features": ["rough", "river"], "weaker": [{"factors": 2, "reasons": ["abroad"]}]},
            4 * 3 + 2 * 2,
        ),
        (7, {"features": ["rough"], "sheltered": 5, "weaker": [{"factors": 2}]}, 4 * 3 + 2 + 1),
    ],
)
def test_infantry_has_a_lower_dm_from_an_effect_of_seven(level, fields, defense):
    assert figures(attack(russian_winter(level), **fields))["defense"] == defense


def test_the_attackers_ctl_falls_and_the_prepared_defender_is_unharmed():
    found = figures(attack(russian_winter(7), "germany", "russia"))
    assert (found["ctl"], found["defense"]) == (1, 12)
    assert figures(attack(russian_winter(7), "germany", "russia", attack={"ctl": 2}))["ctl"] == 2


@pytest.mark.parametrize(
    ("level", "fields", "words"),
    [
        (9, {}, "attacks"),
        (6, {"weaker": [{"factors": 1}]}, "exploitation"),
        (6, {"zone": "mediterranean", "defense": {"features": ["airdrop"]}}, "airdrops"),
    ],
)
def test_what_winter_rules_out(level, fields, words):
    game = russian_winter(level)
    refusal = attack(game, "germany", "russia", **fields)
    assert (refusal.code, refusal.overridable, words in refusal.message) == ("winter-forbids", True, True)
    assert figures(attack(game, "germany", "russia", **fields, attack={"preparation": 6}))["ctl"] == 2


def test_a_zone_needs_its_roll_and_a_defender():
    assert attack(Game("winter 1941")).code == "no-winter-level"
    assert attack(russian_winter(7), enemy=None).code == "no-defender"


def test_the_next_round_stays_in_the_zone():
    game = russian_winter(7)
    attack(game, ground=16, sheltered=2, attack={"ctl": 2})  # an "a" at 2:1
    usual = next_round(game).fixed | {field.name: field.default for field in next_round(game).fields}
    assert (usual["enemy"], usual["zone"], usual["sheltered"]) == ("germany", "russia", 2)


@pytest.mark.parametrize(("level", "modifier"), [(7, 1), (8, 0)])
def test_the_air_drm_falls_from_an_effect_of_eight(level, modifier):
    game, sides = russian_winter(level), {"power": "germany", "enemy": "russia"}
    ruling = game.do("fight_in_the_air", **sides, strength=2, enemy_strength=2, zone="russia")
    assert figures(ruling)["modifier"] == modifier
    ruling = game.do("strike_ships", **sides, squadrons=2, more={"zone": "russia"})
    assert figures(ruling)["attacker-drm"] == 1 + modifier


def test_forms_ask_about_winter_only_when_it_can_matter():
    def asked(game, sheet):
        return {field.name for field in game.until("axis").sheet(sheet).forms[0].fields} & {
            "zone",
            "sheltered",
        }

    mild = russian_winter(6)
    mild.do("roll_winter", zone="siberia", rolls=[1])
    games = (Game("summer 1941"), mild, russian_winter(8))
    assert [asked(game, "ground-combat") for game in games] == [set(), {"zone"}, {"zone", "sheltered"}]
    assert [asked(game, "air-combat") for game in games] == [set(), set(), {"zone"}]
