import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="league",
            name="deleted",
            field=models.BooleanField(default=False, help_text="Its rows are being deleted in batches."),
        ),
        migrations.AddField(
            model_name="league",
            name="held_by",
            field=models.UUIDField(help_text="Long work that no other write may come between.", null=True),
        ),
        migrations.AddField(
            model_name="league",
            name="held_until",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="result",
            name="game_version",
            field=models.PositiveIntegerField(help_text="When it was reported or ruled on.", null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="merging_into",
            field=models.ForeignKey(
                help_text="Its games are being moved in batches.",
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="leagues.player",
            ),
        ),
        migrations.CreateModel(
            name="FileImport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished", models.BooleanField(db_index=True, default=False)),
                (
                    "abandoned",
                    models.BooleanField(
                        default=False, help_text="It failed, and its rows are being deleted."
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="imports",
                        to="leagues.league",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="player",
            name="imported",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="leagues.fileimport",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="imported",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="leagues.fileimport",
            ),
        ),
        migrations.CreateModel(
            name="SignInLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key_hash", models.CharField(max_length=64, unique=True)),
                ("expires", models.DateTimeField()),
                (
                    "made_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sign_in_links",
                        to="leagues.accounttoken",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sign_in_links",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
