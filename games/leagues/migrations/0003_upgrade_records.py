"""Works out the new columns for what is stored already."""

import json
import re
from collections.abc import Callable
from datetime import datetime
from math import ceil, log2
from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef, Value
from django.db.models.functions import Concat

from games.core.names import tidy

Rows = Callable[[str], Any]


def fill(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        table = apps.get_model(model if "." in model else f"leagues.{model}")
        return table.objects.using(schema_editor.connection.alias)

    _suspend_reopened_results(rows)
    for step in (_tidy_names, _part_renames, _note_sitters, _time_results, _keep_rounds, _group_imports):
        step(rows)
    _key_forfeits(rows)
    rows("League").update(revision=F("revision") + 1)  # to be rated again, by edition too


def _suspend_reopened_results(rows: Rows) -> None:
    later = rows("tables.Entry").filter(game=OuterRef("game"), version__gt=OuterRef("game_version"))
    reopenings = later.filter(kind="table", body__contains='"type":"game_reopened"')
    rows("Result").filter(Exists(reopenings)).exclude(status="void").update(status="reopened")


def _tidy_names(rows: Rows) -> None:
    """Two names that then look the same stay two players, whom an organiser can merge."""
    for player in rows("Player").defer("history").iterator():
        if (name := tidy(player.name)) != player.name:
            taken = rows("Player").filter(league=player.league_id, name_key=name.casefold()).exists()
            name = f"{name[:40] or 'Player'} {player.pk}" if taken or not name else name
            rows("Player").filter(pk=player.pk).update(name=name, name_key=name.casefold())
    for model, unnamed in (("League", "League"), ("Entrant", "")):
        for key, typed in list(rows(model).values_list("pk", "name")):
            if tidy(typed) != typed:
                rows(model).filter(pk=key).update(name=tidy(typed) or unnamed)


def _part_renames(rows: Rows) -> None:
    """The audit trail tells whose former names came from renaming, and not from a merge."""

    def named(beginning: str) -> set[int]:
        lines = rows("AuditLine").filter(text__startswith=beginning).values_list("text", flat=True)
        return {int(player) for line in lines for player in re.findall(r"\{player:(\d+)\}", line)}

    for player in named("Renamed ") - named("Merged "):
        rows("Player").filter(pk=player).update(renamed_from=F("former_keys"), former_keys=[])


def _note_sitters(rows: Rows) -> None:
    for sitting in list(rows("Sitting")):
        seat = rows("tables.Seat").filter(game=sitting.game_id, number=sitting.seat).first()
        if seat and not seat.powers:
            sitting.delete()
            continue
        for path in ("game", "match__game"):
            for result in rows("Result").filter(**{path: sitting.game_id}):
                result.sat.add(sitting.user_id)


def _time_results(rows: Rows) -> None:
    """So that choosing a time zone moves a game of the app to its own day. A corrected date stays."""
    for result in list(rows("Result").exclude(game=None)):
        earlier = rows("tables.Entry").filter(game=result.game_id, version__lte=result.game_version or 0)
        finishes = earlier.filter(body__contains='"type":"game_finished"')
        if finish := finishes.order_by("version").last():
            ended = datetime.fromisoformat(json.loads(finish.body)["at"])
            rows("Result").filter(pk=result.pk, played=ended.date()).update(ended=ended)


def _keep_rounds(rows: Rows) -> None:
    """A Swiss to which a late entry has added a round keeps it."""
    for event in list(rows("Event")):
        rules = json.loads(event.stored_rules)
        first = rows("Match").filter(round__event=event, round__number=1, round__published=True)
        began = first.count() + first.exclude(allies=None).count()
        planned, now = (ceil(log2(max(2, field))) for field in (began, event.entrants.count()))
        if began and planned != now and rules["format"].startswith("swiss") and not rules.get("rounds"):
            rows("Event").filter(pk=event.pk).update(stored_rules=json.dumps(rules | {"rounds": now}))


def _group_imports(rows: Rows) -> None:
    """Each import's results were stored one after another, and the audit trail counted them."""
    for league in list(rows("League").values_list("pk", flat=True)):
        imported = rows("Result").filter(league=league, key__startswith="import:", imported=None)
        keys = list(imported.order_by("pk").values_list("pk", flat=True))
        lines = rows("AuditLine").filter(league=league, text__regex=r"^Imported [0-9,]+ result")
        files = [(line.at, int(line.text.split()[1].replace(",", ""))) for line in lines.order_by("pk")]
        if sum(count for _, count in files) == len(keys):
            for at, count in files:
                record = rows("FileImport").create(
                    league_id=league, at=at, finished=True, results_added=count
                )
                imported.filter(pk__lte=keys[count - 1]).update(imported=record)
                keys = keys[count:]


def _key_forfeits(rows: Rows) -> None:
    """A row's key says whether it was a forfeit in its file. The first ruling on that tells what it was."""
    imported = rows("Result").filter(key__startswith="import:").exclude(key__endswith=":forfeit")
    forfeits = set(imported.filter(forfeit=True).values_list("pk", flat=True))
    rulings = rows("AuditLine").filter(result__in=imported, text__contains="ended by from ").order_by("-pk")
    for result, text in rulings.values_list("result", "text"):
        (forfeits.add if "ended by from forfeit" in text else forfeits.discard)(result)
    for result in forfeits:
        rows("Result").filter(pk=result).update(key=Concat("key", Value(":forfeit")))


class Migration(migrations.Migration):
    dependencies = [("leagues", "0002_release_0_2"), ("tables", "0001_initial")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
