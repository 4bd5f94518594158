import uuid

from django.db import migrations, models
from django.utils import timezone

PROPOSAL_KINDS = [("action", "Action"), ("seating", "Seating"), ("seat", "Seat"), ("table", "Table")]
NEW_MODELS: dict[str, dict[str, models.Field]] = {
    "Reseat": {
        "seat": models.OneToOneField("tables.seat", models.CASCADE, primary_key=True, serialize=False),
        "code_hash": models.CharField(max_length=64, unique=True),
        "expires": models.DateTimeField(),
        "used": models.BooleanField(default=False),
    },
    "SavedTemplate": {
        "id": models.UUIDField(editable=False, primary_key=True, serialize=False),
        "name": models.CharField(max_length=60),
        "content": models.TextField(),
        "saved": models.DateTimeField(default=timezone.now),
    },
    "Uptime": {
        "id": models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False),
        "began": models.DateTimeField(),
        "ended": models.DateTimeField(db_index=True),
    },
}
NEW_FIELDS: dict[str, dict[str, models.Field]] = {
    "game": {
        "hidden_since": models.DateTimeField(
            db_index=True, help_text="Set while its rows are written or deleted in batches.", null=True
        ),
        "log_bytes": models.PositiveBigIntegerField(default=0, help_text="The size of its entries' bodies."),
    },
    "note": {"phone": models.ForeignKey("tables.phone", models.SET_NULL, null=True, related_name="+")},
    "photo": {"phone": models.ForeignKey("tables.phone", models.SET_NULL, null=True, related_name="+")},
    "phone": {
        "appointed": models.BooleanField(
            default=False, help_text="Seated as a referee by an event's organiser."
        ),
        "masked_code": models.CharField(
            blank=True,
            default="",
            help_text="The recovery code, readable only with the token.",
            max_length=64,
        ),
        "recovery_hash": models.CharField(blank=True, db_index=True, default="", max_length=64),
        "sealing_key": models.CharField(
            blank=True,
            default="",
            help_text="From the recovery code; seals secrets in exports.",
            max_length=64,
        ),
        "trusted": models.JSONField(
            default=list, help_text="The ids of the phones that may move this one's seat."
        ),
    },
    "seat": {
        "moved_by": models.CharField(blank=True, default="", max_length=20),
        "moved_in": models.PositiveIntegerField(
            default=0, help_text="The entry that last gave it to a new phone."
        ),
    },
}


class Migration(migrations.Migration):
    dependencies = [("tables", "0001_initial")]
    operations = [
        *(migrations.CreateModel(name, list(fields.items())) for name, fields in NEW_MODELS.items()),
        *(migrations.AddField(model, *field) for model, new in NEW_FIELDS.items() for field in new.items()),
        migrations.AlterField("proposal", "kind", models.CharField(choices=PROPOSAL_KINDS, max_length=10)),
        migrations.AlterField("game", "format", models.PositiveSmallIntegerField(default=2)),
    ]
