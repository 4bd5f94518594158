"""The running service imports whatever it has exported, however large."""

import io
import json
import random

from PIL import Image

from tests.service import ServedGame, Service

PHOTOS = 10


def noise(seed):
    """A picture that hardly compresses."""
    file, size = io.BytesIO(), (2560, 2560)
    Image.frombytes("RGB", size, random.Random(seed).randbytes(2560 * 2560 * 3)).save(file, "JPEG")
    return file.getvalue()


def test_a_file_of_more_than_32_mb_comes_back_whole(tmp_path):
    with Service(tmp_path) as service:
        game = service.new_game()
        for _ in range(36):
            game.pass_until("germany")
        for seed in range(PHOTOS):
            kind = {"Content-Type": "image/jpeg"}
            assert service.call(game.path + "photos/", noise(seed), game.token, headers=kind)[0] == 201
        export = game.get("export/")
        file = json.dumps(export).encode()
        assert len(file) > 32 * 2**20

        status, admission = service.call("/api/v1/games/import/?missing=refuse", file)
        assert status == 201, admission
        copy = ServedGame(service, admission)
        again = copy.get("export/")
        assert copy.state == game.state
        assert again["entries"][:-1] == export["entries"]
        assert len(again["photos"]) == PHOTOS
        assert [photo["image"] for photo in again["photos"]] == [photo["image"] for photo in export["photos"]]
