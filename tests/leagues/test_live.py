"""A league's socket, on the real service."""

import json
from contextlib import contextmanager

from tests.api.test_sockets import closed_with, dial, heard, nothing_waits
from tests.browser.leagues import League
from tests.service import Service


@contextmanager
def following(league, token):
    with dial(league.organiser.service, f"/ws/leagues/{league.id}/") as socket:
        socket.send(json.dumps({"token": token}))
        yield socket


def test_those_who_may_read_a_league_hear_of_its_changes_and_nobody_else(tmp_path):
    with Service(tmp_path) as service:
        league, other = League(service), League(service, public=True)
        ann = league.member("Ann")
        for stranger in ("", "made up", other.organiser.token):
            with following(league, stranger) as socket:
                assert closed_with(socket) == 4403
        with following(league, ann.token) as member, following(other, "") as visitor:
            assert heard(member) == heard(visitor) == {"type": "league"}
            league.organiser.call("players/", {"name": "Bob"})
            assert heard(member) == {"type": "league"}
            assert nothing_waits(visitor)
            league.organiser.call(f"members/{ann.call()['me']['id']}/", method="DELETE")
            assert closed_with(member) == 4403
        assert "Traceback" not in service.output.read_text()
