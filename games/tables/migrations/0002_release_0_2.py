import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Reseat",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="tables.seat",
                    ),
                ),
                ("code_hash", models.CharField(max_length=64, unique=True)),
                ("expires", models.DateTimeField()),
                ("used", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="SavedTemplate",
            fields=[
                ("id", models.UUIDField(editable=False, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=60)),
                ("content", models.TextField()),
                ("saved", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Uptime",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("began", models.DateTimeField()),
                ("ended", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="hidden_since",
            field=models.DateTimeField(
                db_index=True, help_text="Set while its rows are written or deleted in batches.", null=True
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="log_bytes",
            field=models.PositiveBigIntegerField(default=0, help_text="The size of its entries' bodies."),
        ),
        migrations.AddField(
            model_name="note",
            name="phone",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="tables.phone"
            ),
        ),
        migrations.AddField(
            model_name="phone",
            name="appointed",
            field=models.BooleanField(
                default=False, help_text="Seated as a referee by an event's organiser."
            ),
        ),
        migrations.AddField(
            model_name="phone",
            name="masked_code",
            field=models.CharField(
                blank=True,
                default="",
                help_text="The recovery code, readable only with the token.",
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="phone",
            name="recovery_hash",
            field=models.CharField(blank=True, db_index=True, default="", max_length=64),
        ),
        migrations.AddField(
            model_name="phone",
            name="sealing_key",
            field=models.CharField(
                blank=True,
                default="",
                help_text="From the recovery code; seals secrets in exports.",
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="phone",
            name="trusted",
            field=models.JSONField(
                default=list, help_text="The ids of the phones that may move this one's seat."
            ),
        ),
        migrations.AddField(
            model_name="photo",
            name="phone",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="tables.phone"
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="moved_by",
            field=models.CharField(blank=True, default="", max_length=20),
        ),
        migrations.AddField(
            model_name="seat",
            name="moved_in",
            field=models.PositiveIntegerField(
                default=0, help_text="The entry that last gave it to a new phone."
            ),
        ),
        migrations.AlterField(
            model_name="proposal",
            name="kind",
            field=models.CharField(
                choices=[("action", "Action"), ("seating", "Seating"), ("seat", "Seat"), ("table", "Table")],
                max_length=10,
            ),
        ),
    ]
