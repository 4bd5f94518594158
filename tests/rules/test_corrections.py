"""Fixing the past. In 1941 Germany has 31 IPCs and produces 31; the Soviet Union has 30 and produces 30.

Ukraine and Karelia are worth 2 each, and Karelia holds a victory city. The first turn's id is t0.
"""

import pytest

from tests.rules.correcting import LoggedGame, adjustment, capture, differences, purchase, summary

UKRAINE = {"turn": "t0", "enter": capture("ukraine")}


def two_turns_on(**options):
    game = LoggedGame(**options)
    game.pass_until("japan")
    return game


def soviets_spend_everything():
    """They collect 30 in round 1, and spend all 60 in round 2."""
    game = LoggedGame()
    game.pass_until("ussr")
    game.pass_until("ussr")
    game.do("purchase", units={"infantry": 20})
    return game


def test_a_backdated_capture_moves_the_marker_and_the_income_collected_since():
    game = two_turns_on()
    ruling = game.do("correct", turn="t0", enter=capture("karelia"), reason="Never marked")
    assert differences(ruling) == {"germany": (2, 2, 0, 2, 1), "ussr": (-2, -2, 0, -2, -1)}
    assert (game.holder("karelia"), game.ipcs("germany"), game.ipcs("ussr")) == ("germany", 64, 58)
    assert game.ledger("ussr") == [("start", 30), ("income", 30), ("correction", -2)]
    assert ruling.lines == (
        "Backdated to round 1: Germany captures Karelia S.S.R.",
        "Reason: Never marked",
        "Germany: treasury +2, collected +2, income +2, victory cities +1",
        "Soviet Union: treasury \u22122, collected \u22122, income \u22122, victory cities \u22121",
        "Karelia S.S.R. is held by Germany",
    )


def test_a_backdated_capture_earns_the_objective_that_it_completes():
    ruling = two_turns_on(national_objectives=True).do("correct", turn="t0", enter=capture("karelia"))
    assert differences(ruling)["germany"] == (7, 2, 5, 2, 1)


def test_a_backdated_capital_is_plundered_and_what_it_bought_since_is_listed():
    game = LoggedGame()
    game.pass_until("ussr")
    game.do("purchase", units={"tank": 2})
    game.pass_until("japan")
    ruling = game.do("correct", turn="t0", enter=capture("russia"), overspent="waiver")
    assert (game.ipcs("germany"), game.ipcs("ussr")) == (31 + 30 + 31 + 6, 0)
    assert "Soviet Union buys 2 tanks. Soviet Union began this turn without" in summary(ruling).illegal[0]


def test_a_removed_capture_gives_the_marker_and_the_income_back():
    game = LoggedGame()
    wrong = game.enter("capture", territory="ukraine")
    game.pass_until("japan")
    ruling = game.do("correct", entry=wrong)
    assert ruling.lines[0] == "Removed from round 1: Germany captures Ukraine"
    assert (game.holder("ukraine"), game.ipcs("germany"), game.ipcs("ussr")) == ("ussr", 62, 60)
    assert game.refused("correct", entry=wrong).code == "not-correctable"


def test_a_capture_is_changed_to_another_territory():
    game = LoggedGame()
    wrong = game.enter("capture", territory="ukraine")
    game.pass_until("japan")
    ruling = game.do("correct", entry=wrong, enter=capture("belorussia"))
    assert ruling.lines[:2] == (
        "Changed in round 1: Germany captures Belorussia",
        "In place of: Germany captures Ukraine",
    )
    assert (game.holder("ukraine"), game.holder("belorussia")) == ("ussr", "germany")
    assert (game.ipcs("germany"), game.ipcs("ussr")) == (63, 59)


def test_a_capture_marked_a_round_late_is_moved_to_its_turn():
    game = LoggedGame()
    game.pass_until("germany")
    late = game.enter("capture", territory="ukraine")
    ruling = game.do("correct", entry=late, turn="t0")
    assert differences(ruling) == {"germany": (2, 2, 0, 0, 0), "ussr": (-2, -2, 0, 0, 0)}
    assert (game.view.phase, game.view.this_turn.captured) == ("purchase", [])


def test_china_captures_in_the_past_on_the_american_turn():
    game = LoggedGame(position={"turn": "usa"})
    game.pass_until("uk")
    ruling = game.do("correct", turn="t0", enter=capture("manchuria", power="china"))
    assert game.holder("manchuria") == "china"
    assert differences(ruling) == {"japan": (-3, -3, 0, -3, 0)}


