"""Jobs of the calculator. They belong to no game."""

import uuid

from django.db import models
from django.utils import timezone

from games.tables.models import Job

Status = Job.Status
UNFINISHED = (Status.QUEUED, Status.RUNNING)


class Analysis(models.Model):
    """One job. Whoever knows its id may read and cancel it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    kind = models.CharField(max_length=10)
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED, db_index=True)
    progress = models.FloatField(default=0)
    milliseconds = models.FloatField(help_text="Its estimated cost.")
    error = models.TextField(blank=True, help_text="The refusal that failed it, as JSON.")
    client = models.CharField(max_length=64, help_text="A keyed hash of the address that asked.")
    key = models.CharField(max_length=64, blank=True, help_text="A hash of the idempotency key.")
    digest = models.CharField(max_length=64, blank=True, help_text="Of the request sent with `key`.")
    touched = models.DateTimeField(default=timezone.now, help_text="When it was last queued or worked on.")

    class Meta:
        verbose_name_plural = "analyses"
        constraints = [
            models.UniqueConstraint(
                fields=["client", "key"], condition=~models.Q(key=""), name="one_analysis_a_key"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} job {self.id}"


class Chunk(models.Model):
    """A share of a job. Its answer depends only on its work, so working it twice does no harm."""

    analysis = models.ForeignKey(Analysis, models.CASCADE, related_name="chunks", db_index=False)
    number = models.PositiveIntegerField()
    milliseconds = models.FloatField()
    done = models.BooleanField(default=False)
    attempts = models.PositiveSmallIntegerField(default=0)
    held_until = models.DateTimeField(null=True, help_text="Its worker renews this while it lives.")
    work = models.BinaryField()
    answer = models.BinaryField(default=b"")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["analysis", "number"], name="one_chunk_a_number")]

    def __str__(self) -> str:
        return f"Chunk {self.number} of {self.analysis_id}"
