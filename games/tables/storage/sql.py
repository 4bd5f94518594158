"""Plain SQL, for what every tap does and for writing many rows.

The ORM takes longer to write such a query than to run it. Through it, a tap's queries take about 7 times the
processor time on PostgreSQL and 11 times on SQLite: see `python -m benchmarks.queries`.
No signal is sent, and the statements are made from the models' own fields.
"""

from collections.abc import Sequence, Sized
from functools import cache
from typing import Any, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models

Row = TypeVar("Row", bound=models.Model)
Parameter = str | int | None
Names = tuple[str, ...] | None  # of fields; None is all of them

_ROWS_IN_ONE_STATEMENT = 16


def rows(query: str, *values: Parameter) -> list[Any]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


def blanks(values: Sized) -> str:
    return ", ".join(["%s"] * len(values))


@cache
def _fields(model: type[models.Model], names: Names = None) -> list[Any]:
    """In the model's order, which is the one that `from_db` expects."""
    fields: Any = model._meta.concrete_fields
    return [field for field in fields if names is None or field.name in names]


@cache
def columns(model: type[models.Model], names: Names = None) -> str:
    return ", ".join(f'{model._meta.db_table}."{field.column}"' for field in _fields(model, names))


@cache
def _conversions(model: type[models.Model], names: Names) -> list[tuple[int, Any, Any]]:
    connection, table = connections[DEFAULT_DB_ALIAS], model._meta.db_table
    return [
        (place, convert, column)
        for place, column in enumerate(field.get_col(table) for field in _fields(model, names))
        for convert in (*connection.ops.get_db_converters(column), *column.get_db_converters(connection))
    ]


def built(model: type[Row], values: Sequence[Any], names: Names = None) -> Row:
    """From the values of its `columns`. A field that was left out is read when it is asked for."""
    connection, converted = connections[DEFAULT_DB_ALIAS], list(values)
    for place, convert, column in _conversions(model, names):
        converted[place] = convert(converted[place], column, connection)
    return model.from_db(DEFAULT_DB_ALIAS, [field.attname for field in _fields(model, names)], converted)


class Change(NamedTuple):
    """A statement, to be run with each row of values in turn."""

    statement: str
    rows: Sequence[Sequence[Any]]


def inserting(model: type[Row], new: Sequence[Row]) -> Change:
    """They do not learn an id that the database gives them."""
    statement, fields = _insert_into(model)
    return Change(statement, _stored(new, fields))


@cache
def _insert_into(model: type[models.Model]) -> tuple[str, list[Any]]:
    fields = [field for field in _fields(model) if not isinstance(field, models.AutoField)]
    names = ", ".join(f'"{field.column}"' for field in fields)
    return f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({blanks(fields)})", fields


def updating(model: type[Row], changed: Sequence[Row], names: Sequence[str]) -> Change:
    fields: list[Any] = [*map(model._meta.get_field, names), model._meta.pk]
    *settings, which = (f'"{field.column}" = %s' for field in fields)
    statement = f"UPDATE {model._meta.db_table} SET {', '.join(settings)} WHERE {which}"
    return Change(statement, _stored(changed, fields))


def _stored(instances: Sequence[models.Model], fields: Sequence[Any]) -> list[list[object]]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [[f.get_db_prep_save(getattr(row, f.attname), connection) for f in fields] for row in instances]


def run(*changes: Change) -> None:
    """Make changes to different tables, in any order. Of several, only an insert may have many rows.

    PostgreSQL gets a few rows as one statement: after each round trip, a thread has to wait for the GIL.
    """
    connection, due = connections[DEFAULT_DB_ALIAS], [change for change in changes if change.rows]
    few = sum(len(change.rows) for change in due) <= _ROWS_IN_ONE_STATEMENT
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql" and len(due) > 1 and few:
            *others, last = (text + f", ({blanks(each[0])})" * (len(each) - 1) for text, each in due)
            steps = ", ".join(f"step{number} AS ({text})" for number, text in enumerate(others))
            cursor.execute(
                f"WITH {steps} {last}", [value for _, each in due for row in each for value in row]
            )
        else:
            for change in due:
                cursor.executemany(*change)
