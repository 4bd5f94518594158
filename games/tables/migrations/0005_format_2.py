from collections.abc import Callable
from typing import Any

import msgspec
from django.db import migrations, models
from django.db.models import F, Q

from games.upgrades.format_1 import upgraded_entry, upgraded_state


def _rewrite(rows: Any, field: str, upgraded: Callable[[Any], Any]) -> int:
    """One row at a time, so that a long game takes no more memory than a short one. Gives the growth."""
    growth = 0
    for pk in list(rows.values_list("pk", flat=True)):
        row = rows.filter(pk=pk)
        old = row.values_list(field, flat=True).get()
        new = msgspec.json.encode(upgraded(msgspec.json.decode(old))).decode()
        row.update(**{field: new})
        growth += len(new) - len(old)
    return growth


def upgrade_games(apps: Any, schema_editor: Any) -> None:
    games, snapshots, entries = (
        apps.get_model("tables", name).objects.using(schema_editor.connection.alias)
        for name in ("Game", "Snapshot", "Entry")
    )
    with_marks = entries.filter(Q(body__contains='"mark_set"') | Q(body__contains='"turn_corrected"'))
    for game in list(games.filter(format=1).values_list("pk", flat=True)):
        _rewrite(games.filter(pk=game).exclude(state=""), "state", upgraded_state)
        _rewrite(snapshots.filter(game=game), "state", upgraded_state)
        growth = _rewrite(with_marks.filter(game=game), "body", upgraded_entry)
        games.filter(pk=game).update(format=2, log_bytes=F("log_bytes") + growth)


class Migration(migrations.Migration):
    dependencies = [("tables", "0004_judge_again")]
    operations = [
        migrations.AlterField("game", "format", models.PositiveSmallIntegerField(default=2)),
        migrations.RunPython(upgrade_games),
    ]
