"""Task forces and codebreaking cards, and every form of the combat and naval sheets."""

from collections import Counter
from itertools import product

import pytest

from games.awaw.chapters import combat, naval
from games.awaw.chapters.naval.cards import POOLS, CardHands, pearl_harbor_cards
from games.awaw.chapters.naval.codebreaking import deal
from games.awaw.chapters.research.projects import Produced
from games.awaw.orders import Order
from games.awaw.play import Play
from games.awaw.powers import FACTIONS
from games.core.dice import NoDice
from games.core.refusal import Refusal
from tests.awaw.campaigning import Game, figures
from tests.awaw.test_economy_forms import answer

TF = {"faction": "japan", "power": "japan", "number": 1}
AKAGI = {"name": "Akagi", "kind": "cv"}


class Ones:
    """Dice that deal the first four cards of every pool."""

    def roll(self, count):
        return (1,) * count


def pacific_war(**options):
    game = Game("winter 1941", opens_with="axis", **options)
    game.do("set_state_of_war", power="japan", enemy="usa", declared=True)
    return game


def dealt():
    game = pacific_war().until("axis")
    game.dice = Ones()
    game.do("draw_codebreaking_cards")
    return game


def play(game, pool, card, use):
    return game.attempt("play_codebreaking_card", faction=POOLS[pool].faction, pool=pool, card=card, use=use)


def umpire(game):
    return Play(game.seen_by(), Order(), NoDice(), 99)


def known_to_others(game, rulings, faction):
    others = [other for other in FACTIONS if other != faction]
    log = [
        (r.lines, r.warnings, [event for event in r.events if event.secret_of != faction]) for r in rulings
    ]
    sheets = [game.sheet(chapter, *others) for chapter in ("task-forces", "codebreaking")]
    return log, sheets, game.engine.reminders(game.state, others), len(game.dice.faces)


def test_the_opening_pools():
    kinds = ("submarine", "asw", "tactical", "strategic", "wild", "blank")
    rows = ["".join(str(pool.cards.get(kind, "x")) for kind in kinds) for pool in POOLS.values()]
    assert rows == ["1x11x5", "x111x5", "1010x6", "111113"]


def test_a_deal_holds_each_card_as_often_as_it_should():
    hands = [deal(POOLS["american-magic"].cards, dice) for dice in product(range(1, 7), repeat=4)]
    assert {sum(hand.values()) for hand in hands} == {4}
    held = sum(map(Counter, hands), Counter())
    assert [held[kind] / len(hands) for kind in ("wild", "blank")] == pytest.approx([0.5, 1.5], abs=0.02)


def test_each_pool_is_drawn_once_a_turn_and_magic_only_at_war():
    game = Game(opens_with="axis").until("axis")
    assert game.do("draw_codebreaking_cards").lines == (
        "Codebreaking cards are drawn: Axis Ultra, British Ultra",
    )
    assert sum(game.read(CardHands, "european-axis").pools["axis-ultra"].hand.values()) == 4
    assert game.refused("draw_codebreaking_cards").code == "no-cards-due"
    game.until("axis", "winter 1939")
    assert play(game, "axis-ultra", "tactical", "search").code == "cards-not-drawn"


def test_different_secrets_look_the_same_to_others():
    views = []
    for card, roster in (("asw", {"destroyers": 10}), ("strategic", {"cruisers": 6, "ships": [AKAGI]})):
        game = pacific_war()
        rulings = [
            game.do("add_codebreaking_card", faction="japan", pool="japanese-magic", card=card),
            game.do("set_task_force", **TF, roster=roster),
            game.do("set_task_force", **TF | {"number": 2}, roster=roster | {"nas": 2}, override="Agreed"),
            game.until("axis").do("draw_codebreaking_cards"),
        ]
        views.append(known_to_others(game, rulings, "japan"))
    assert views[0] == views[1]


def test_the_others_are_told_that_a_task_force_was_overridden_but_not_how():
    game = Game()
    assert game.do("set_task_force", **TF, roster={"cruisers": 5}).warnings == ()
    ruling = game.do("set_task_force", **TF, roster={"cruisers": 2}, override="Two are enough")
    assert ruling.warnings == ("This secret entry has an override, which is disclosed when the game ends",)
    seen = str(known_to_others(game, [ruling], "japan"))
    assert "Two are enough" not in seen
    assert "task-force-size" not in seen


def test_a_card_gives_an_advantage_for_the_player_turn_until_it_is_countered():
    game = dealt()

    def modifier():
        return figures(game.do("attack_by_submarine", power="italy", enemy="france", rolls=[3, 3]))[
            "modifier"
        ]

    assert (
        play(game, "axis-ultra", "submarine", "submarine-attacks").lines[1] == "Axis Ultra has the advantage"
    )
    assert modifier() == 1
    assert play(game, "axis-ultra", "submarine", "submarine-warfare").code == "card-not-held"
    assert play(game, "british-ultra", "tactical", "raiders").code == "no-such-use"
    play(game, "british-ultra", "asw", "against-submarine-attacks")
    assert modifier() == 0


@pytest.mark.parametrize(("saved", "modifiers"), [(False, [-4, -3, -4]), (True, [-3, -4, -3])])
def test_a_card_for_raiders_serves_one_sw_box(saved, modifiers):
    # 48.61B, on the automatic -3 of 21.5342.
    game, hunt = dealt(), {"power": "germany", "enemy": "britain"}
    play(game, "axis-ultra", "strategic", "raiders")
    hunts = [{"ocean": "atlantic", "card_elsewhere": saved}, {"ocean": "indian"}, {"ocean": "atlantic"}]
    assert [figures(game.do("hunt_raiders", **hunt, **each))["modifier"] for each in hunts] == modifiers


