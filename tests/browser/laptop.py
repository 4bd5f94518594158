"""The laptop's own screen, opened by the link that `referee` printed."""

import re
from urllib.parse import urlsplit


def printed_link(service):
    return re.findall(r"http://\S+/#key=\S+", service.output.read_text())[-1]


def open_laptop(new_phone, service):
    laptop = new_phone(service=service, host="localhost", width=1280, height=800)
    laptop.page.goto(printed_link(service))
    laptop.find("Games on this computer", "heading").wait_for()
    return laptop


def shown_link(screen):
    """The path of the link under a QR code, as a phone's camera would open it."""
    link = urlsplit(
        screen.page.locator("dialog .qr-address, body:not(:has(dialog)) .qr-address").inner_text()
    )
    return f"{link.path}#{link.fragment}"


def tap_beside(laptop, row, button):
    laptop.tap(laptop.find(row, "group", exact=True).get_by_role("button", name=button))
