"""Two games that differ only in the content of one faction's secrets look the same to everyone else."""

import random
from functools import cache, reduce
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from games.awaw.chapters.research.projects import JAPAN, RUSSIA, WEST
from games.awaw.powers import FACTIONS
from games.core.codec import checked
from games.core.engine import ALONE
from games.core.refusal import Refusal
from games.tables import models, starting
from games.tables.seating import seats
from tests.api.client import answer, call, on_laptop
from tests.api.routes import GAME_ROUTES
from tests.api.wall_clock import WallClock
from tests.awaw.at_table import seated
from tests.awaw.campaigning import Game, seat_of
from tests.awaw.every_action import copy_of, in_the_first_year, on_its_occasion
from tests.awaw.filling import tried
from tests.awaw.occasions import OCCASIONS
from tests.awaw.twins import ORDERS, SECRET, SEED, Twins, open_the_war

# The Western Allies must send every secret order but these.
SENT_BY = dict.fromkeys(("play_subversion", "set_atomic_facility", "make_atomic_attack"), RUSSIA)


def surrender_in_the_west(twins):
    """Random play seldom gets this far. It reveals DPs, but none of Russia's."""
    twins.both("check_resistance", power="france", ticks=["paris"])
    twins.both("settle_french_surrender", vichy=True)
    twins.both("attack_vichy_colonies", colonies=["tunisia"])
    twins.both("roll_for_vichy_colony", colony="tunisia")
    twins.both("check_resistance", power="italy", ticks=["rome"], other_dps=-9)
    twins.both("settle_italian_surrender")
    twins.both("check_resistance", power="britain", other_dps=-9)
    twins.both("answer_british_offer")


def everything_seen(monkeypatch, keeper, steps, sheets):
    """Every byte that the service sends to anybody but the keeper; and the keeper's own export."""
    rng = random.Random(0)
    tokens = SimpleNamespace(choice=rng.choice, token_urlsafe=lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr(seats, "secrets", tokens)
    table, seen = seated(), []
    host, own = table.host, table.phones[keeper]
    others = [host, host.spectator(), *(phone for phone in table.phones.values() if phone is not own)]

    def keep(what, response):
        seen.append((what, response.status_code, response.getvalue().replace(host.id.encode(), b"ID")))

    for number, (faction, order) in enumerate(steps):
        phone, key = table.phones[faction], str(number)
        if phone is own:
            answer(own.call("POST", "actions/", order, key))
            keep("a repeat", others[-1].call("POST", "actions/", order, key))
            keep("an undo", others[-1].send("undo", preview=True))
        else:
            keep(order, phone.call("POST", "actions/", order | {"preview": True}))
            keep(order, phone.call("POST", "actions/", order, key))
    reads = [route for route in GAME_ROUTES if route.method == "GET"]
    paths = {route.path(host.id, sheet=sheet) for route in reads for sheet in sheets}
    for phone in others:
        for path in sorted(paths):
            keep(path.removeprefix(host.path), call("GET", f"{path}?limit=500", token=phone.token))
    keep("the laptop's list", call("GET", "/api/v1/laptop/games/", headers=on_laptop()))
    export = own.get("export/")
    models.Game.objects.all().delete()  # its twin gets the same join code
    return seen, export


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("keeper", "date", "turns"), [(WEST, "fall 1941", 6), (JAPAN, "fall 1939", 2), (RUSSIA, "winter 1944", 3)]
)
def test_other_seats_spectators_and_the_host_cannot_tell_the_twins_apart(monkeypatch, keeper, date, turns):
    twins = Twins(keeper, date)
    open_the_war(twins)
    sent = {orders[0]["type"] for faction, orders in twins.steps if faction == keeper}
    unsent = {kind for kind in SECRET if SENT_BY.get(kind, WEST) == keeper} - sent
    assert not unsent, "Give each of these its occasion in open_the_war, or its faction in SENT_BY"
    if keeper == RUSSIA:
        surrender_in_the_west(twins)
    opening = len(twins.entered)
    for _ in range(turns):
        twins.play_a_turn()
    assert len(twins.entered) - opening >= 5 * turns, "Random play has stopped reaching new orders"
    one, two = (game.state.secrets.get(keeper) for game in twins.games)
    assert one != two

    WallClock(monkeypatch)
    monkeypatch.setattr(starting, "new_seed", lambda: SEED)
    sheets = [chapter.id for chapter in twins.games[0].engine.chapters]
    (seen, export), (twin_seen, twin_export) = (
        everything_seen(
            monkeypatch, keeper, [(faction, orders[twin]) for faction, orders in twins.steps], sheets
        )
        for twin in (0, 1)
    )
    assert export != twin_export
    for sent, twin_sent in zip(seen, twin_seen, strict=True):
        assert sent == twin_sent


