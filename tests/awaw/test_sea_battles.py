"""Whole naval battles. Each expected value is read off the book's tables by hand."""

import random

import pytest

from games.awaw.chapters.forces.yards import Shipyards
from games.awaw.chapters.naval.task_forces import Markers, Rosters
from games.awaw.chapters.sea_battle.records import HiddenSides
from games.awaw.chapters.strategic_warfare.transports import box
from games.awaw.powers import FACTIONS
from games.awaw.state import RecordChanged
from games.core.codec import to_json
from games.core.records import RecordEdit
from games.core.refusal import Refusal, Refused
from tests.awaw.at_sea import (
    WEST,
    battle,
    denmark_strait,
    graf_spee,
    groups_formed,
    midway,
    next_forms,
    pool,
    ship,
    step,
    usual,
    war_at_sea,
)
from tests.awaw.campaigning import figures, seat_of
from tests.awaw.filling import filled, tried


def rows(game, *factions):
    sections = game.sheet("naval-battles", *factions).sections
    return {row.label: row.cells for section in sections for row in section.rows if row.cells}


def test_a_surface_battle_carries_its_hits_from_round_to_round_and_ends_in_the_shipyard():
    game = denmark_strait()
    # Nobody can search or fly. Bismarck pairs with the larger ship, and Hood is surplus.
    fire = step(game, "fire_volley", aims={"allies2-0": "axis1-0"}, rolls=[3, 4, 3, 3])
    assert fire.lines[:3] == (
        "Wales has 1 hit; Bismarck has 2 hits",
        "Bismarck (4) on Wales, 7: 1 hit, undamaged",
        "Wales and Hood (7) on Bismarck, 6: 2 hits, undamaged",
    )
    assert step(game, "fire_volley", factors={"allies2-0": 2}, rolls=[4, 3]).lines[0] == "Hood has 1 hit"
    assert game.refused("next_turn").code == "still-due"
    step(game, "end_battle_round")
    assert rows(game)["Bismarck"] == ("2 of 4", "")
    aims = {"aims": {"allies2-0": "axis1-0"}, "replies": {"axis1-0": "allies2-0"}}
    assert step(game, "fire_volley", **aims, rolls=[5, 5, 1, 1]).lines[0] == "Hood sunk; Bismarck damaged"
    step(game, "fire_volley", rolls=[1, 1])
    end = step(game, "end_battle_round", withdrawn=["axis"])
    assert end.lines == ("Germany withdraws. Britain wins the battle", "Britain has lost Hood")
    assert step(game, "send_ships_for_repair").lines == ("Bismarck waits for repair at Kiel",)
    ((id, slip),) = game.read(Shipyards).ships.items()
    assert (slip.hull, game.refused("begin_ship_repair", ship=id).code) == ("ship-4", "just-damaged")
    assert not next_forms(game)


def test_a_step_is_taken_once_however_many_phones_send_it():
    game = denmark_strait()
    (form,) = next_forms(game)
    game.do(**form.fixed)
    assert game.refused(**form.fixed).code in ("step-taken", "no-battle")


def test_a_preview_gives_the_odds_of_every_shot_and_real_dice_are_asked_for_by_shot():
    game = denmark_strait()
    (form,) = next_forms(game)
    preview = game.attempt(**form.fixed, preview=True)
    assert sum(type(event).__name__ == "OddsShown" for event in preview.events) == 3
    assert game.refused(**form.fixed, rolls=[1, 1]).message == "Roll 2 more: Wales (4) on Bismarck."


def test_screened_ships_are_fired_on_only_when_their_escort_is_sunk():
    def convoy_battle():
        game = war_at_sea().until("allies")
        raiders = [ship("Scheer", "capital-3"), ship("Lutzow", "capital-3")]
        convoy = {"power": "britain", "destroyers": 1, "more": {"transports": 3}}
        game.do("begin_sea_battle", axis={"power": "germany", "ships": raiders}, allies=convoy)
        return game

    aims = {"axis1-0": "allies2-light", "axis1-1": "hold"}
    missed = convoy_battle()
    step(missed, "fire_volley", aims=aims, rolls=[1, 1])
    step(missed, "fire_volley", rolls=[1, 1])
    assert battle(missed).stage == "withdrawal"
    game = convoy_battle()
    assert step(game, "fire_volley", aims=aims, rolls=[2, 3]).lines[0] == "1 British destroyer sunk"  # 5 + 1
    assert step(game, "fire_volley", rolls=[5, 5]).lines[0] == "2 British transports sunk"
    step(game, "end_battle_round", withdrawn=["allies"])
    assert (box(game.seen_by(), "atlantic").undamaged, pool(game, "britain", "transport")) == (18, (33, 7))


