"""The key to the laptop's screen, kept in the data folder. Whoever can read it can read the database too."""

import secrets
import tempfile
from pathlib import Path

from django.conf import settings

HEADER = "Laptop-Key"
FILE = "laptop-key"


def _kept() -> bytes:
    try:
        return (settings.DATA_FOLDER / FILE).read_bytes().strip()
    except FileNotFoundError:
        return b""


def current() -> str:
    """The kept key, which is made on first use."""
    return _kept().decode(errors="replace") or renew()


def renew() -> str:
    """A new key, in a file that only this user can read. The old one stops working at once."""
    key = secrets.token_urlsafe(32)
    with tempfile.NamedTemporaryFile("w", dir=settings.DATA_FOLDER, prefix=FILE, delete=False) as file:
        file.write(key)
    Path(file.name).replace(settings.DATA_FOLDER / FILE)
    return key


def fits(key: str) -> bool:
    return bool(key) and secrets.compare_digest(key.encode(errors="replace"), _kept())


def screen_path() -> str:
    """After the #, the key never reaches a server's or a proxy's log."""
    return f"/#key={current()}"