def test_how_long_cards_last():
    game, chase = dealt(), {"power": "britain", "enemy": "italy", "distance": 5}
    play(game, "british-ultra", "strategic", "interceptions")
    play(game, "british-ultra", "asw", "against-submarine-warfare")
    play(game, "axis-ultra", "strategic", "raiders")
    assert figures(game.do("intercept_at_sea", **chase))["dice"] == 3
    assert figures(game.do("hunt_raiders", power="germany", enemy="britain"))["modifier"] == -4
    assert figures(game.until("allies").do("intercept_at_sea", **chase))["dice"] == 2
    assert [term.value for term in game.seen_by().terms("codebreaking", "germany:britain")] == [-1]
    assert game.until("year-start").seen_by().terms("codebreaking", "germany:britain") == []


def test_the_american_play_at_pearl_harbor_is_secret():
    lines = []
    for cards in (0, 1):
        game = dealt()
        entry = {"faction": "western-allies", "pool": "american-magic"}
        assert game.refused("play_magic_at_pearl_harbor", **entry, cards=2).code == "card-not-held"
        ruling = game.do("play_magic_at_pearl_harbor", **entry, cards=cards)
        lines.append((ruling.lines, game.state.records))
        assert pearl_harbor_cards(game.seen_by("western-allies"), "american-magic") == cards
    assert lines[0] == lines[1]


def test_a_card_is_added_for_each_production_result_within_the_limits():
    game, entry = pacific_war(), {"faction": "european-axis", "pool": "axis-ultra"}
    assert game.refused("add_codebreaking_card", **entry, card="asw").code == "card-not-allowed"
    assert (
        game.refused("add_codebreaking_card", **entry | {"faction": "japan"}, card="asw").code
        == "not-your-pool"
    )
    for _ in range(2):
        game.do("add_codebreaking_card", **entry, card="tactical")
    assert game.refused("add_codebreaking_card", **entry, card="tactical").code == "card-not-allowed"
    assert (
        game.until("axis").refused("add_codebreaking_card", **entry, card="submarine").code == "set-by-hand"
    )
    producing = umpire(game)
    producing.announce(Produced("germany", "ultra", 1))
    game.state = producing.state
    game.do("add_codebreaking_card", **entry, card="submarine")
    assert game.read(CardHands, "european-axis").pools["axis-ultra"].added == {"tactical": 2, "submarine": 1}


def test_a_task_force_is_revealed_by_degrees():
    game = Game()
    game.do("set_task_force", **TF, roster={"ships": [AKAGI], "cruisers": 3, "destroyers": 1, "nas": 3})
    assert "Akagi" not in str(game.sheet("task-forces", "western-allies"))
    found = "Japan TF 1 is revealed: ten factors or more, 1 fast carrier, fast, no cargo"
    assert game.do("reveal_task_force", **TF).lines == (found,)
    game.do("reveal_task_force", **TF, extent="contents")
    assert (
        game.sheet("task-forces").sections[0].rows[0].detail
        == "Fall 1939: Akagi (CV), 3 cruisers, 1 destroyer, 3 NAS"
    )
    game.do("disband_task_force", **TF)
    assert game.refused("reveal_task_force", **TF).code == "no-task-force"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"roster": {"destroyers": 9}}, "task-force-size"),
        ({"roster": {"cruisers": 13}, "standing": "at-sea"}, "task-force-size"),
        ({"roster": {"cruisers": 5, "ships": [AKAGI | {"hits": 2}]}}, "damaged-ships"),
        ({"roster": {"cves": 7, "cruisers": 1, "ships": [AKAGI]}}, "too-few-escorts"),
        ({"roster": {"cruisers": 5, "nas": 1}}, "too-many-nas"),
        ({"roster": {}}, "empty-task-force"),
        ({"roster": {"cruisers": 5}, "power": "china"}, "not-your-navy"),
        ({"roster": {"cruisers": 5}, "power": "russia", "faction": "russia", "number": 3}, "no-such-counter"),
    ],
)
def test_task_forces_that_are_refused(fields, code):
    assert Game().refused("set_task_force", **TF | fields).code == code


def filled(field):
    if field.kind == "group":
        return (
            {part.name: filled(part) for part in field.fields if filled(part) is not None}
            if field.required
            else None
        )
    return field.default if field.default is not None and field.name != "cruisers" else answer(field)


def test_every_action_can_be_entered_from_a_form():
    game, entered = pacific_war().until("axis"), set()
    game.do("set_state_of_war", power="germany", enemy="russia", declared=True, override="For its winter")
    game.do("set_task_force", **TF, roster={"cruisers": 5})
    for zone in ("russia", "siberia"):
        game.do("roll_winter", zone=zone)
    game.dice = Ones()
    chapters = [*combat.CHAPTERS, *naval.CHAPTERS]
    for _ in ("before the draw", "after it"):
        for chapter in chapters:
            sheet = game.sheet(chapter.id, *FACTIONS)
            parts = [sheet, *sheet.sections, *(row for section in sheet.sections for row in section.rows)]
            forms = [form for part in parts for form in part.forms]
            assert len({form.id for form in forms}) == len(forms)
            assert all(len(row.cells) == len(s.columns) for s in sheet.sections for row in s.rows)
            for form in forms:
                answers = {field.name: value for field in form.fields if (value := filled(field)) is not None}
                outcome = game.attempt(**form.fixed, **answers, preview=True, override="Trying the form")
                assert not isinstance(outcome, Refusal), form.title
                entered.add(form.fixed["type"])
        game.attempt("draw_codebreaking_cards")
    assert entered >= {action.__struct_config__.tag for chapter in chapters for action in chapter.actions}
