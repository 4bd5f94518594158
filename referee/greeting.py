"""What `referee` prints at the start, and again when the address for phones changes."""

import threading
from contextlib import suppress
from urllib.parse import urlsplit

import segno
from django.conf import settings

from api import laptop_key
from games.system import network
from games.tables.operating import address
from games.tables.operating.address import Whereabouts

SECONDS_BETWEEN_LOOKS = 3


def greet(port: int) -> None:
    now = address.whereabouts()
    if settings.HOSTED:  # what it prints is a log, which no key may enter
        print(f"Referee is ready on port {port}, for {now.url}", flush=True)
        return
    _show("Referee is ready.", now)
    print(f"Games are kept in {settings.DATA_FOLDER}")
    print("Ctrl+C stops the service; nothing is lost.", flush=True)
    if now.interfaces or now.waiting_for_network:
        threading.Thread(target=follow, args=[now, threading.Event()], name="address", daemon=True).start()


def follow(shown: Whereabouts, stop: threading.Event) -> None:
    while not stop.wait(SECONDS_BETWEEN_LOOKS):
        now = address.whereabouts()
        if now.url != shown.url:
            _show("The address for phones has changed.", now)
            shown = now


def _show(news: str, now: Whereabouts) -> None:
    if now.waiting_for_network:
        print(f"\n{news} This computer is on no network that phones can reach.")
        print("Join the wifi, and a QR code appears here.\n")
    else:
        print(f"\n{news} On a phone on the same wifi, scan this or open {now.url}\n")
        with suppress(UnicodeEncodeError):  # a console without block characters still gets the address
            segno.make(now.url, micro=False).terminal(compact=True, border=2)
        if network.is_local(urlsplit(now.url).hostname or ""):
            print("Only this computer reaches that address. For phones, start without --host.")
    if others := [f"{each.ip} ({each.name})" for each in now.interfaces if f"//{each.ip}:" not in now.url]:
        print(f"Other addresses of this computer: {', '.join(others)}")
    if settings.LAPTOP_SCREEN:
        print(
            "To list every game, let phones back in or choose the address, open this here. Keep it private:"
        )
        print(address.on_this_machine() + laptop_key.screen_path())
    print(flush=True)
