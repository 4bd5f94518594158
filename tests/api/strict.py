"""A strict table of Anniversary 1941, and asking it for consent."""

from tests.api.client import new_game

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


def reply(phone, request, agree=True, status=200):
    return phone.post(f"proposals/{request['id']}/", {"agree": agree}, status)


def fate(phone):
    """The newest request that this phone is shown."""
    return phone.get()["proposals"][-1]


def told(phone):
    """The lines of the latest entry."""
    return phone.get()["latest"]["lines"]
