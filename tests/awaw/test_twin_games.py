"""Two games that differ only in the content of one faction's secrets look the same to everyone else."""

import random
from collections import Counter
from types import SimpleNamespace
from typing import get_args

import pytest

from games.awaw.chapter import SecretOrder
from games.awaw.engine import any_order
from games.awaw.powers import FACTIONS
from games.core.refusal import Refusal
from games.tables import archive, models, seats
from tests.api.client import answer, call
from tests.api.routes import GAME_ROUTES
from tests.api.wall_clock import WallClock
from tests.awaw.at_table import seated
from tests.awaw.campaigning import Game
from tests.awaw.filling import filled, offered, tried

TURNS, ORDERS_A_TURN = 10, 12
SECRET = {kind.__struct_config__.tag for kind in get_args(any_order()) if issubclass(kind, SecretOrder)}
SEED = "00" * 32
# Secret orders that a rule makes public in part. Any other must give nothing away, whatever it holds.
REVEALING = {
    "roll_for_research",  # the code name, 41.5
    "announce_research",
    "trigger_production",  # 42.17
    "count_atomic_bombs",  # when one is used
    "make_atomic_attack",
    "name_diplomatic_targets",  # 49.425
    "trigger_usat_dp",
    "use_counter_intelligence",
    "play_covert_operation",
    "play_subversion",
    "play_codebreaking_card",
    "play_magic_at_pearl_harbor",
    "reveal_task_force",
    "locate_carriers",  # those in port, 51.31
}
# Fields of a secret order that the table can see for itself, and so are the same in both games.
IN_PLAIN_SIGHT = {
    "set_task_force": ("power", "number"),
    "disband_task_force": ("power", "number"),
    "add_codebreaking_card": ("pool",),
}
SPYING = {"place_spy_ring"}  # from then on, a rule shows another faction's secrets (46.41)


def outward(game, outcome, keeper):
    """All that the other factions learn of an outcome between them."""
    if isinstance(outcome, Refusal):
        return outcome
    _, events = game.engine.shown(None, outcome.events, FACTIONS.keys() - {keeper})
    return (
        events,
        outcome.lines,
        outcome.warnings,
        sum(len(r.faces) for r in game.engine.rolls(outcome.events)),
    )


class Twins:
    """Plays both games from the forms on offer, and leaves out what a rule would reveal differently."""

    def __init__(self, rng, keeper, date):
        self.rng, self.keeper, self.games = rng, keeper, (Game(date, seed=SEED), Game(date, seed=SEED))
        self.steps, self.tries = [], Counter()

    def play_a_turn(self):
        other = self.rng.choice(sorted(FACTIONS.keys() - {self.keeper}))
        one, two = (offered(game, self.keeper) for game in self.games)
        for kind in sorted(one.keys() & two.keys() - SPYING):
            if kind in SECRET:
                self.try_secret(kind, one[kind], two[kind])
        forms = offered(self.games[0], other)
        for kind in sorted(forms.keys() - SPYING, key=lambda kind: (self.tries[kind], kind))[:ORDERS_A_TURN]:
            self.tries[kind] += 1
            self.try_shared(other, self.order(forms[kind]))
        self.try_shared(other, {"type": "next_turn", "override": "At random"})

    def order(self, forms):
        return filled(self.rng, self.rng.choice(forms)) | {"override": "At random"}

    def try_secret(self, kind, *forms):
        orders = []
        for game, some in zip(self.games, forms, strict=True):
            found = (
                order for order in map(self.order, [some] * 6) if not isinstance(tried(game, order), Refusal)
            )
            orders.append(next(found, None))
        if None in orders:
            return
        orders[1] |= {name: orders[0][name] for name in IN_PLAIN_SIGHT.get(kind, ())}
        for order in orders:
            order.pop("rolls", None)  # real dice may be public, and are no secret's content
        self.step(self.keeper, orders, may_differ=kind in REVEALING)

    def try_shared(self, faction, order):
        if order["type"] not in SECRET or order.get("faction") == faction:
            self.step(faction, [order, order], may_differ=False)

    def step(self, faction, orders, may_differ):
        outcomes = [tried(game, order) for game, order in zip(self.games, orders, strict=True)]
        refused = [isinstance(outcome, Refusal) for outcome in outcomes]
        if faction == self.keeper and any(refused):
            return
        engine = self.games[0].engine
        umpired = not any(refused) and all(engine.consults_secrets(outcome.events) for outcome in outcomes)
        one, two = (
            outward(game, outcome, self.keeper) for game, outcome in zip(self.games, outcomes, strict=True)
        )
        if one != two and (may_differ or (umpired and faction != self.keeper)):
            return
        assert one == two, f"{orders[0]['type']} gives a secret away; if a rule says so, add it to REVEALING"
        self.steps.append((faction, orders))
        for game, order in zip(self.games, orders, strict=True):
            game.enter(order)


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
    keep("the laptop's list", call("GET", "/api/v1/laptop/games/", headers={"Host": "localhost"}))
    export = own.get("export/")
    models.Game.objects.all().delete()  # its twin gets the same join code
    return seen, export


@pytest.mark.django_db
@pytest.mark.parametrize(("keeper", "date"), [("japan", "fall 1939"), ("western-allies", "fall 1941")])
def test_other_seats_spectators_and_the_host_cannot_tell_the_twins_apart(monkeypatch, keeper, date):
    twins = Twins(random.Random(keeper), keeper, date)
    for _ in range(TURNS):
        twins.play_a_turn()
    one, two = (game.state.secrets.get(keeper) for game in twins.games)
    assert one != two

    WallClock(monkeypatch)
    monkeypatch.setattr(archive, "new_seed", lambda: SEED)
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
