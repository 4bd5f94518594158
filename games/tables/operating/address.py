"""Where phones reach the service. It is worked out at each use, because a laptop's address changes."""

from typing import TypeVar

import msgspec
from django.conf import settings

from games.core.refusal import malformed
from games.core.values import Value
from games.system import network
from games.system.network import Interface

T = TypeVar("T")
_LISTENING, _CHOSEN = "listening.json", "chosen-network.json"


class Listening(Value, frozen=True):
    host: str = "0.0.0.0"
    port: int = 8000

    @property
    def everywhere(self) -> bool:
        return self.host in ("", "0.0.0.0", "::")

    def url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


class Whereabouts(Value, frozen=True):
    """`interfaces` is empty if a setting fixes the address. `chosen` is null if the best one is taken."""

    url: str
    interfaces: list[Interface]
    chosen: Interface | None = None
    waiting_for_network: bool = False


_this_process: Listening | None = None


def note_listening(host: str, port: int) -> None:
    """Also in the data folder, for commands that print links."""
    global _this_process
    _this_process = Listening(host, port)
    (settings.DATA_FOLDER / _LISTENING).write_bytes(msgspec.json.encode(_this_process))


def _listening() -> Listening:
    return _this_process or _read(_LISTENING, Listening) or Listening()


def _read(name: str, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode((settings.DATA_FOLDER / name).read_bytes(), type=kind)
    except (OSError, msgspec.DecodeError):
        return None


def whereabouts() -> Whereabouts:
    if settings.PUBLIC_URL:
        return Whereabouts(settings.PUBLIC_URL, [])
    listening = _listening()
    if not listening.everywhere:
        return Whereabouts(listening.url(listening.host), [])
    found = network.interfaces()
    chosen = _chosen_among(found)
    used = chosen or next((each for each in found if each.reaches_the_room), None)
    return Whereabouts(listening.url(used.ip if used else "localhost"), found, chosen, used is None)


def for_phones() -> str:
    return whereabouts().url


def on_this_machine() -> str:
    listening = _listening()
    local = listening.everywhere or listening.host == "127.0.0.1"
    return listening.url("localhost" if local else listening.host)


def _chosen_among(found: list[Interface]) -> Interface | None:
    """The choice is of an interface, so it holds when the router gives that one another address."""
    chosen = _read(_CHOSEN, Interface)
    if chosen is None or chosen in found:
        return chosen
    return next((each for each in found if each.name == chosen.name), None)


def choose(ip: str | None) -> None:
    """Use the interface that now has this address whenever it is connected; with None, always the best."""
    file = settings.DATA_FOLDER / _CHOSEN
    if ip is None:
        file.unlink(missing_ok=True)
        return
    offered = whereabouts().interfaces
    chosen = next((each for each in offered if each.ip == ip), None)
    if chosen is None:
        choices = ", ".join(each.ip for each in offered) or "none"
        raise malformed(f"{ip} is not among the addresses to choose from: {choices}.", "unknown-address")
    file.write_bytes(msgspec.json.encode(chosen))
