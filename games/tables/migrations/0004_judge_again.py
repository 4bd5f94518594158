from typing import Any

from django.db import migrations


def queue_victory_checks(apps: Any, schema_editor: Any) -> None:
    """0.1.0 kept a verdict whatever changed afterwards. A finished game is judged when it is reopened."""
    database, job = schema_editor.connection.alias, apps.get_model("tables", "Job")
    games = apps.get_model("tables", "Game").objects.using(database)
    decided = games.filter(ending="", state__contains='"winner":{').values_list("pk", flat=True)
    job.objects.using(database).bulk_create(job(kind="victory", game_id=game) for game in decided)


class Migration(migrations.Migration):
    dependencies = [("tables", "0003_measure_logs")]
    operations = [migrations.RunPython(queue_victory_checks, migrations.RunPython.noop)]
