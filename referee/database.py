"""Bringing the database up to date, whichever process starts first."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.tables.operating import health
from referee import backups, data, scratch

_MIGRATING = 0x52656672  # a key for PostgreSQL's advisory locks


@contextmanager
def _alone() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with data.alone_in(settings.DATA_FOLDER):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATING])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATING])


def migrate() -> None:
    """Data that is about to be migrated is backed up first. Data that cannot be written to is refused."""
    health.check_files()
    for folder in (settings.DATA_FOLDER, settings.DATA_FOLDER / "backups"):
        scratch.remove_abandoned(folder)
    with _alone():
        applied, executor = backups.applied_migrations(connection), MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
        if applied:
            print(f"Upgrading. The data as it was is kept in {backups.back_up_before('upgrade')}", flush=True)
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
