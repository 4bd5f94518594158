"""Defenders on their way from one phone to another."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0003_upgrade_games"),
    ]

    operations = [
        migrations.CreateModel(
            name="Defence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("space", models.CharField(max_length=60)),
                ("turn_id", models.CharField(max_length=60)),
                (
                    "version",
                    models.PositiveIntegerField(help_text="The game's version when it was last written."),
                ),
                (
                    "asked_by",
                    models.CharField(blank=True, help_text="The power that waits for it.", max_length=60),
                ),
                ("defenders", models.TextField(blank=True)),
                ("seat", models.CharField(blank=True, max_length=60)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="defences",
                        to="tables.game",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "space"), name="one_defence_a_space")
                ],
            },
        ),
    ]
