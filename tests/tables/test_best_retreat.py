"""The best retreat at a table: as advice on the battle board, and as a standing order."""

import pytest
from django.db import connection

from games.analysis import asking
from games.tables import tasks
from tests.api.client import answer, call, new_game, problem
from tests.tables.test_combat import entries, job_of, resolve, statuses

pytestmark = pytest.mark.django_db(transaction=True)

BEST = {"retreat_when_best": True}


@pytest.fixture(autouse=True)
def no_wait_between_rounds(monkeypatch):
    monkeypatch.setattr(tasks, "SECONDS_BETWEEN_ROUNDS", 0)


def begin(phone, attacker, defender, territory="ukraine"):
    land = {"territory": territory, "attacker": attacker, "defenders": {"ussr": defender}}
    return phone.act("begin_battle", land=land)["state"]["battles"][-1]["site"]["id"]


def stand_off(phone, attacker=None, defender=None, territory="ukraine"):
    """A battle whose first round has had no hit."""
    battle = begin(phone, attacker or {"infantry": 1}, defender or {"infantry": 1}, territory)
    for _ in range(2):
        phone.act("answer_battle", battle=battle, answer={"type": "roll", "hits": [0]})
    return battle


def advice(phone, battle):
    return phone.call("GET", f"battles/{battle}/advice/")


def order(phone, battle, **orders):
    return phone.act("give_orders", role="attacker", battle=battle, orders=orders)


def choices(phone):
    actions = (entry["action"] or {} for entry in entries(phone))
    return [action["by_odds"] for action in actions if action.get("by_odds")]


def test_the_advice_counts_the_territorys_income():
    phone = new_game(national_objectives=False)
    battle = stand_off(phone)
    before = phone.get()
    # Of 36 results, 4 win an infantry and the Ukraine's 2 IPCs, and 10 lose an infantry.
    expected = {"best": "retreat", "press": pytest.approx(-10 / 36), "retreat": 0, "territory_value": 2}
    assert answer(advice(phone.spectator(), battle)) == expected
    assert phone.get() == before


def test_an_objective_that_it_completes_and_a_capitals_treasury_count_too():
    phone = new_game(national_objectives=True)
    karelia = answer(advice(phone, stand_off(phone, territory="karelia")))
    assert (karelia["best"], karelia["territory_value"]) == ("press", 2 + 5)
    assert karelia["press"] == pytest.approx((4 * (3 + 7) - 10 * 3) / 16)
    treasury = phone.state["powers"]["ussr"]["ipcs"]
    assert answer(advice(phone, stand_off(phone, territory="russia")))["territory_value"] == 6 + treasury


def test_a_named_counter_attack_changes_the_advice():
    phone = new_game(national_objectives=True)
    battle = stand_off(phone, territory="karelia")
    order(phone, battle, counter_attack={"tank": 1})
    assert entries(phone)[-1]["lines"][-1] == "It expects a counter-attack by 1 tank"
    lost_again = (2 * (3 + 7) - 5 + (3 - 5)) / 4
    found = answer(advice(phone, battle))
    assert (found["best"], found["press"]) == ("retreat", pytest.approx((4 * (10 - lost_again) - 30) / 36))


def test_heavy_advice_is_a_job_with_the_same_answer(monkeypatch):
    phone = new_game()
    battle = stand_off(phone)
    phone.act("give_orders", role="defender", battle=battle, orders={"ask_casualties": True})
    light = answer(advice(phone, battle))
    monkeypatch.setattr(asking, "LIGHT_MILLISECONDS", 0)
    job = advice(phone, battle)
    assert job.status_code == 202
    assert answer(call("GET", job["Location"]))["result"] == light


def test_advice_is_refused_away_from_the_choice_and_with_odds_off():
    phone = new_game()
    assert problem(advice(phone, begin(phone, {"tank": 1}, {"tank": 1})), 422)["code"] == "no-choice"
    assert problem(advice(phone, "b99"), 404)["code"] == "no-such-battle"
    phone = new_game(odds=False)
    battle = stand_off(phone)
    assert problem(advice(phone, battle), 403)["code"] == "odds-off"
    orders = {"type": "give_orders", "role": "attacker", "battle": battle, "orders": BEST}
    assert problem(phone.call("POST", "actions/", orders), 422)["code"] == "odds-off"


