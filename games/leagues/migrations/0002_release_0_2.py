from django.conf import settings
from django.db import migrations, models
from django.utils import timezone

USER = settings.AUTH_USER_MODEL
NEW_FIELDS: dict[str, dict[str, models.Field]] = {
    "league": {
        "time_zone": models.CharField(max_length=60, blank=True, help_text="Empty: none was chosen, so UTC."),
        "deleted": models.BooleanField(default=False, help_text="Its rows are being deleted in batches."),
        "held_by": models.UUIDField(null=True, help_text="Long work that no other write may come between."),
        "held_until": models.DateTimeField(null=True),
    },
    "player": {
        "renamed_from": models.JSONField(default=list, help_text="Keys of names that may now be another's."),
        "by_edition": models.JSONField(default=dict, help_text="For each edition, its own rating and games."),
        "imported": models.ForeignKey("leagues.fileimport", models.SET_NULL, null=True, related_name="+"),
        "merging_into": models.ForeignKey(
            "leagues.player",
            models.RESTRICT,
            null=True,
            related_name="+",
            help_text="Its games are being moved in batches.",
        ),
    },
    "result": {
        "imported": models.ForeignKey("leagues.fileimport", models.SET_NULL, null=True, related_name="+"),
        "replaces": models.BigIntegerField(
            null=True, help_text="The imported result that this row corrected."
        ),
        "sides_unknown": models.BooleanField(default=False),
        "ended": models.DateTimeField(null=True, help_text="When, if `played` was worked out and not typed."),
        "reporter": models.ForeignKey(USER, models.SET_NULL, null=True, related_name="+"),
        "sat": models.ManyToManyField(
            USER, related_name="+", help_text="The accounts that held a player's seat."
        ),
        "own_ruling": models.BooleanField(
            default=False, help_text="Last ruled on by an organiser who played."
        ),
    },
    "entrant": {
        "disqualified_for": models.CharField(
            max_length=200, blank=True, help_text="Empty: not disqualified."
        ),
        "own_ruling": models.BooleanField(
            default=False, help_text="Disqualified by an organiser who is entered."
        ),
    },
}
NEW_MODELS: dict[str, dict[str, models.Field]] = {
    "FileImport": {
        "id": models.BigAutoField("ID", auto_created=True, primary_key=True, serialize=False),
        "league": models.ForeignKey("leagues.league", models.CASCADE, related_name="imports"),
        "at": models.DateTimeField(default=timezone.now),
        "finished": models.BooleanField(default=False, db_index=True),
        "abandoned": models.BooleanField(
            default=False, help_text="It failed or was undone. Its rows are going."
        ),
        "file_name": models.CharField(max_length=200, blank=True),
        "results_added": models.PositiveIntegerField(default=0),
        "players_added": models.PositiveIntegerField(default=0),
        "answers": models.JSONField(
            default=dict, help_text="Those about columns and words, for later files."
        ),
        "spellings": models.JSONField(
            default=list, help_text="The keys that it added to players' former keys."
        ),
    },
    "SignInLink": {
        "id": models.BigAutoField("ID", auto_created=True, primary_key=True, serialize=False),
        "user": models.ForeignKey(USER, models.CASCADE, related_name="sign_in_links"),
        "made_by": models.ForeignKey(
            "leagues.accounttoken", models.CASCADE, null=True, related_name="sign_in_links"
        ),
        "key_hash": models.CharField(max_length=64, unique=True),
        "expires": models.DateTimeField(),
    },
}


class Migration(migrations.Migration):
    dependencies = [("leagues", "0001_initial"), migrations.swappable_dependency(USER)]
    operations = [
        *(migrations.CreateModel(name, list(fields.items())) for name, fields in NEW_MODELS.items()),
        *(migrations.AddField(model, *field) for model, new in NEW_FIELDS.items() for field in new.items()),
        migrations.AlterField(
            "result",
            "game_version",
            models.PositiveIntegerField(null=True, help_text="When it was reported or ruled on."),
        ),
    ]
