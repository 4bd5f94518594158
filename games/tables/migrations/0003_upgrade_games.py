"""Brings the games that 0.1.0 stored up to date."""

from collections.abc import Callable
from typing import Any

import msgspec
from django.db import migrations
from django.db.models import OuterRef, Q, Subquery, Sum
from django.db.models.functions import Coalesce, Length

from games.upgrades.format_1 import upgraded_entry, upgraded_state


def queue_victory_checks(apps: Any, schema_editor: Any) -> None:
    """0.1.0 kept a verdict whatever changed afterwards. A finished game is judged when it is reopened."""
    database, job = schema_editor.connection.alias, apps.get_model("tables", "Job")
    games = apps.get_model("tables", "Game").objects.using(database)
    decided = games.filter(ending="", state__contains='"winner":{').values_list("pk", flat=True)
    job.objects.using(database).bulk_create(job(kind="victory", game_id=game) for game in decided)


def _rewrite(rows: Any, field: str, upgraded: Callable[[Any], Any]) -> None:
    """One row at a time, so that a long game takes no more memory than a short one."""
    for pk in list(rows.values_list("pk", flat=True)):
        row = rows.filter(pk=pk)
        old = msgspec.json.decode(row.values_list(field, flat=True).get())
        row.update(**{field: msgspec.json.encode(upgraded(old)).decode()})


def upgrade_games(apps: Any, schema_editor: Any) -> None:
    games, snapshots, entries = (
        apps.get_model("tables", name).objects.using(schema_editor.connection.alias)
        for name in ("Game", "Snapshot", "Entry")
    )
    with_marks = entries.filter(Q(body__contains='"mark_set"') | Q(body__contains='"turn_corrected"'))
    _rewrite(games.exclude(state=""), "state", upgraded_state)
    _rewrite(snapshots, "state", upgraded_state)
    _rewrite(with_marks, "body", upgraded_entry)
    size = entries.filter(game=OuterRef("pk")).values("game").annotate(size=Sum(Length("body")))
    games.update(format=2, log_bytes=Coalesce(Subquery(size.values("size")), 0))


class Migration(migrations.Migration):
    dependencies = [("tables", "0002_release_0_2")]
    operations = [migrations.RunPython(queue_victory_checks), migrations.RunPython(upgrade_games)]
