"""The data folder, and the secret key kept in it."""

import os
import secrets
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("REFEREE_DATA") or platformdirs.user_data_dir("referee", appauthor=False))


def prepare(folder: Path) -> None:
    """Make the folder and its key, both for this user alone: the database holds the dice seeds."""
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    key = folder / "secret-key"
    if not key.exists() or not key.read_text():
        key.touch(mode=0o600)
        key.write_text(secrets.token_urlsafe(50))


def secret_key(folder: Path) -> str:
    """The kept key. Tools that only import the settings get a throwaway one, and leave nothing behind."""
    key = folder / "secret-key"
    return os.environ.get("REFEREE_SECRET_KEY") or (
        key.read_text() if key.exists() else secrets.token_urlsafe(50)
    )
