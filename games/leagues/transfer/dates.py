"""Dates as people write them. 03/04/2024 is settled by the file's other dates, or else asked about."""

import calendar
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, tzinfo

from games.files.doubts import Doubts
from games.files.headings import plain
from games.files.reading import Row
from games.leagues.shapes import EARLIEST

_EXCEL_EPOCH = date(1899, 12, 30)
# English, German, French, Spanish, Italian and Dutch. Three letters do, where they fit one month.
_MONTHS = (
    "january januar janvier enero gennaio januari",
    "february februar fevrier febrero febbraio februari",
    "march marz mrz mars marzo maart mrt",
    "april avril abril aprile",
    "may mai mayo maggio mei",
    "june juni juin junio giugno",
    "july juli juillet julio luglio",
    "august aout agosto augustus",
    "september septembre septiembre settembre",
    "october oktober octobre octubre ottobre",
    "november novembre noviembre",
    "december dezember decembre diciembre dicembre",
)
_WEEKDAYS = (
    "monday montag lundi lunes lunedi maandag",
    "tuesday dienstag mardi martes martedi dinsdag",
    "wednesday mittwoch mercredi miercoles mercoledi woensdag",
    "thursday donnerstag jeudi jueves giovedi donderdag",
    "friday freitag vendredi viernes venerdi vrijdag",
    "saturday samstag sonnabend samedi sabado sabato zaterdag",
    "sunday sonntag dimanche domingo domenica zondag",
)
_TIME = re.compile(
    r"(?:T|,? (?:at |um )?)\d\d?(?::\d\d(?::\d\d(?:[.,]\d+)?)?|(?= ?[AP]\.?M)) ?(?:[AP]\.? ?M\.?)?"
    r" ?(?:Z|UTC|Uhr|(?-i:[A-Z]{1,3}[TZ]))? ?(?:[-+]\d\d?(?::?\d\d)?)?"
    r"(?: ?\([a-z ]+\)| ?\[?[a-z]+/[a-z_/]+\]?)?$",
    re.IGNORECASE,
)
# A program's clock. Any other zone is the writer's own, so the day stands as it is written.
_IN_UTC = re.compile(
    r"(\d\d?):(\d\d)([:.,\d]*) ?(?:([AP])\.? ?M\.?)? ?(?:Z|UTC|\+00(?::?00)?)$", re.IGNORECASE
)
_FILLER = {"st", "nd", "rd", "th", "of", "de", "er"}
_PLACES = {"day-first": (2, 1, 0), "month-first": (2, 0, 1), "year-first": (0, 1, 2)}


def is_a_date(cell: str) -> bool:
    return not cell.isdecimal() and bool(_readings(cell, date.max))


def date_column(row: Row) -> str:
    """When a form was sent in stands for the date only in a table that has none."""
    return "timestamp" if "timestamp" in row.cells and "date" not in row.cells else "date"


class Dates:
    def __init__(self, cells: Iterable[str], doubts: Doubts, zone: tzinfo) -> None:
        self.doubts, self.zone = doubts, zone
        self.latest = datetime.now(UTC).date() + timedelta(days=1)
        self.readings = {cell: _readings(cell, self.latest) for cell in set(cells)}
        self.orders: dict[str, set[str]] = {}
        for cell, readings in self.readings.items():
            if readings:
                self.orders.setdefault(_shape(cell), set(_PLACES)).intersection_update(readings)

    def of(self, row: Row) -> date:
        cell = row[column := date_column(row)]
        if not (readings := self.readings[cell]):
            raise row.error(column, f"“{cell[:60]}” is not a date. Write it as 2024-03-31.")
        fitting = {order: readings[order] for order in readings if order in self.orders[_shape(cell)]}
        readings = fitting or readings
        day, *others = set(readings.values())
        if others:
            choices = {o: f"{d.day} {calendar.month_name[d.month]} {d.year}" for o, d in readings.items()}
            text = f"{row.cell(column)}: which day is {cell}? The answer holds for all such dates."
            day = readings[self.doubts.ask("dates", text, choices)]
        if EARLIEST <= day <= self.latest and (time := _IN_UTC.search(cell[:120])):
            hour = int(time[1]) % 12 + 12 * (time[4].upper() == "P") if time[4] else int(time[1])
            midnight = datetime(day.year, day.month, day.day, tzinfo=UTC)
            if hour or (time[2] + time[3]).strip("0:.,"):  # programs write a bare day as its midnight
                day = (midnight + timedelta(hours=hour, minutes=int(time[2]))).astimezone(self.zone).date()
        if not EARLIEST <= day <= self.latest:
            raise row.error(column, f"a game's date is from {EARLIEST.year} to today, not {day}.")
        return day


def _shape(cell: str) -> str:
    """Dates of one shape are taken to have been written in one order."""
    return re.sub(r"\d\d?", "9", _TIME.sub("", cell))[:20]


def _readings(cell: str, latest: date) -> dict[str, date]:
    text = _TIME.sub("", cell[:120]).lstrip("'")
    if serial := re.fullmatch(r"([2-6]\d{4})(?:[.,]\d+)?", text):
        return {"year-first": _EXCEL_EPOCH + timedelta(days=int(serial[1]))}
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)
    words = [word for word in map(plain, re.findall(r"\d+|[^\W\d_]+", text)) if word not in _FILLER]
    parts = _without_weekday(words)
    found = {}
    for order, places in _PLACES.items() if len(parts) == 3 else ():
        year, month, day = (parts[place] for place in places)
        with suppress(ValueError, OverflowError):
            if len(year) == 4 or (len(year) == 2 and (order != "year-first" or _may_lead(text))):
                century = 0 if len(year) == 4 else 1900 if int(year) >= EARLIEST.year % 100 else 2000
                found[order] = date(century + int(year), _month(month), int(day))
    if len(found) > 1 and found.get("year-first", latest) > latest:
        del found["year-first"]
    return found


def _without_weekday(words: list[str]) -> list[str]:
    """The first word that can be one. "mar" may be a Tuesday or March, so it must be a word too many."""
    names = " ".join(_WEEKDAYS).split()
    for at, word in enumerate(words if len(words) == 4 else ()):
        if len(word) > 1 and any(name.startswith(word) for name in names):
            return words[:at] + words[at + 1 :]
    return words


def _may_lead(text: str) -> bool:
    """Whether a year of two digits may come first, as in 24-03-31."""
    return bool(re.fullmatch(r"\d\d[-/]\d\d[-/]\d\d", text))


def _month(word: str) -> int:
    if word.isdecimal():
        return int(word)
    [month] = (
        number
        for number, names in enumerate(_MONTHS, 1)
        if len(word) > 2 and any(name.startswith(word) for name in names.split())
    )
    return month
