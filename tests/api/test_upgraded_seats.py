"""Seats that were taken before there were recovery codes."""

from tests.service import Service
from tests.upgrades.test_upgrades import every_version, kept


@every_version
def test_a_campaigns_seat_gets_a_code_that_brings_it_back(version, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/referee.sqlite3").write_bytes(kept(version, "database.sqlite3"))
    answers = kept(version, "answers.json")
    path, token, _ = next(one for one in answers if one[2].get("scenario") == "a-world-at-war")
    with Service(tmp_path) as service:
        sheets = service.call(path + "sheets/", token=token)
        code = service.call(path + "recovery-code/", token=token, method="PUT")[1]["code"]
        back = service.call("/api/v1/recovery/", {"code": code})[1]
        assert (back["seat"], back["role"]) == (1, "host")
        assert service.call(path + "sheets/", token=back["token"]) == sheets
        assert service.call(path, token=token)[1]["seat"] is None
