import pytest

from games.core.codec import checked, parse_json
from games.core.refusal import Refused
from games.rules.model.actions import Action


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ({"type": "invade"}, "type: There is no such choice as 'invade'"),
        ({"type": "capture"}, "Missing field `territory`"),
        ({"type": "capture", "territory": "Karelia"}, "territory: Expected an id"),
        ({"type": "end_turn", "bonus": 5}, "Unknown field `bonus`"),
        ({"type": "purchase", "units": {"tank": -1}}, "units: Expected a whole number >= 0"),
        ({"type": "purchase", "units": {"tank": True}}, "Expected a whole number, got true or false"),
        ({"type": "research", "rolls": [1, 7]}, r"rolls\[1\]: Expected a whole number <= 6"),
        ({"type": "end_turn", "override": "  "}, "override: Expected one line of text"),
        ({"type": "end_turn", "override": "a\x00b"}, "override: Expected one line of text"),
    ],
)
def test_bad_input_is_refused_in_plain_words(action, words):
    with pytest.raises(Refused, match=words) as caught:
        checked(action, Action)
    assert caught.value.refusal.ground == "malformed"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_by_any_editor_is_read(encoding):
    assert parse_json('{"name": "Zoë"}'.encode(encoding)) == {"name": "Zoë"}


@pytest.mark.parametrize("data", [b"", b"{", b'"\xff"', b"[" * 100_000], ids=range(4))
def test_what_is_not_json_is_refused(data):
    with pytest.raises(Refused) as caught:
        parse_json(data)
    assert caught.value.refusal.code == "not-json"
