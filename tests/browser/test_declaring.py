"""The forces screen: counts, offers of what was seen, odds, and loads."""

import json

from playwright.sync_api import expect

from tests.browser.battles import add, group, look, pictured, region

PLACES = """() => {
    scrollTo(0, 0);
    return [...document.querySelectorAll("button:not(.unit-remove)")]
        .map(each => each.getBoundingClientRect()).map(({ x, y }) => [x, y]);
}"""


def count(phone, picker, unit):
    return group(phone, picker).get_by_label(f"{unit} count")


def places(phone):
    """Where every button is, but for a tile's minus, which comes with its first unit."""
    return phone.page.evaluate(PLACES)


def test_an_offer_waits_for_its_tap_and_the_odds_move_nothing(service, phone):
    game = service.new_game(position={"turn": "uk"})
    phone.sit(game, path="/battle?territory=libya")
    offer = phone.find("As set up: 2 infantry (Italy); 1 infantry, 1 artillery, 1 tank (Germany)")
    expect(offer).to_have_attribute("aria-pressed", "false")
    before = places(phone)
    phone.tap("From Egypt, as set up")
    expect(region(phone, "Odds")).to_have_text("Count the defenders")
    expect(phone.find("Begin battle")).to_be_disabled()
    phone.double_tap(offer)
    expect(phone.find("Nobody defends", "switch")).to_be_disabled()
    expect(region(phone, "Odds")).to_contain_text("% to capture", timeout=60_000)
    assert places(phone) == before
    look(phone, "declare-two-powers")
    phone.tap("Begin battle")
    pictured(region(phone, "Defender"), "2 infantry, Italy", "1 tank, Germany")
    pictured(region(phone, "Attacker"), "1 artillery", "1 tank", "1 fighter")


def test_survivors_are_offered_as_last_seen_and_a_count_is_typed(service, phone):
    game = service.new_game()
    land = {"territory": "ukraine", "attacker": {"tank": 1}, "defenders": {"ussr": {"infantry": 1}}}
    battle = game.act("begin_battle", land=land)["state"]["battles"][0]["site"]["id"]
    for face in (1, 6):
        game.act("answer_battle", battle=battle, answer={"type": "roll", "faces": [face]})
    game.pass_until("ussr")
    phone.sit(game, path="/battle?territory=ukraine")
    phone.tap("Last seen, round 1: 1 tank")
    add(phone, "Attacking units", {"infantry": 1})
    # The infantry hits 1 in 6 and the tank 1 in 2: (1/6 * 1/2) / (1 - 5/6 * 1/2).
    expect(region(phone, "Odds")).to_contain_text("14.3% to capture", timeout=60_000)

    phone.tap(group(phone, "Attacking units").get_by_role("button", name="How many infantry?"))
    typed = phone.find("Type a number", "spinbutton")
    typed.fill("1000")
    expect(phone.find("Set", exact=True)).to_be_disabled()
    typed.fill("52")
    look(phone, "count")
    typed.press("Enter")
    phone.tap(group(phone, "Attacking units").get_by_role("button", name="Add 5 infantry"))
    expect(count(phone, "Attacking units", "infantry")).to_have_text("57")


def test_a_stack_is_sent_to_one_battle_a_turn_and_an_undo_frees_it(service, phone):
    game = service.new_game()
    phone.sit(game, path="/battle?territory=baltic-states")
    phone.tap("From Poland")
    phone.tap("As set up: 3 infantry")
    phone.tap("Fight to the end")
    phone.tap("Attack East Poland", "link")
    expect(phone.find("From Bulgaria/Romania")).to_be_visible()
    expect(phone.find("From Poland")).to_have_count(0)
    game.act("undo")
    expect(phone.find("From Poland")).to_be_visible()


def test_a_purchase_offers_no_count_that_the_treasury_cannot_pay(service, phone):
    phone.sit(service.new_game())
    phone.tap("Add 5 tanks")
    expect(phone.find("Add 5 infantry")).to_be_disabled()
    phone.tap("How many infantry?")
    expect(phone.page.locator(".count-pad > button")).to_have_text(["1", "2", "None"])
    phone.tap("2", exact=True)
    expect(phone.find("Buy 7 units for 31")).to_be_visible()


def test_in_classic_a_tank_takes_a_transport_to_itself(service, phone):
    game = service.new_game("classic", position={"turn": "japan"})
    phone.sit(game, path="/battle?territory=hawaiian-islands")
    add(phone, "From transports", {"infantry": 3, "tank": 1})
    expect(phone.text("Takes 3 transports")).to_be_visible()
    phone.tap("Hawaii Sea Zone, as set up")
    expect(count(phone, "Attacking fleet", "transport")).to_have_text("3")
    phone.tap(group(phone, "Attacking fleet").get_by_role("button", name="Remove transport"))
    why = "2 transports cannot carry 3 infantry, 1 tank. A transport carries two infantry or one other"
    expect(phone.text(why)).to_be_visible()
    phone.tap(group(phone, "Troops to land").get_by_role("button", name="Remove infantry"))
    expect(count(phone, "Attacking fleet", "transport")).to_have_text("2")
    phone.tap("As set up: 1 infantry", exact=True)
    look(phone, "classic-assault")
    phone.tap("Begin battle")
    expect(region(phone, "Attacker")).to_be_visible()
    fleet = game.state["battles"][0]["site"]["engagement"]["sea"]["attacker"]
    assert (fleet["units"], fleet["cargo"]) == ({"transport": 2}, [{"tank": 1}, {"infantry": 2}])


def test_a_draft_from_the_form_of_three_steps_opens_whole(service, phone):
    game = service.new_game()
    phone.sit(game, path="/battle?territory=baltic-states")
    add(phone, "Attacking units", {"tank": 1})
    name = f"referee.draft.{game.id}.battle.baltic-states"
    kept = json.loads(phone.page.evaluate("name => localStorage.getItem(name)", name))
    battle = {
        **{"power": "germany", "kind": "amphibious", "territory": "baltic-states", "zone": "sz-5"},
        **{
            "seaBattleFirst": True,
            "overland": {"tank": 2},
            "seaborne": {},
            "bombard": {},
            "paratroopers": {},
        },
        "fleet": {"units": {"transport": 1, "cruiser": 1}, "loads": [{"artillery": 1}], "damaged": {}},
        "garrisons": {"ussr": {"infantry": 4}},
        "enemyFleets": {"uk": {"units": {"destroyer": 1}, "loads": [], "damaged": {}}},
        **{"tactics": {"sea": {}, "land": {}}, "rockets": {}},
    }
    earlier = json.dumps(kept | {"fields": {"battle": battle, "step": 2}})
    phone.page.evaluate("([name, draft]) => localStorage.setItem(name, draft)", [name, earlier])
    phone.page.reload()
    expect(count(phone, "Troops to land", "artillery")).to_have_text("1")
    expect(count(phone, "Defending fleet", "destroyer")).to_have_text("1")
    expect(count(phone, "Overland and by air", "tank")).to_have_text("2")
    expect(count(phone, "Defending units", "infantry")).to_have_text("4")
    expect(phone.find("Begin battle")).to_be_enabled()