def test_a_carrier_battle_from_task_forces_to_the_pools():
    game = groups_formed()
    found = step(game, "search_in_battle", rolls=[1, 4])  # a die each, for a distant group with carriers
    assert found.lines == (
        "Japan finds nothing; United States finds group 4",
        "Japan, group 4, 1 result: ten factors or more, 2 fast carriers, fast, no cargo",
    )
    launched = step(game, "launch_air_strike")  # two of the six NAS stay on CAP
    assert launched.lines == ("United States launches a surprise strike of 4 squadrons on Japan, group 4",)
    # Surprise 3. Against two elite NAS on CAP the strike has -1: its 7 is 1/1, and their 4 is 1/0.
    # Twelve factors, less one level for surprise, shoot down another with a 9.
    flown = step(game, "fly_air_strike", rolls=[3, 4, 4, 1, 2, 4, 5])
    assert (figures(flown)["air-combat"], figures(flown)["level"]) == (-1, 1)
    assert flown.lines[0] == "2 of 4 squadrons through, 2 shot down; Japan loses 1"
    assert flown.lines[-1] == "Japan, group 4 is revealed: Akagi (CV), Kaga (CV), 3 cruisers, 5 NAS"
    # A DRM of 2 against 1, naval air and surprise: +3. One squadron has 2 hits for an 11.
    hit = step(game, "attack_from_the_air", squadrons={"axis2-0": 1}, rolls=[4, 4])
    assert (figures(hit)["modifier-1"], hit.lines[0]) == (3, "Akagi damaged")
    assert hit.lines[-1] == ("Japan loses 2 NAS with no deck to land on (22.463)")
    step(game, "end_battle_round", withdrawn=["axis"])
    left = game.read(Rosters, "japan").forces["japan-1"]
    assert (str(left), pool(game, "japan", "nas")) == ("Kaga (CV), 3 cruisers, 3 NAS", (17, 3))
    assert (game.read(Rosters, WEST).forces["usa-1"].nas, pool(game, "usa", "nas")) == (4, (18, 2))
    assert [game.read(HiddenSides, faction).battles for faction in ("japan", WEST)] == [{}, {}]
    assert step(game, "send_ships_for_repair").lines == ("Akagi waits for repair at Tokyo",)


def test_ships_are_screened_before_a_concealed_enemy_is_revealed():
    def surface_groups_meet(*screened):
        game = groups_formed(japan=(6, 1), usa=(6, 1))
        if screened:
            ordered = game.do("order_screening", faction="japan", battle="battle-1", screened=screened)
            assert "Yamato" not in str((ordered.lines, game.engine.shown(None, ordered.events, [WEST])))
        step(game, "search_in_battle", rolls=[3] * 4)
        return game

    game = surface_groups_meet()
    assert game.refused("fire_volley", battle="battle-1", screened=["axis1-0"]).code == "cannot-screen"
    assert any(line.startswith("Yamato (5) on") for line in step(game, "fire_volley").lines)
    game = surface_groups_meet("axis1-0")
    assert not any("Yamato (5) on" in line for line in step(game, "fire_volley").lines)  # 22.531C


