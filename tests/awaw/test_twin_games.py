"""Two games that differ only in the content of one faction's secrets look the same to everyone else."""

import random
from types import SimpleNamespace

import pytest

from games.awaw.chapters.research.projects import JAPAN, RUSSIA, WEST
from games.tables import models, starting
from games.tables.seating import seats
from tests.api.client import answer, call, on_laptop
from tests.api.routes import GAME_ROUTES
from tests.api.wall_clock import WallClock
from tests.awaw.at_table import seated
from tests.awaw.twins import SECRET, SEED, Twins, open_the_war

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
