import json
from typing import Any

from django.db import migrations

from games.core.names import tidy


def tidy_names(apps: Any, schema_editor: Any) -> None:
    """A name that showed nothing becomes its id, so that the sheet's file imports again."""
    sheets = apps.get_model("boards", "SavedSheet").objects.using(schema_editor.connection.alias)
    for key in list(sheets.values_list("pk", flat=True)):
        stored = sheets.get(pk=key).content
        sheet = json.loads(stored)
        sheet["name"] = tidy(sheet["name"]) or "My board"
        for things in (sheet["powers"], sheet["territories"]):
            for thing in things:
                name = tidy(thing["name"]) or thing["id"]
                if all(other["name"] != name for other in things):
                    thing["name"] = name
                if city := thing.get("victory_city"):
                    thing["victory_city"] = tidy(city) or thing["name"]
        if sheet != json.loads(stored):
            sheets.filter(pk=key).update(content=json.dumps(sheet, ensure_ascii=False))


class Migration(migrations.Migration):
    dependencies = [("boards", "0001_initial")]
    operations = [migrations.RunPython(tidy_names, migrations.RunPython.noop)]