def test_the_enemy_learns_nothing_of_a_group_that_is_never_found():
    def seen_by_japan(american, numbers, cap):
        game, seen = midway(american), []
        step(game, "form_combat_groups", "japan", numbers={"japan-1": 4, "japan-2": 2})
        for enter in (
            lambda: step(game, "form_combat_groups", WEST, numbers=numbers),
            lambda: game.do("order_air_defenses", faction=WEST, battle="battle-1", cap=cap),
            lambda: step(game, "search_in_battle", rolls=[1, 4]),
            lambda: step(game, "launch_air_strike", squadrons={"usa": 4}),
            lambda: step(game, "fly_air_strike", rolls=[3, 4, 4, 1, 2, 4, 5]),
            lambda: step(game, "attack_from_the_air", rolls=[1, 1]),
            lambda: step(game, "end_battle_round", withdrawn=["allies"]),
        ):
            ruling = enter()
            seen += [ruling.lines, game.engine.shown(None, ruling.events, ["japan"]), game.state.records]
            seen += [game.sheet("naval-battles", "japan"), game.engine.reminders(game.state, ["japan"])]
        return seen

    battleships = {
        "ships": [ship("Iowa", "capital-5"), ship("Texas", "capital-3", slow=True)],
        "destroyers": 9,
    }
    one = seen_by_japan(None, {"usa-1": 3, "usa-2": 5}, {"allies3": 2})
    assert one == seen_by_japan(battleships, {"usa-1": 5, "usa-2": 3}, {"allies4": 1})
    assert "Hornet" not in to_json(one)


def test_only_a_side_itself_numbers_its_task_forces_and_sees_them():
    game = midway()
    assert [form.fixed["faction"] for form in next_forms(game, "japan")] == ["japan"]
    assert (
        game.refused("form_combat_groups", faction="russia", battle="battle-1", numbers={}).code
        == "not-your-battle"
    )
    same = {"faction": "japan", "battle": "battle-1", "numbers": {"japan-1": 1, "japan-2": 1}}
    assert game.refused("form_combat_groups", **same).code == "number-taken"
    groups_formed(game)
    assert ("Hornet" in rows(game, WEST), "Hornet" in rows(game, "japan"), rows(game)) == (True, False, {})


def test_22_524_two_rounds_of_search_and_who_meets_whom():
    game = war_at_sea("japan", "usa")
    carriers = {"ships": [ship("Carrier", "cv")], "cruisers": 4, "nas": 3}
    for power, faction, flattop in (("japan", "japan", 3), ("usa", WEST, 2)):
        for number in (1, 2, 3):
            roster = carriers if number == flattop else {"cruisers": 6}
            game.do("set_task_force", faction=faction, power=power, number=number, roster=roster)
    sides = {
        power: {"power": power, "task_forces": [f"{power}-{n}" for n in (1, 2, 3)]}
        for power in ("japan", "usa")
    }
    game.until("axis").do("begin_sea_battle", axis=sides["japan"], allies=sides["usa"])
    step(game, "form_combat_groups", "japan", numbers={"japan-1": 1, "japan-2": 2, "japan-3": 4})
    step(game, "form_combat_groups", WEST, numbers={"usa-1": 1, "usa-2": 3, "usa-3": 5}, cargo=["usa-3"])
    for rolls, found in (
        ([3, 6, 1, 2], "Japan finds group 3; United States finds groups 1 and 2"),
        ([1, 4, 5, 5, 2, 4, 6], "Japan finds groups 1 and 5; United States finds groups 2 and 4"),
    ):
        assert step(game, "search_in_battle", rolls=rolls).lines[0] == found
        for _ in range(2):
            step(game, "launch_air_strike", target="none")
        assert [battle(game).groups[id].number for id in battle(game).engagement.groups.values()] == [1, 1]
        step(game, "fire_volley", rolls=[1, 1, 1, 1])  # a cruiser of each is damaged: ten factors are left
        if battle(game).round == 1:
            step(game, "end_battle_round")
    (chase,) = next_forms(game)
    assert (chase.title, [choice.label for choice in chase.fields[0].choices]) == (
        "Japan, group 2",
        ["Group 1", "Group 5", "Nobody"],
    )
    step(game, "engage_combat_group", target="allies6")
    assert next_forms(game)[0].title == "Light ships fire"  # with cargo it is slow, and cannot evade


def test_a_fast_distant_group_evades_unseen():
    game = groups_formed(japan=(4, 1))
    step(game, "search_in_battle", rolls=[5, 1, 6])
    step(game, "launch_air_strike", target="none")
    assert "Yamato" in step(game, "engage_combat_group").lines[1]
    assert step(game, "answer_chase").lines == ("United States, group 5 evades, and becomes group 6",)
    assert (battle(game).stage, battle(game).groups["allies4"].fleet) == ("withdrawal", None)


