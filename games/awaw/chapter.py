"""This game's modules are chapters: each also draws a record sheet, as sections of rows with their forms."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from games.awaw.campaign import Campaign
from games.awaw.play import Play
from games.awaw.powers import Faction
from games.core.forms import Form
from games.core.module import Module
from games.core.values import Value
from games.core.working import Working


class SheetRow(Value, frozen=True):
    """`cells` stand under the section's columns. Tapping the row shows its `working` and its `forms`."""

    label: str
    cells: tuple[str, ...] = ()
    detail: str | None = None
    working: tuple[Working, ...] = ()
    forms: tuple[Form, ...] = ()
    power: str | None = None
    warning: bool = False


class SheetSection(Value, frozen=True):
    """At most three `columns` fit a phone. With `secret_of`, only that faction is shown it."""

    title: str
    rows: tuple[SheetRow, ...] = ()
    columns: tuple[str, ...] = ()
    note: str | None = None
    forms: tuple[Form, ...] = ()
    power: str | None = None
    secret_of: Faction | None = None


class RecordSheet(Value, frozen=True):
    """`forms` are the sheet's main actions, the most used first."""

    id: str
    title: str
    rules: str
    forms: tuple[Form, ...]
    sections: tuple[SheetSection, ...]


class Reminder(Value, frozen=True):
    """Something due or usual now, in a `step` of the checklist.

    If it is `due`, the turn ends without it only for a reason, unless it is `carried` forward.
    """

    text: str
    rule: str | None = None
    form: Form | None = None
    due: bool = False
    secret_of: Faction | None = None
    carried: bool = False
    owed_by: Faction | None = None
    step: str | None = None


@dataclass(frozen=True)
class Chapter(Module[Campaign, Play, Form, Reminder]):
    """`rules` are the book's sections. `sheet`, `forms` and `reminders` are called for one viewer."""

    title: str
    rules: str
    sheet: Callable[[Campaign], Iterable[SheetSection]] = field(default=lambda game: (), kw_only=True)