def test_a_purchase_is_backdated_changed_and_removed():
    game = two_turns_on()
    bought = game.enter("correct", turn="t0", enter=purchase(infantry=4))
    assert (game.ipcs("germany"), game.unplaced("germany")) == (62 - 12, {})
    game.do("correct", entry=bought, enter=purchase(tank=4))
    assert game.ipcs("germany") == 62 - 20
    game.do("correct", entry=bought)
    assert game.ipcs("germany") == 62


def test_changing_this_turns_purchase_changes_what_waits_to_be_placed():
    game = LoggedGame()
    bought = game.enter("purchase", units={"infantry": 3, "tank": 1})
    game.capture("ukraine")
    game.do("correct", entry=bought, enter=purchase(infantry=1, fighter=1))
    assert game.unplaced("germany") == game.view.this_turn.purchased == {"infantry": 1, "fighter": 1}
    assert (game.ipcs("germany"), game.view.this_turn.captured) == (31 - 13, ["ukraine"])


def test_a_factory_stays_built_when_the_rest_of_its_purchase_is_changed():
    game = LoggedGame()
    bought = game.enter("purchase", units={"factory": 1, "infantry": 3})
    game.do("mobilize", placements={"france": {"factory": 1}, "germany": {"infantry": 3}})
    game.pass_until("japan")
    ruling = game.do("correct", entry=bought, enter=purchase(factory=1, infantry=2))
    assert game.state.territories["france"].factory
    assert game.ipcs("germany") == 62 - 21
    assert summary(ruling).illegal[0].endswith("Germany is short of 1 infantry to place.")


def test_a_backdated_purchase_follows_the_turns_research():
    game = LoggedGame(research=True)
    game.do("give_orders", power="germany", role="attacker", orders={})
    game.do("research", buy=1, rolls=[2])
    game.pass_until("japan")
    assert summary(game.do("correct", turn="t0", enter=purchase(tank=1))).illegal == ()


def test_an_adjustment_is_backdated_changed_and_removed():
    game = two_turns_on()
    paid = game.enter("correct", turn="t0", enter=adjustment("uk", 4))
    assert game.ipcs("uk") == 47
    game.do("correct", entry=paid, enter=adjustment("uk", -3))
    assert game.ipcs("uk") == 40
    game.do("correct", entry=paid)
    assert game.ipcs("uk") == 43


def test_the_bankers_change_of_a_marker_is_removed():
    game = LoggedGame()
    wrong = game.enter("adjust_territory", territory="ukraine", controller="germany", reason="Slip")
    game.pass_until("japan")
    game.do("correct", entry=wrong)
    assert (game.holder("ukraine"), game.treasuries) == ("ussr", two_turns_on().treasuries)


def test_a_marker_that_the_banker_has_since_put_right_raises_no_objection():
    game = two_turns_on()
    game.do("adjust_territory", territory="ukraine", controller="germany", reason="Never marked")
    ruling = game.do("correct", **UKRAINE)
    assert differences(ruling) == {"germany": (2, 2, 0, 0, 0), "ussr": (-2, -2, 0, 0, 0)}
    assert ruling.warnings == ()


def test_a_question_that_has_become_relevant_is_asked_once():
    game = LoggedGame(national_objectives=True)
    wrong = game.enter("capture", territory="archangel")
    game.pass_until("japan")
    (question,) = game.refused("correct", entry=wrong).questions
    assert (question.id, question.field) == ("3:ussr-archangel", "answers")
    assert question.text.startswith("Round 1, as Soviet Union ended its turn: Are there no UK")
    assert differences(game.preview("correct", entry=wrong, answers={question.id: False}))["ussr"][2] == 0
    ruling = game.do("correct", entry=wrong, answers={question.id: True})
    assert differences(ruling)["ussr"] == (7, 2, 5, 2, 0)
    assert f"{question.opposite} No" in ruling.lines
    again = game.do("correct", answers={question.id: False}, **UKRAINE)
    assert differences(again)["ussr"] == (-2, -2, 0, -2, 0)