def test_the_enemy_cannot_choose_for_a_concealed_group_and_so_reveal_it():
    game = groups_formed(japan=(4, 1))
    step(game, "search_in_battle", rolls=[5, 1, 6])
    step(game, "launch_air_strike", target="none")
    for owner, enemy, choice in (("japan", WEST, {}), (WEST, "japan", {"evade": False})):
        (form,) = next_forms(game, owner)
        order = form.fixed | usual(form.fields) | choice
        assert next_forms(game, enemy) == []
        assert game.enter(order, seat_of(enemy)).code == "not-your-group"
        assert "is revealed" in game.enter(order, seat_of(owner)).lines[1]


def test_23_33_a_third_of_the_nas_left_may_fly_cap():
    fleet = {"power": "japan", "ships": [{"kind": "cv"}] * 4, "cruisers": 6}
    for nas, most in ((12, 4), (9, 3)):
        game = war_at_sea("japan", "usa").until("axis")
        game.do(
            "begin_sea_battle", axis=fleet | {"more": {"nas": nas}}, allies={"power": "usa", "cruisers": 1}
        )
        orders = {"faction": "japan", "battle": "battle-1"}
        assert game.refused("order_air_defenses", **orders, cap={"axis1": most + 1}).code == "too-much-cap"
        game.do("order_air_defenses", **orders, cap={"axis1": most})


@pytest.mark.parametrize(("dice", "lost", "left"), [([1, 2], 1, 9), ([3, 4], 1, 7), ([6, 6], 2, 4)])
def test_23_416_air_cover_thins_a_strike_of_ten(dice, lost, left):
    game = war_at_sea("japan", "usa")
    game.do("set_force_pool", power="japan", built={"aaf": 4})
    covered = {"power": "japan", "destroyers": 1, "support": {"cover": 3, "search": 1}}
    carriers = {"power": "usa", "ships": [{"kind": "cvb"}] * 3, "cruisers": 6}
    game.until("axis").do("begin_sea_battle", axis=covered, allies=carriers)
    step(game, "search_in_battle", rolls=[1, 1])
    assert (
        game.refused(**next_forms(game)[0].fixed, target="axis1", squadrons={"usa": 11}).code == "strike-size"
    )
    step(game, "launch_air_strike")
    flown = step(game, "fly_air_strike", rolls=[2, 3, *dice, 1, 1])  # the strike's 5 is 1/1
    assert flown.lines[0] == f"{left} of 10 squadrons through, {lost} shot down; Japan loses 1"
    assert battle(game).sides["axis"].support.cover == 2


def test_23_143_nine_lost_aas_are_three_aaf_and_remnants_add_up_over_a_turn():
    game = war_at_sea()
    game.do("set_force_pool", power="britain", built={"aaf": 5})
    built = []
    for lost in (1, 1, 7):
        denmark_strait(game)
        edit = RecordEdit(("battles", battle(game).id, "sides", "allies", "lost"), {"aas": lost})
        game.state = game.engine.evolve(game.state, RecordChanged("sea-battles", (edit,)))
        game.do("call_off_sea_battle", battle=battle(game).id, override="A test")
        built.append(pool(game, "britain", "aaf")[0])
    assert built == [5, 4, 2]


def test_an_aas_lost_over_land_and_one_lost_at_sea_make_an_aaf():
    game = war_at_sea()
    game.do("set_force_pool", power="britain", built={"aaf": 5})
    denmark_strait(game)
    counterair = {
        "aaf": 0,
        "enemy_aaf": 1,
        "attackers": {"nas": 3},
        "front": "western",
        "rolls": [1, 2, 1, 1],
    }
    ruling = game.do("make_air_attack", power="germany", against="britain", **counterair)
    assert ruling.lines[0].endswith("Britain loses 1 AAS")
    assert pool(game, "britain", "aaf")[0] == 5
    edit = RecordEdit(("battles", battle(game).id, "sides", "allies", "lost"), {"aas": 1})
    game.state = game.engine.evolve(game.state, RecordChanged("sea-battles", (edit,)))
    game.do("call_off_sea_battle", battle=battle(game).id, override="A test")
    assert pool(game, "britain", "aaf")[0] == 4


