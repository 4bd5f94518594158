"""A World at War through the service."""

import pytest
from jsonschema import Draft202012Validator

from games.tables.exports.verify import verify
from games.tables.models import Game
from tests.api.client import API, Phone, answer, call, import_game, new_game, on_laptop, problem
from tests.api.routes import GAME_ROUTES
from tests.awaw.at_table import end_turn, finish, new_campaign, seated
from tests.awaw.campaigning import TEST_POWERS

pytestmark = pytest.mark.django_db

OIL = {"power": "germany", "brps": 7, "reason": "Oil"}


def brps(phone, power="germany"):
    return next(each["brps"] for each in phone.state["powers"] if each["id"] == power)


def test_the_factions_are_the_seats_and_hosting_gives_none():
    host = new_campaign()
    game = host.get()
    assert [(seat["name"], seat["powers"]) for seat in game["seats"]] == [
        ("European Axis", ["germany", "italy"]),
        ("Japan", ["japan"]),
        ("Western Allies", ["britain", "france", "usa", "china"]),
        ("Russia", ["russia"]),
    ]
    assert (game["seat"], game["state"]["upcoming"]) == (None, "Fall 1939, Research phase")
    assert host.refused("enter_brps", **OIL)["code"] == "no-seat"


def test_any_player_keeps_the_public_books_and_their_own_side_undoes_them():
    table = seated()
    assert table.russia.act("enter_brps", preview=True, **OIL)["lines"] == ["Germany spends 7 BRPs: Oil"]
    table.russia.act("enter_brps", **OIL)
    line = table.host.get("ledger/?power=germany")["results"][0]
    assert (line["when"], line["brps"], line["balance"]) == ("Fall 1939, Set-up", -7, 143)
    assert b"Germany,manual,Oil,39.11,-7,143" in table.host.call("GET", "ledger/csv/").content
    assert table.japan.refused("undo")["code"] == "needs-consent"
    table.west.act("undo")
    assert brps(table.host) == 150


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"powers": {"germany": {"brps": 1}, "italy": {"brps": 1, "base": 1}}}, "Missing field `base`"),
        ({"powers": TEST_POWERS, "opens_with": "year-start"}, "dated the spring"),
        ({"powers": TEST_POWERS, "research": True}, "Unknown field `research`"),
    ],
)
def test_bad_options_are_named(options, said):
    sent = {"scenario": "a-world-at-war", "options": options}
    assert said in problem(call("POST", API + "games/", sent), 400)["detail"]


def test_every_route_answers_as_the_schema_says_or_refuses_clearly():
    table, schema, refused = seated(), answer(call("GET", "/api/schema/")), set()
    table.axis.act("enter_brps", **OIL)
    table.axis.put("clock/", {})
    for route in GAME_ROUTES:
        if route.method == "DELETE" and route.template.endswith("{id}/"):
            continue
        response = call(route.method, route.path(table.host.id, sheet="ledger"), {}, table.axis.token)
        if response.status_code >= 400 and problem(response)["code"] == "other-game-only":
            refused.add(route.template.split("/")[5])
        elif response.status_code == 200 and "json" in response["Content-Type"]:
            described = schema["paths"][route.template][route.method.lower()]["responses"]["200"]
            kind = described["content"]["application/json"]["schema"]
            Draft202012Validator(kind | {"components": schema["components"]}).validate(response.json())
    assert refused >= {"battles", "chart", "combat", "luck", "moves", "past", "reference", "replay", "units"}
    assert problem(new_game().call("GET", "reminders/"), 422)["code"] == "other-game-only"
    assert problem(table.axis.call("GET", "sheets/nothing/"), 404)["code"] == "no-such-sheet"
    assert problem(table.axis.send("end_turn"), 400)["code"] == "malformed"


def test_the_laptop_lists_it():
    new_campaign()
    (listed,) = answer(call("GET", API + "laptop/games/", headers=on_laptop()))["results"]
    assert (listed["scenario"], listed["round"], listed["turn"]) == ("a-world-at-war", 1, "setup")


def from_template(template, **changes):
    sent = {
        "scenario": "a-world-at-war",
        "options": template["options"] | changes,
        "orders": template["orders"],
    }
    return call("POST", API + "games/", sent)


def test_a_template_holds_the_set_up_alone_and_starts_a_game_at_any_date():
    table = seated()
    table.axis.act("enter_brps", turn_id="t0", **OIL)
    table.axis.act("enter_brps", **OIL | {"brps": 50})
    table.axis.act("undo")
    end_turn(table)
    table.axis.act("enter_brps", **OIL)
    template = table.host.get("template/")
    assert template["orders"] == [{"type": "enter_brps", **OIL}]
    later = Phone(answer(from_template(template, date={"season": "summer", "year": 1942}), 201))
    assert (brps(later), later.state["upcoming"]) == (143, "Summer 1942, Research phase")


def test_a_template_that_no_longer_fits_makes_no_game():
    template = {"options": {"powers": TEST_POWERS}, "orders": [{"type": "enter_brps", **OIL}]}
    others = {power: TEST_POWERS[power] for power in ("japan", "usa")}
    assert problem(from_template(template, powers=others))["detail"].startswith("Entry 1 of the template: ")
    assert (
        "ends with the set-up"
        in problem(from_template(template | {"orders": [{"type": "next_turn", "override": "Go"}]}))["detail"]
    )
    assert not Game.objects.exists()


def test_a_template_carries_real_dice_but_never_a_roll_of_the_service():
    roll = {"type": "roll_winter", "zone": "russia", "override": "Rolled before we began"}
    table = seated(date={"season": "winter", "year": 1941})
    table.axis.act(**roll)
    template = table.host.get("template/")
    assert template["orders"] == []
    assert "no roll" in problem(from_template(template | {"orders": [roll]}))["detail"]
    game = Phone(answer(from_template(template | {"orders": [roll | {"rolls": [4]}]}), 201))
    assert import_game(game.get("export/")).state == game.state


def test_an_export_comes_back_as_it_was():
    table = seated()
    table.axis.put("clock/", {})
    end_turn(table)
    table.axis.act("enter_brps", **OIL)
    table.axis.post("notes/", {"text": "Pizza"}, 201)
    copy = import_game(table.axis.get("export/"))
    assert (copy.state, copy.get("ledger/")["results"]) == (
        table.host.state,
        table.host.get("ledger/")["results"],
    )


@pytest.mark.parametrize(
    ("event", "said"),
    [
        ({"type": "record_changed", "record": "nothing", "edits": []}, "no record 'nothing'"),
        (
            {"type": "record_changed", "record": "standings", "edits": [{"path": ["wars"], "value": 3}]},
            "broken",
        ),
        ({"type": "whispered", "text": "Psst"}, "belongs to a faction"),
        (
            {
                "type": "play_moved",
                "now": {"id": "t1", "date": {"season": "fall", "year": 1939}, "part": "axis"},
            },
            "cannot go",
        ),
    ],
)
def test_a_spoilt_export_is_refused(event, said):
    export = new_campaign().get("export/")
    export["entries"][0]["events"].append(event)
    assert said in problem(call("POST", API + "games/import/", export), 400)["detail"]


def test_a_finished_games_dice_verify():
    table = seated()
    end_turn(table)
    end_turn(table)
    (roll, *_) = table.axis.get("sheets/weather/")["forms"]
    table.axis.post("actions/", roll["fixed"])
    finish(table)
    found = verify(table.host.get("export/"))
    assert (found.faults, found.complete, found.seeds[0].dice > 0) == ([], True, True)