@pytest.mark.parametrize(
    "change",
    [
        {"orders": {"counter_attack": {"dragon": 1}}},
        {"orders": {"counter_attack": {"cruiser": 1}}},
        {"orders": {"counter_attack": {"aa-gun": 1}}},
        {"orders": {"retreat_below_chance": 30}},
        {"role": "defender"},
        {"battle": None, "power": "germany"},
    ],
)
def test_orders_that_cannot_be_weighed_are_refused(change):
    phone = new_game()
    orders = {"role": "attacker", "battle": stand_off(phone), "orders": {"counter_attack": {"tank": 1}}}
    assert problem(phone.call("POST", "actions/", {"type": "give_orders"} | orders | change))["status"] in (
        400,
        422,
    )


def test_the_standing_order_retreats_from_a_bad_battle_and_presses_a_good_one(monkeypatch):
    phone = new_game()
    stand_off(phone, {"infantry": 2}, {"infantry": 9})
    stand_off(phone, {"tank": 30}, {"infantry": 2}, "east-poland")
    phone.act("give_orders", role="attacker", power="germany", orders=BEST)
    ask, locked = asking.answer_if_light, []
    monkeypatch.setattr(
        asking, "answer_if_light", lambda q: locked.append(connection.in_atomic_block) or ask(q)
    )
    resolve(phone)
    assert statuses(phone) == ("done", ["done", "done"])
    assert [report["board"]["outcome"]["result"] for report in phone.get("combat/")["battles"]] == [
        "retreated",
        "attacker-wins",
    ]
    assert choices(phone)[:2] == ["retreat", "press"]
    assert set(locked) == {False}


def test_one_battle_can_be_fought_by_orders_given_with_it():
    phone = new_game()
    other, battle = stand_off(phone), stand_off(phone, {"infantry": 2}, {"infantry": 9}, "east-poland")
    orders = {"type": "give_orders", "role": "attacker", "battle": battle, "orders": BEST}
    assert (
        problem(phone.call("POST", "combat/", {"only": "b99", "orders": [orders]}), 422)["code"]
        == "nothing-declared"
    )
    assert not phone.state["battles"][1]["orders"]
    resolve(phone, only=battle, orders=[orders])
    assert statuses(phone) == ("done", ["done"])
    assert [each["site"]["id"] for each in phone.state["battles"]] == [other]
    assert "The odds say to retreat" in entries(phone)[-1]["lines"]


def test_where_the_odds_cannot_choose_the_player_is_asked_and_told_why(monkeypatch):
    phone = new_game()
    battle = stand_off(phone)
    order(phone, battle, **BEST)
    monkeypatch.setattr(asking, "LIGHT_MILLISECONDS", 0)
    resolve(phone)
    (item,) = job_of(phone)["result"]
    assert (item["status"], "take too long" in item["refusal"]) == ("paused", True)
    phone.act("answer_battle", battle=battle, answer={"type": "retreat"})
    assert job_of(phone)["result"] == [item | {"status": "done", "prompt_id": None, "refusal": None}]


def test_a_choice_weighed_before_the_orders_changed_is_not_entered(monkeypatch):
    phone = new_game()
    battle = stand_off(phone, {"infantry": 2}, {"infantry": 9})
    order(phone, battle, **BEST)
    ask = asking.answer_if_light

    def meanwhile(question):
        order(phone, battle, ask_retreat=True)
        return ask(question)

    monkeypatch.setattr(asking, "answer_if_light", meanwhile)
    resolve(phone)
    assert (statuses(phone), choices(phone)) == (("running", ["paused"]), [])


def test_the_choice_is_entered_only_where_the_orders_leave_it_to_the_odds():
    phone = new_game()
    battle = stand_off(phone)

    def code(**fields):
        return problem(
            phone.call("POST", "actions/", {"type": "fight_round", "battle": battle, **fields}), 422
        )["code"]

    assert code(by_odds="retreat") == "not-left-to-the-odds"
    order(phone, battle, retreat_below_chance=0.5)
    assert code() == "left-to-the-odds"
    order(phone, battle, retreat_below_chance=0.1, retreat_after_round=1)
    phone.act("fight_round", battle=battle)
    assert not phone.state["battles"]