def test_submarines_attack_after_the_guns_and_a_lost_one_returns_to_its_pool():
    game = denmark_strait(submarines=2)
    step(game, "fire_volley", rolls=[1] * 6)
    step(game, "fire_volley", rolls=[1, 1])
    # Only capital ships, so no die picks the kind. A DRM of 3 against 2, then -1 for the first attack.
    first = step(game, "attack_in_battle_by_submarine", targets=["allies2-1"], rolls=[3, 3])
    assert first.lines[0] == "Wales has 2 hits"
    assert step(game, "attack_in_battle_by_submarine", rolls=[1, 1]).lines[0] == "The submarine is eliminated"
    step(game, "end_battle_round", withdrawn=["axis"])
    assert pool(game, "germany", "submarine") == (0, 2)


def test_reinforcements_join_between_rounds_and_lesser_hits_leave_a_task_force_with_the_turn():
    game = war_at_sea()
    roster = {"ships": [ship("Nelson", "capital-4")], "cruisers": 3}
    game.do("set_task_force", faction=WEST, power="britain", number=1, roster=roster)
    denmark_strait(game)
    joining = {"battle": "battle-1", "force": {"power": "britain", "task_forces": ["britain-1"]}}
    assert game.refused("reinforce_sea_battle", **joining).code == "step-taken"
    step(game, "fire_volley", rolls=[1] * 6)
    step(game, "fire_volley", rolls=[1, 1])
    game.do("reinforce_sea_battle", **joining)
    step(game, "end_battle_round", withdrawn=[])
    step(game, "form_combat_groups", numbers={"britain-1": 2})
    step(game, "search_in_battle", rolls=[6, 6, 6])
    step(game, "fire_volley", rolls=[1] * 6)
    step(game, "fire_volley", rolls=[1, 1])
    step(game, "engage_combat_group")
    step(game, "fire_volley", rolls=[3, 4, 1, 1])
    step(game, "fire_volley", rolls=[6, 5, 1, 1])
    step(game, "end_battle_round", withdrawn=["axis"])
    assert (
        str(game.read(Rosters, WEST).forces["britain-1"]) == "Nelson (4-factor battleship, 1 hit), 2 cruisers"
    )
    assert game.read(Markers).placed["britain-1"].words.endswith("2 cruisers")
    game.until("allies")
    assert game.read(Rosters, WEST).forces["britain-1"].ships[0].hits == 0


def test_a_file_whose_battle_does_not_fit_together_is_refused():
    game = denmark_strait()
    broken = RecordChanged(
        "sea-battles", (RecordEdit(("battles", "battle-1", "groups", "axis1"), removed=True),)
    )
    with pytest.raises(Refused, match="do not fit together"):
        game.engine.check(game.state, broken)


def offered_in_battle(game):
    sheet = game.sheet("naval-battles", *FACTIONS)
    return [
        form
        for each in sheet.sections
        for form in (*each.forms, *(f for row in each.rows for f in row.forms))
    ]


@pytest.mark.parametrize("seed", range(6))
def test_any_battle_fought_from_its_forms_at_random_comes_to_an_end(seed):
    rng = random.Random(seed)
    game = (
        midway,
        lambda: denmark_strait(submarines=2, search=2, army=5, cover=2),
        lambda: graf_spee(6, 6, 3, 2),
    )[seed % 3]()
    for _ in range(400):
        if not (steps := next_forms(game)):
            break
        form = rng.choice(steps if rng.random() < 0.8 else offered_in_battle(game))
        order = filled(rng, form, wild=0.1) if rng.random() < 0.6 else usual(form.fields) | form.fixed
        order |= {"override": "At random"} if order["type"] != "call_off_sea_battle" else {}
        to_json(tried(game, order | {"preview": True}))
        if not isinstance(outcome := tried(game, order), Refusal):
            state = game.state
            for event in outcome.events:
                game.engine.check(state, event)
                state = game.engine.evolve(state, event)
            game.enter(order)
    assert battle(game).stage == "over"