def a_case_of(kind):
    """A game, an order of this type that it accepts, and who enters it."""
    if kind in OCCASIONS:
        return *on_its_occasion(kind), ALONE
    if kind in in_the_first_year():
        return *in_the_first_year()[kind], ALONE
    game, japan = Game().until("axis"), seat_of(JAPAN)
    if kind == "withdraw_readiness":
        game.enter({"type": "next_turn"}, japan)
    buttons = {"next_turn": {}, "withdraw_readiness": {}, "go_to_phase": {"phase": "end-of-turn"}}
    assert kind in buttons, f"No twin game enters {kind}: give it a form, and if need be an occasion"
    return game, {"type": kind, **buttons[kind]}, japan


@cache
def other_secrets():
    """Of every faction, in research, diplomacy, task forces and codebreaking."""
    game = Game("spring 1942")
    for faction, (power, *_) in FACTIONS.items():
        for project in ("ctl", "espionage", "counter-intelligence"):
            named = {"project": project, "code_name": project[::-1]}
            game.do("set_research_project", faction=faction, rps=4, results=1, best=9, **named)
        fleet = {"power": power, "number": 1, "roster": {"cruisers": 5}}
        game.do("set_task_force", faction=faction, override="A test", **fleet)
        if faction != JAPAN:
            game.do("allocate_dps", faction=faction, dps={"turkey": 1}, override="A test")
    game.until("axis").do("draw_codebreaking_cards")
    return game.state.secrets


def seen_without(keeper, game, order, entrant, secrets):
    """All that is kept or sent for the other factions, if the keeper's secrets were these."""
    game, others = copy_of(game), FACTIONS.keys() - {keeper}
    game.state = replace(game.state, secrets=game.state.secrets | {keeper: secrets})
    ruling, engine = tried(game, order, entrant), game.engine
    assert not isinstance(ruling, Refusal), ruling
    after = reduce(engine.evolve, ruling.events, game.state)
    return (
        engine.shown(checked(order, engine.action_type), ruling.events, others),
        (ruling.lines, ruling.warnings, sum(len(roll.faces) for roll in engine.rolls(ruling.events))),
        replace(after, secrets=after.secrets | {keeper: {}}),
    )


@pytest.mark.parametrize("kind", sorted(ORDERS))
def test_every_type_of_action_looks_the_same_in_twin_games(kind):
    """With each faction as the keeper in turn.

    All its secrets differ, unless the action is its own or a rule has the umpire read them. Then the twins
    differ in a project that no such rule concerns.
    """
    game, order, entrant = a_case_of(kind)
    umpired = game.engine.secrets.consulted(tried(game, order, entrant).events)
    for keeper in game.engine.outline.factions:
        own = game.state.records_of(keeper)
        if umpired or (kind in SECRET and order["faction"] == keeper):
            laboratory = own.get("laboratory", {})
            projects = laboratory.get("projects", {}) | {"rockets": {"carried": 7}}
            other = own | {"laboratory": laboratory | {"projects": projects}}
        else:
            other = other_secrets()[keeper]
        assert own != other
        one, two = (seen_without(keeper, game, order, entrant, secrets) for secrets in (own, other))
        assert one == two
