"""A game entered mid-war posts nothing that its set-up already reflects."""

import pytest

from games.awaw.chapters.forces.yards import capacity
from games.awaw.chapters.research.countries import bar
from games.awaw.chapters.research.dps import open_targets
from games.awaw.chapters.strategic_warfare.reserves import FIFTHS, reserve
from tests.awaw.campaigning import TEST_POWERS, Game, figures
from tests.awaw.filling import offered

POWERS = {power: opening for power, opening in TEST_POWERS.items() if power != "france"}


def under_way(date="summer 1942", opens_with="research"):
    game = Game(date, only=POWERS, opens_with=opens_with)
    for power, enemy in (("germany", "russia"), ("germany", "usa"), ("japan", "usa"), ("japan", "britain")):
        game.do("set_state_of_war", power=power, enemy=enemy, since={"season": "winter", "year": 1941})
    return game


@pytest.mark.parametrize("opens_with", ["research", "axis", "allies"])
def test_no_brps_move_by_themselves_before_the_next_year_starts(opens_with):
    game = under_way(opens_with=opens_with)
    game.do("set_area", name="Ukraine", holder="germany")
    game.do("eliminate_center", center="kharkov")
    game.until("year-start")
    assert {power: game.brps(power) for power in POWERS} == {p: its["brps"] for p, its in POWERS.items()}


def test_an_opening_year_start_takes_oil_and_counts_no_interest_in_russia():
    game = under_way("spring 1943", "year-start").until("year-start")
    found = figures(game.do("calculate_year_start"))
    assert found["total:germany"] == 150  # Without conquests its base cannot grow (35.33A).
    assert reserve(game.seen_by(), "european-axis").fifths == 10 * FIFTHS - 2  # Italy grows by 10.


def test_a_dominion_that_has_fallen_is_not_taken_from_the_base_again():
    game = under_way("spring 1943", "year-start")
    before = figures(under_way("spring 1943", "year-start").until("year-start").do("calculate_year_start"))
    game.do("set_area", name="Australia", holder="japan")
    found = figures(game.until("year-start").do("calculate_year_start"))
    assert found["total:britain"] == before["total:britain"]
    assert found["total:japan"] == before["total:japan"] + 10


def test_russia_keeps_the_oil_that_the_set_up_gave_it():
    game = under_way()
    game.do("set_oil_center", center="maikop", holder="european-axis")
    game.do("set_oil_reserve", reserve="russia", counters=2, tracked=False)
    held = reserve(game.until("allies").seen_by(), "russia")
    assert (held.tracked, held.fifths) == (True, 2 * FIFTHS)


def test_a_european_game_without_france_begins_after_its_fall():
    game = under_way()
    assert "lorient" in {form.fixed["yard"] for form in offered(game, "european-axis")["set_shipyard"]}
    game.do("set_shipyard", yard="lorient", holder="germany", rate=1)
    game.until("axis").do("dock_damaged_ship", yard="lorient", hull="ship-3")
    game.do("begin_ship_repair", ship="ship-1")
    assert capacity(game.seen_by(), "lorient") == 2
    assert reserve(game.until("allies").seen_by(), "europe").tracked


def test_the_set_up_asks_how_far_each_power_has_mobilized():
    def asked(game):
        forms = (reminder.form for reminder in game.engine.reminders(game.state, []) if reminder.due)
        return [
            form.fixed["mobilizer"] for form in forms if form and form.fixed["type"] == "set_mobilizations"
        ]

    game = under_way()
    assert asked(game) == ["japan", "russia", "usa-europe", "usa-pacific"]
    game.do("set_mobilizations", mobilizer="russia", begun=5)
    assert asked(game) == ["japan", "usa-europe", "usa-pacific"]
    assert asked(Game("fall 1939")) == []


def test_without_france_dps_go_to_vichy():
    game = under_way("spring 1943", "year-start")
    targets = open_targets(game.seen_by(), "european-axis")
    assert ("vichy-france" in targets, "france" in targets) == (True, False)
    assert (
        bar(game.seen_by("european-axis"), "european-axis", "vichy-france")[1] == "49.423"
    )  # only for want of DPs


def test_a_set_ups_allotments_follow_its_figures_unless_they_were_set_by_hand():
    def allotted(power):
        standing = game.seen_by().standing(power)
        return standing.rps, standing.dps

    game = Game("spring 1942")
    assert allotted("germany") == (8 + 3, 3 + 1)  # of 150 BRPs: 41.21, 41.22, 49.12, 49.14
    game.do("set_power_figures", power="germany", year_start=300, rps=11, dps=4)  # as the form sends it
    assert allotted("germany") == (8 + 6, 3 + 3)
    game.do("set_power_figures", power="usa", rps=20)
    game.do("set_state_of_war", power="germany", enemy="usa")
    assert allotted("usa") == (20, 5 + 1)
