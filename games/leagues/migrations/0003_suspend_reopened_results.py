from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef


def suspend_reopened_results(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    reopenings = apps.get_model("tables", "Entry").objects.filter(
        game=OuterRef("game"),
        version__gt=OuterRef("game_version"),
        kind="table",
        body__contains='"type":"game_reopened"',
    )
    results = apps.get_model("leagues", "Result").objects.using(database)
    reopened = results.filter(Exists(reopenings)).exclude(status="void")
    leagues = apps.get_model("leagues", "League").objects.using(database)
    leagues.filter(pk__in=reopened.values("league")).update(revision=F("revision") + 1)  # to be rated again
    reopened.update(status="reopened")


class Migration(migrations.Migration):
    dependencies = [("leagues", "0002_release_0_2"), ("tables", "0001_initial")]
    operations = [migrations.RunPython(suspend_reopened_results, migrations.RunPython.noop)]
