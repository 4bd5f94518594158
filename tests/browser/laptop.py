"""The laptop's own screen, opened by the link that `referee` printed."""

import re


def printed_link(service):
    return re.findall(r"http://\S+/#key=\S+", service.output.read_text())[-1]


def open_laptop(new_phone, service):
    laptop = new_phone(service=service, host="localhost", width=1280, height=800)
    laptop.page.goto(printed_link(service))
    laptop.find("Games on this computer", "heading").wait_for()
    return laptop
