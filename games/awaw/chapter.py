"""This game's modules are chapters: each also draws a record sheet."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from games.awaw.campaign import Campaign
from games.awaw.play import Play
from games.awaw.sheets import Reminder, SheetSection
from games.core.forms import Form
from games.core.module import Module


@dataclass(frozen=True)
class Chapter(Module[Campaign, Play, Form, Reminder]):
    """`rules` are the book's sections. `sheet`, `forms` and `reminders` are called for one viewer."""

    title: str
    rules: str
    sheet: Callable[[Campaign], Iterable[SheetSection]] = field(default=lambda game: (), kw_only=True)