def test_war_bonds_that_have_become_due_are_rolled_for():
    game = LoggedGame(research=True, position={"powers": {"ussr": {"technologies": ["war-bonds"]}}})
    wrong = game.enter("capture", territory="russia")
    game.pass_until("japan")
    (question,) = game.refused("correct", entry=wrong).questions
    game.do("correct", entry=wrong, rolls={question.id: 4})
    assert (game.ipcs("germany"), game.ipcs("ussr")) == (62, 30 + 30 + 4)
    game.do("correct", **UKRAINE)
    assert game.ipcs("ussr") == 62


def test_later_dice_stand_and_none_is_rolled():
    game = LoggedGame(research=True, position={"powers": {"ussr": {"technologies": ["war-bonds"]}}})
    game.pass_until("ussr")
    game.do("research", buy=2)
    while game.state.turn.breakthroughs:
        game.do("breakthrough", chart=1)
    game.do("raid", territory="germany", bombers=3, aa_gun=True)
    game.pass_until("japan")
    was, rolled = game.state, len(game.dice.faces)
    assert differences(game.do("correct", **UKRAINE))["ussr"] == (-2, -2, 0, -2, 0)
    assert game.state.powers["ussr"].research_tokens == was.powers["ussr"].research_tokens
    assert game.damage("germany") == was.territories["germany"].damage > 0
    assert len(game.dice.faces) == rolled


def test_a_later_capture_of_the_same_territory_is_listed_and_no_longer_counts():
    game = LoggedGame()
    game.pass_until("germany")
    game.capture("ukraine")
    assert summary(game.do("correct", **UKRAINE)).illegal == (
        "Round 2: Germany captures Ukraine. Ukraine is friendly: Germany holds it. It no longer counts.",
    )
    assert game.do("correct", turn="t0", enter=capture("karelia")).warnings == ()


def test_a_raid_on_what_was_already_friendly_is_void_and_so_are_its_repairs():
    game = LoggedGame()
    game.pass_until("italy")
    game.do("raid", territory="caucasus", bombers=1, rolls=[5])
    game.pass_until("ussr")
    game.do("purchase", repairs={"caucasus": 2})
    ruling = game.do("correct", turn="t0", enter=capture("caucasus"))
    assert (game.damage("caucasus"), game.ipcs("ussr")) == (0, 30 + 26)
    assert len(summary(ruling).illegal) == 2


def win_ukraine(game):
    game.attack("ukraine", {"tank": 1})
    game.fight([1], [6])
    assert game.holder("ukraine") == "germany"
    return game.version


def test_a_capture_won_on_the_battle_board_is_removed():
    game = LoggedGame()
    won = win_ukraine(game)
    game.pass_until("japan")
    assert game.do("correct", entry=won).lines[0] == "Removed from round 1: Germany captures Ukraine"
    assert (game.holder("ukraine"), game.treasuries) == ("ussr", two_turns_on().treasuries)


def test_a_battle_for_what_was_already_friendly_is_listed_once():
    game = LoggedGame()
    game.pass_until("germany")
    win_ukraine(game)
    assert summary(game.do("correct", **UKRAINE)).illegal == (
        "Round 2: Germany attacks Ukraine. Ukraine is friendly: Germany holds it.",
    )
    assert game.do("correct", entry=game.version).warnings == ()
    assert game.holder("ukraine") == "germany"


def test_an_open_battle_goes_on_after_a_correction():
    game = LoggedGame()
    game.pass_until("germany")
    game.attack("ukraine", {"tank": 1})
    game.do("correct", turn="t0", enter=capture("karelia"))
    game.fight([1], [6])
    assert game.production("germany") == 35


def test_overspending_is_put_to_the_table():
    refusal = soviets_spend_everything().refused("correct", **UKRAINE)
    (question,) = refusal.questions
    assert (refusal.code, question.choices) == ("needs-answer", ("debt", "waiver", "from-now-on"))
    assert "Soviet Union by 2 IPCs" in question.text


@pytest.mark.parametrize(
    ("way", "germany", "ussr"), [("debt", 93 + 4, -2), ("waiver", 93 + 4, 0), ("from-now-on", 93, 0)]
)
def test_overspending_is_settled_once_and_the_purchase_stands(way, germany, ussr):
    game = soviets_spend_everything()
    ruling = game.do("correct", overspent=way, **UKRAINE)
    assert (game.ipcs("germany"), game.ipcs("ussr"), game.holder("ukraine")) == (germany, ussr, "germany")
    assert game.unplaced("ussr") == {"infantry": 20}
    assert "That costs 60 IPCs; Soviet Union has 58" in summary(ruling).illegal[0]
    later = game.do("correct", turn=game.state.turn.id, enter=adjustment("uk", 1))
    assert (differences(later), later.warnings) == ({"uk": (1, 0, 0, 0, 0)}, ())
    game.pass_until("japan")
    assert game.ipcs("ussr") == ussr + 28


