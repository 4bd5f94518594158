"""A result says what to take from each space. Anniversary's values: a destroyer costs 8, a transport 7."""

from tests.playing import Game, as_json

FATES = ("lost", "cargo_lost", "retreated", "submerged", "withdrew", "held_back", "remaining", "cargo_kept")


def assault(fleet, cargo, overland=None):
    game = Game()
    game.do(
        "begin_battle",
        sea={"attacker": fleet, "cargo": cargo, "defenders": {"uk": {"destroyer": 1}}},
        land={
            "territory": "baltic-states",
            "attacker": overland or {},
            "defenders": {"ussr": {"infantry": 1}},
        },
    )
    return game


def spaces(game):
    (report,) = (record.line for record in game.records if record.book == "battles")
    return as_json(report.spaces)


def toll(role, power, ipcs_lost=0, **fates):
    return {"role": role, "power": power, "ipcs_lost": ipcs_lost} | {fate: {} for fate in FATES} | fates


def test_a_fighter_lost_at_sea_is_not_taken_from_the_territory():
    game = assault({"fighter": 1, "cruiser": 1, "transport": 1}, [{"tank": 1}], {"fighter": 1, "infantry": 1})
    game.answer("roll", faces=[1, 6])
    game.answer("roll", faces=[1])
    game.answer("casualties", casualties=[{"power": "germany", "unit": "fighter", "count": 1}])
    game.answer("roll", faces=[6, 6, 1])
    game.answer("roll", faces=[1])
    ended = game.answer("casualties")

    sea, land = spaces(game)
    assert sea["powers"] == [
        toll("attacker", "germany", 10, lost={"fighter": 1}, remaining={"cruiser": 1, "transport": 1}),
        toll("defender", "uk", 8, lost={"destroyer": 1}),
    ]
    assert land["powers"] == [
        toll("attacker", "germany", 3, lost={"infantry": 1}, remaining={"fighter": 1, "tank": 1}),
        toll("defender", "ussr", 3, lost={"infantry": 1}),
    ]
    assert [(s["stage"], s["rounds"], s["captured"]) for s in (sea, land)] == [
        ("sea", 1, False),
        ("land", 1, True),
    ]
    assert {
        "Sea Zone 5 off Baltic States: Germany loses 1 fighter",
        "Baltic States: Germany loses 1 infantry",
    } <= set(ended.lines)


def test_an_assault_lost_at_sea_never_reaches_the_territory():
    game = assault({"destroyer": 1, "transport": 1}, [{"infantry": 1, "tank": 1}])
    game.answer("roll", faces=[6])
    game.answer("roll", faces=[2])
    game.answer("press")
    game.answer("roll", faces=[2])

    sea, land = spaces(game)
    sunk = {"lost": {"destroyer": 1, "transport": 1}, "cargo_lost": {"infantry": 1, "tank": 1}}
    assert sea["powers"][0] == toll("attacker", "germany", 8 + 7 + 3 + 5, **sunk)
    assert (sea["result"], land["attacked"]) == ("defender-wins", False)
    assert land["powers"][1] == toll("defender", "ussr", remaining={"infantry": 1})


def test_a_fleet_retreats_with_its_cargo_and_the_overland_units_after_their_one_round():
    game = assault({"destroyer": 1, "transport": 1}, [{"tank": 1}], {"artillery": 2})
    game.answer("roll", faces=[6])
    game.answer("roll", faces=[6])
    game.answer("retreat")
    game.answer("roll", faces=[6, 6])
    game.answer("roll", faces=[2])
    ended = game.answer("retreat")

    sea, land = spaces(game)
    fleet = {"retreated": {"destroyer": 1, "transport": 1}, "cargo_kept": {"tank": 1}}
    assert sea["powers"][0] == toll("attacker", "germany", **fleet)
    guns = {"lost": {"artillery": 1}, "retreated": {"artillery": 1}}
    assert land["powers"][0] == toll("attacker", "germany", 4, **guns)
    assert "Baltic States: Germany loses 1 artillery; retreats with 1 artillery" in ended.lines
