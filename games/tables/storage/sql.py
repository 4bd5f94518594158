"""Plain SQL, for what every tap does: the ORM takes longer to write such a query than to run it.

No signal is sent, and the statements are made from the models' own fields.
"""

from collections.abc import Iterator, Sequence, Sized
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models

Row = TypeVar("Row", bound=models.Model)
Parameter = str | int | None


def rows(query: str, *values: Parameter) -> list[Any]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


def blanks(values: Sized) -> str:
    return ", ".join(["%s"] * len(values))


def exists(model: type[models.Model], condition: str, *values: Parameter) -> bool:
    return bool(rows(f"SELECT 1 FROM {model._meta.db_table} WHERE {condition} LIMIT 1", *values))


def every(model: type[Row], condition: str, *values: Parameter) -> Iterator[Row]:
    found = rows(f"SELECT {columns(model)} FROM {model._meta.db_table} WHERE {condition}", *values)
    return (built(model, row) for row in found)


def one(model: type[Row], condition: str, *values: Parameter) -> Row | None:
    return next(every(model, condition, *values), None)


@cache
def _fields(model: type[models.Model], names: tuple[str, ...] | None = None) -> list[Any]:
    """In the model's order, which is the one that `from_db` expects."""
    fields: Any = model._meta.concrete_fields
    return [field for field in fields if names is None or field.name in names]


@cache
def columns(model: type[models.Model], names: tuple[str, ...] | None = None) -> str:
    return ", ".join(f'{model._meta.db_table}."{field.column}"' for field in _fields(model, names))


@cache
def _conversions(model: type[models.Model], names: tuple[str, ...] | None) -> list[tuple[int, Any, Any]]:
    connection, table = connections[DEFAULT_DB_ALIAS], model._meta.db_table
    return [
        (place, convert, column)
        for place, column in enumerate(field.get_col(table) for field in _fields(model, names))
        for convert in (*connection.ops.get_db_converters(column), *column.get_db_converters(connection))
    ]


def built(model: type[Row], values: Sequence[Any], names: tuple[str, ...] | None = None) -> Row:
    """From the values of its `columns`. A field that was left out is read when it is asked for."""
    connection, converted = connections[DEFAULT_DB_ALIAS], list(values)
    for place, convert, column in _conversions(model, names):
        converted[place] = convert(converted[place], column, connection)
    return model.from_db(DEFAULT_DB_ALIAS, [field.attname for field in _fields(model, names)], converted)


def insert(row: models.Model) -> None:
    """It does not learn an id that the database gives it."""
    fields = [field for field in _fields(type(row)) if not isinstance(field, models.AutoField)]
    names = ", ".join(f'"{field.column}"' for field in fields)
    change(f"INSERT INTO {row._meta.db_table} ({names}) VALUES ({blanks(fields)})", *_stored(row, fields))


def update(row: models.Model, names: tuple[str, ...]) -> None:
    fields = _fields(type(row), names)
    settings = ", ".join(f'"{field.column}" = %s' for field in fields)
    change(
        f"UPDATE {row._meta.db_table} SET {settings} WHERE id = %s", *_stored(row, [*fields, row._meta.pk])
    )


def change(statement: str, *values: Parameter) -> None:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, values)


def _stored(row: models.Model, fields: Sequence[Any]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
