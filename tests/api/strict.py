"""A strict table of Anniversary 1941, and asking it for consent."""

from tests.api.client import API, Phone, answer, call, new_game

AXIS = {"name": "Max", "powers": ["germany", "japan", "italy"]}
ALLIES = {"name": "Ana", "powers": ["ussr", "uk", "usa", "china"]}
REFEREE = {"name": "Umpire", "referee": True}
FOUR_AND_REFEREE = [
    {"name": "Gus", "powers": ["germany", "italy"]},
    {"name": "Jo", "powers": ["japan"]},
    {"name": "Ana", "powers": ["ussr", "uk"]},
    {"name": "Sam", "powers": ["usa", "china"]},
    REFEREE,
]


def strict_table(seats=(AXIS, ALLIES), *taken, **options):
    """A phone for each seat numbered in `taken`, or else for every seat, joining in that order."""
    host = new_game(seats=list(seats), strict_seats=True, **options)
    return [host.join(number) for number in taken or range(1, len(seats) + 1)]


def ask(phone, type, status=201, key=None, **fields):
    return phone.post("proposals/", {"type": type, **fields}, status, key)


def ask_to(phone, type, status=201, **fields):
    """Ask to change the clock, or to delete something."""
    return phone.post("table-proposals/", {"type": type, **fields}, status)


def trust(phone, seat, trusted=True):
    return phone.put(f"stand-ins/{seat}/", {"trusted": trusted})


def code_of(phone):
    return phone.put("recovery-code/", None)["code"]


def recover(code, key=None):
    """A new phone that holds nothing but this code."""
    headers = {"Idempotency-Key": key} if key else {}
    return Phone(answer(call("POST", API + "recovery/", {"code": code}, headers=headers), 201))


def reply(phone, request, agree=True, status=200):
    return phone.post(f"proposals/{request['id']}/", {"agree": agree}, status)


def fate(phone):
    """The newest request that this phone is shown."""
    return phone.get()["proposals"][-1]


def told(phone):
    """The lines of the latest entry."""
    return phone.get()["latest"]["lines"]
