"""Backing up and restoring while the service runs.

A backup is one SQLite file, whichever database it came from, so restoring also moves between the two.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps.registry import Apps
from django.conf import settings
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model, QuerySet
from django.db.utils import ConnectionHandler
from django.utils import timezone

from games.tables.operating.restored import resume_restored_games
from referee import scratch

_ROWS_AT_ONCE = 50  # photos and answers to jobs are large


class Unusable(Exception):
    """Says why a file cannot be written or restored."""


@contextmanager
def _opened(path: Path) -> Iterator[BaseDatabaseWrapper]:
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    alias = path.name
    connections[alias] = ConnectionHandler({"default": {}, alias: database})[alias]
    try:
        yield connections[alias]
    finally:
        connections[alias].close()
        del connections[alias]


def applied_migrations(database: BaseDatabaseWrapper) -> list[tuple[str, str]]:
    loader = MigrationExecutor(database).loader
    if any(key not in loader.graph.nodes for key in loader.applied_migrations):
        raise Unusable("This data was written by a newer Referee. Upgrade first.")
    return list(loader.applied_migrations)


def _copy(models: Apps, source: str, target: str) -> None:
    """Replace all of the target's rows. Foreign keys are checked when the caller's transaction commits."""
    every, into = models.get_models(include_auto_created=True), connections[target]
    into.ops.execute_sql_flush(into.ops.sql_flush(no_style(), [model._meta.db_table for model in every]))
    for model in every:
        rows = QuerySet[Model](model, using=source).order_by("pk").iterator(_ROWS_AT_ONCE)
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            QuerySet[Model](model, using=target).bulk_create(batch)
    with into.cursor() as cursor:
        for statement in into.ops.sequence_reset_sql(no_style(), every):
            cursor.execute(statement)


def back_up(path: Path) -> None:
    """The file appears only once whole. It holds seeds and password hashes, so only its owner reads it."""
    if path.exists():
        raise Unusable(f"{path} exists already.")
    if not (applied := applied_migrations(connection)):
        raise Unusable("There is no data here to back up. Check --data, or DATABASE_URL.")
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with scratch.folder_in(path.parent) as folder:
        draft = folder / "backup"
        draft.touch(mode=0o600)
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(draft)])
        else:
            _back_up_rows(draft, applied)
        draft.rename(path)


def _back_up_rows(draft: Path, applied: list[tuple[str, str]]) -> None:
    """By the models as they were migrated, which before an upgrade are not today's."""
    with _opened(draft) as file:
        models = MigrationExecutor(file).migrate(applied).apps
        with transaction.atomic(), transaction.atomic(file.alias), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            _copy(models, "default", file.alias)


def back_up_before(occasion: str) -> Path:
    folder = settings.DATA_FOLDER / "backups"
    path: Path = folder / f"before-{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3"
    back_up(path)
    return path


def restore(path: Path) -> Path:
    """Replace everything, in one transaction. Gives the backup of what was there."""
    with scratch.folder_in(settings.DATA_FOLDER) as folder:
        copy = folder / "restoring"
        _check_and_copy(path, copy)
        with _opened(copy) as file:
            if not any(app == "tables" for app, _ in applied_migrations(file)):
                raise Unusable(f"{path} is not a backup of Referee.")
            executor = MigrationExecutor(file)
            try:
                models = executor.migrate(executor.loader.graph.leaf_nodes()).apps
                with transaction.atomic():
                    replaced = _stop_play_and_back_up()
                    _copy(models, file.alias, "default")
                    resume_restored_games()
            except DatabaseError as error:
                raise Unusable(f"Nothing was restored: {error}.") from None
    return replaced


def _stop_play_and_back_up() -> Path:
    """Or an action entered just after the backup would be in neither. It needs a connection of its own."""

    def apart() -> Path:
        with closing(connection):
            return back_up_before("restore")

    if connection.vendor != "sqlite":  # there, the transaction has stopped all writes already
        with connection.cursor() as cursor:
            cursor.execute("LOCK TABLE tables_game IN EXCLUSIVE MODE")
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(apart).result()


def _check_and_copy(path: Path, copy: Path) -> None:
    """With its write-ahead log, in case it is a laptop's own database rather than a backup."""
    shutil.copyfile(path, copy)
    if (log := path.with_name(f"{path.name}-wal")).exists():
        shutil.copyfile(log, copy.with_name(f"{copy.name}-wal"))
    try:
        with closing(sqlite3.connect(copy)) as file:
            (verdict,) = file.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        verdict = str(error)
    if verdict != "ok":
        raise Unusable(f"{path} is damaged, or is not a backup of Referee: {verdict}.")
