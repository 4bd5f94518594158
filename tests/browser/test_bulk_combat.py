"""A turn's combat in one go. The service rolls, so forces are chosen to leave the outcome in no doubt."""

from playwright.sync_api import expect

from tests.browser import battles
from tests.browser.battles import SEATS, add, answer, group, look, pictured, region

ARMY = {"infantry": 60, "tank": 10}  # lasts for several rounds against its like


def declare(game, territory, attacker, defender, **more):
    land = {"territory": territory, "attacker": attacker, "defenders": {"ussr": defender}, **more}
    game.act("begin_battle", land=land, in_bulk=True)


def choose(phone, question, choice):
    phone.tap(group(phone, question).get_by_role("radio", name=choice))


def give_orders(phone):
    answer(phone, "Give these orders")


def open_declared(phone, name):
    phone.tap(region(phone, "Declared, in order").get_by_role("button", name=name))


def resolve(phone):
    phone.tap("Resolve")


def test_a_turn_is_declared_resolved_and_replayed_on_a_shared_phone(service, phone):
    game = service.new_game()
    game.act("purchase")
    phone.sit(game)
    phone.tap("Combat in one go", "link")
    expect(phone.text("Nothing is declared yet")).to_be_visible()
    look(phone, "combat-empty")

    phone.tap("Add a battle", "link")
    battles.choose_target(phone, "Ukraine")
    add(phone, "Attacking units", {"infantry": 2, "tank": 9})
    add(phone, "Defending units", {"infantry": 1})
    phone.tap("Declare battle")
    phone.tap("Add a raid")
    phone.tap("Russia")
    phone.tap("Increase bombers")
    phone.tap("An AA gun defends it", "switch")
    look(phone, "combat-raid")
    answer(phone, "Declare raid")
    declare(game, "karelia", {"tank": 30}, {"infantry": 2}, seaborne={"infantry": 1})
    rows = region(phone, "Declared, in order").get_by_role("button")
    expect(rows).to_contain_text(["2 bombers, no AA gun", "Amphibious assault", "Ukraine"])
    look(phone, "combat-declared")

    with phone.takes_taps(1):
        phone.tap("Resolve 1 raid and 2 battles")
        expect(region(phone, "Ukraine")).to_contain_text("Germany takes Ukraine")
    damage = game.state["territories"]["russia"]["damage"]
    expect(region(phone, "Raid on Russia")).to_contain_text(f"Russia takes {damage} damage")
    expect(region(phone, "Karelia S.S.R.")).to_contain_text("Leningrad goes to Germany")
    pictured(region(phone, "Karelia S.S.R.").get_by_role("group", name="Soviet Union loses"), "2 infantry")
    expect(phone.find("Done", "link")).to_be_visible()
    look(phone, "combat-results")

    phone.tap("Germany takes Ukraine", "link")
    pictured(region(phone, "Round by round"), "2 infantry, 9 tanks")
    phone.tap("Done")
    phone.tap("Done", "link")
    expect(phone.find("End turn")).to_be_visible()


def test_each_side_gives_its_orders_and_answers_on_its_own_phone(service, new_phone):
    game = service.new_game(seats=SEATS)
    declare(game, "karelia", ARMY | {"fighter": 20}, ARMY)
    declare(game, "ukraine", {"tank": 30}, {"infantry": 1})
    axis = new_phone().sit(game, 1, "/combat")
    allies = new_phone(color_scheme="dark").sit(game, 2, "/combat")

    allies.tap("Soviet Union: defence")
    choose(allies, "Casualties", "Ask me")
    give_orders(allies)
    expect(axis.find("Soviet Union: defence")).to_contain_text("Orders given")
    axis.tap("Germany: attack")
    axis.tap("Tank", exact=True)
    choose(axis, "Retreat", "When")
    axis.tap("Increase after battle round", times=2)
    look(axis, "combat-orders")
    give_orders(axis)
    expect(axis.find("Germany: attack")).to_contain_text("Loses tanks first · retreats after battle round 2")
    allies.tap("Back", "link")

    resolve(axis)
    expect(axis.text("Waiting for Soviet Union to choose casualties")).to_be_visible()
    expect(axis.find("Karelia S.S.R.", "meter")).to_have_attribute("aria-valuetext", "0 of 2 done")
    expect(allies.text("Karelia S.S.R.: Soviet Union to choose casualties")).to_be_visible()
    look(axis, "combat-waiting")
    allies.screenshot("combat-called")
    allies.tap("Join", "link")
    for number in (1, 2):
        expect(allies.page.get_by_role("banner")).to_contain_text(f"Battle round {number}")
        expect(allies.find("Accept")).to_be_enabled()
        look(allies, "combat-paused")
        answer(allies, "Accept")

    for phone in (axis, allies):
        expect(region(phone, "Karelia S.S.R.")).to_contain_text("Germany retreats")
        expect(region(phone, "Ukraine")).to_contain_text("Germany takes Ukraine")
    attacker = game.get("combat/")["battles"][0]["board"]["outcome"]["powers"][0]
    assert attacker["losses"]["tank"] == 10