@pytest.mark.parametrize("way", ["debt", "waiver", "from-now-on"])
def test_removing_a_correction_takes_back_its_debt_or_waiver_too(way):
    game = soviets_spend_everything()
    before = game.state
    game.do("correct", entry=game.enter("correct", overspent=way, **UKRAINE))
    assert game.state == before


def test_a_second_shortfall_is_asked_about_on_its_own():
    game = soviets_spend_everything()
    game.do("correct", overspent="debt", **UKRAINE)
    belorussia = {"turn": "t0", "enter": capture("belorussia")}
    assert "Soviet Union by 1 IPC." in game.refused("correct", **belorussia).message
    game.do("correct", overspent="waiver", **belorussia)
    assert game.ipcs("ussr") == -2


def test_from_now_on_is_not_offered_where_no_marker_moves():
    game, dear = two_turns_on(), {"turn": "t0", "enter": purchase(battleship=2)}
    assert game.refused("correct", **dear).questions[0].choices == ("debt", "waiver")
    assert game.refused("correct", overspent="from-now-on", **dear).code == "no-change"
    game.do("correct", overspent="waiver", **dear)
    assert game.ipcs("germany") == 31


def test_a_choice_that_is_not_needed_is_not_recorded():
    assert summary(two_turns_on().do("correct", overspent="waiver", **UKRAINE)).overspent is None


def test_a_removed_violation_makes_the_territory_neutral_and_refunds_the_fee():
    game = LoggedGame("classic")
    wrong = game.enter("capture", territory="turkey")
    game.pass_until("uk")
    assert differences(game.do("correct", entry=wrong)) == {"ussr": (3, 0, 0, 0, 0)}
    assert game.holder("turkey") is None


def test_a_backdated_capture_wins_the_game_and_its_removal_withdraws_the_victory():
    game = LoggedGame(victory_cities=13)
    game.pass_until("usa")
    turn = game.state.turn.id
    game.pass_until("ussr")
    assert game.state.winner is None  # the Allies begin with 12 cities
    paris = game.enter("correct", turn=turn, enter=capture("france"))
    assert (game.state.winner.side, game.state.winner.round) == ("allies", 1)
    assert "The victory no longer stands" in game.do("correct", entry=paris).lines
    assert game.state.winner is None


def test_what_is_entered_must_have_been_legal_or_be_overridden():
    game = LoggedGame(position={"turn": "usa"})
    game.pass_until("ussr")
    afar = {"turn": "t0", "enter": capture("libya", power="china")}
    refusal = game.refused("correct", **afar)
    assert (refusal.code, refusal.overridable, bool(refusal.rule)) == ("out-of-bounds", True, True)
    ruling = game.do("correct", override="House rule", **afar)
    assert "Overridden (House rule): The forces of China cannot enter Libya." in ruling.lines
    assert game.holder("libya") == "china"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({}, "malformed"),
        ({"turn": "t0"}, "malformed"),
        ({"enter": capture("ukraine")}, "malformed"),
        ({"turn": "t99", "enter": capture("ukraine")}, "no-such-turn"),
        ({"entry": 2}, "not-correctable"),
        ({"entry": 99}, "not-correctable"),
        ({"entry": 1, "turn": "t0"}, "no-change"),
        ({"entry": 1, "enter": capture("karelia")}, "no-change"),
        ({"turn": "t0", "enter": capture("poland"), "override": "Please"}, "friendly"),
        ({"turn": "t0", "enter": capture("atlantis")}, "unknown-territory"),
        ({"turn": "t0", "enter": purchase(dragon=1)}, "unknown-unit"),
        ({"turn": "t0", "enter": {"type": "purchase", "repairs": {"germany": 1}}}, "not-damaged"),
        ({"turn": "t0", "enter": {"type": "purchase", "repairs": {"atlantis": 1}}}, "unknown-territory"),
        ({"turn": "t0", "enter": adjustment("china", 1)}, "no-treasury"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(change, code):
    game = LoggedGame()
    game.capture("karelia")
    game.pass_until("japan")
    assert game.refused("correct", **change).code == code
