from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery, Sum
from django.db.models.functions import Coalesce, Length


def measure_logs(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    entries = apps.get_model("tables", "Entry").objects.filter(game=OuterRef("pk"))
    size = entries.values("game").annotate(size=Sum(Length("body"))).values("size")
    apps.get_model("tables", "Game").objects.using(database).update(log_bytes=Coalesce(Subquery(size), 0))


class Migration(migrations.Migration):
    dependencies = [("tables", "0002_release_0_2")]
    operations = [migrations.RunPython(measure_logs, migrations.RunPython.noop)]