def test_orders_for_one_battle_pause_it_and_stopping_leaves_the_rest_to_be_fought(service, phone):
    game = service.new_game()
    declare(game, "karelia", ARMY, ARMY)
    declare(game, "ukraine", {"tank": 30}, {"infantry": 1})
    phone.sit(game, path="/combat")
    open_declared(phone, "Karelia S.S.R.")
    look(phone, "combat-battle")
    phone.tap("Germany: attack")
    choose(phone, "Retreat", "Ask me")
    expect(group(phone, "Submarines")).to_have_count(0)
    give_orders(phone)
    phone.tap("Close")
    expect(phone.find("Germany: attack")).to_contain_text("never retreats")

    resolve(phone)
    expect(phone.find("Press the attack")).to_be_enabled()
    # This phone has not opened the battle board, whose style the prompt shares.
    expect(phone.page.get_by_role("contentinfo")).to_have_css("border-top-width", "3px")
    phone.screenshot("combat-press")
    phone.tap("Stop")
    expect(phone.text("The battle rounds already fought stand")).to_be_visible()
    expect(region(phone, "Declared, in order")).to_contain_text("in battle round 1")
    look(phone, "combat-stopped")
    assert [battle["board"]["round"] for battle in game.state["battles"]] == [1, 1]

    open_declared(phone, "Karelia S.S.R.")
    phone.tap("Battle board", "link")
    phone.tap("Retreat", exact=True)
    answer(phone, "Retreat")
    phone.tap("Done")
    phone.tap("Resolve 1 battle")
    expect(region(phone, "Ukraine")).to_contain_text("Germany takes Ukraine")
    expect(region(phone, "Karelia S.S.R.")).to_contain_text("Germany retreats")


def test_a_battle_is_left_for_later_and_declarations_are_called_off(service, phone):
    game = service.new_game()
    game.act("declare_raid", territory="russia", bombers=1)
    phone.sit(game, path="/battle")
    expect(phone.find("Combat in one go", "link")).to_contain_text("1 raid declared")
    battles.choose_target(phone, "Ukraine")
    add(phone, "Attacking units", {"tank": 1})
    add(phone, "Defending units", {"infantry": 1})
    phone.tap("Fight later")
    for declared in ("Raid on Russia", "Ukraine"):
        open_declared(phone, declared)
        answer(phone, "Call it off")
    expect(phone.text("Nothing is declared yet")).to_be_visible()
    phone.tap("Undo")
    expect(phone.find("Resolve 1 battle")).to_be_visible()


def test_a_tap_that_got_no_answer_is_repeated_with_the_same_key(service, phone):
    game = service.new_game()
    game.act("declare_raid", territory="russia", bombers=1)
    phone.sit(game, path="/combat")
    expect(phone.find("Resolve")).to_be_enabled()
    keys = []

    def lose_the_first(route):
        if route.request.method != "POST":
            return route.continue_()
        keys.append(route.request.headers["idempotency-key"])
        return route.abort() if len(keys) == 1 else route.continue_()

    phone.page.route("**/combat/", lose_the_first)
    resolve(phone)
    expect(phone.text("Referee cannot be reached")).to_be_visible()
    resolve(phone)
    expect(region(phone, "Raid on Russia")).to_be_visible()
    assert keys[0] == keys[1]


def test_with_strict_seats_a_phone_offers_only_what_is_its_own(service, new_phone):
    game = service.new_game(seats=SEATS, strict_seats=True)
    axis, allies = new_phone().sit(game, 1, "/battle"), new_phone().sit(game, 2, "/combat")
    battles.declare_land_battle(axis, "Ukraine", {"tank": 9}, {"infantry": 1, "artillery": 1})
    expect(axis.find("Roll 9 dice")).to_be_visible()
    expect(axis.find("Use real dice")).to_have_count(0)
    axis.tap("Combat in one go", "link")

    expect(allies.find("Soviet Union: defence")).to_contain_text("Asked for casualties")
    expect(region(allies, "Declared, in order")).to_be_visible()
    expect(
        allies.find("Resolve").or_(allies.find("Add a raid")).or_(allies.find("Germany: attack"))
    ).to_have_count(0)
    expect(region(axis, "Standing orders")).to_contain_text("No orders given yet")
    expect(axis.find("Soviet Union: defence")).to_have_count(0)
    allies.tap("Soviet Union: defence")
    choose(allies, "Casualties", "In order")
    give_orders(allies)
    resolve(axis)
    expect(allies.find("Replay", "link")).to_be_visible()


def test_a_defender_is_called_for_orders_only_where_it_has_a_choice(service, new_phone):
    game = service.new_game(seats=SEATS)
    allies = new_phone().sit(game, 2)
    declare(game, "ukraine", {"tank": 3}, {"infantry": 1})
    expect(allies.find("Ukraine Germany to roll", "link")).to_be_visible()
    expect(allies.find("A battle calls", "complementary")).to_have_count(0)
    declare(game, "karelia", {"tank": 3}, {"infantry": 1, "fighter": 1})
    expect(allies.text("Germany attacks Karelia S.S.R.", exact=True).first).to_be_visible()
    allies.screenshot("combat-orders-called")
    allies.tap("Give orders", "link")
    look(allies, "combat-orders-wanted")
    allies.tap("Give orders for Soviet Union")
    expect(group(allies, "Order of loss").get_by_role("button")).to_have_text(["Infantry", "Fighter"])
    expect(group(allies, "Submarines")).to_have_count(0)
    allies.tap("Fighter", exact=True)
    allies.screenshot("combat-orders-needed")
    give_orders(allies)
    expect(allies.find("Give orders for Soviet Union")).to_have_count(0)
    assert game.state["powers"]["ussr"]["orders"]["defender"]["order_of_loss"] == ["fighter"]

    # Ukraine is fought by hand after all, and the defender is called to roll.
    allies.tap("Back", "link")
    ukraine = game.state["battles"][0]["site"]["id"]
    game.act("answer_battle", battle=ukraine, answer={"type": "roll", "hits": [0]})
    expect(allies.text("Ukraine: Soviet Union to roll")).to_be_visible()
    allies.tap("Join", "link")
    expect(allies.find("Roll 1 die")).to_be_visible()
