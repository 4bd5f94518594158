"""What is stored. JSON is kept as text, written and read by `games.core.codec`."""

import uuid

from django.db import models
from django.utils import timezone

from games.play.entries import FORMAT


class Game(models.Model):
    """The present position, kept in step with the log in one transaction."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    format = models.PositiveSmallIntegerField(default=FORMAT)
    name = models.CharField(max_length=60, blank=True)
    version = models.PositiveIntegerField(default=0)
    state = models.TextField()
    ending = models.TextField(blank=True, help_text="How it finished; empty while it is played.")
    time = models.TextField(blank=True, help_text="Its clock, pause and call of time; empty without any.")
    seed = models.CharField(max_length=64)
    retired_seeds = models.JSONField(default=list, help_text="Replaced by a restore; revealed at the finish.")
    dice_rolled = models.PositiveBigIntegerField(default=0)
    log_bytes = models.PositiveBigIntegerField(default=0, help_text="The size of its entries' bodies.")
    join_code = models.CharField(max_length=8, unique=True)
    join_code_expires = models.DateTimeField()
    created = models.DateTimeField(default=timezone.now)
    played = models.DateTimeField(default=timezone.now, db_index=True)
    hidden_since = models.DateTimeField(
        null=True, db_index=True, help_text="Set while its rows are written or deleted in batches."
    )

    def __str__(self) -> str:
        return self.name or str(self.id)


class GameSetup(models.Model):
    """The game's own copy of its board and options. It is large and never changes, so it is kept apart."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    setup = models.TextField()

    def __str__(self) -> str:
        return f"Set-up of {self.game_id}"


class Entry(models.Model):
    """One line of the log. Only `undone_by` is ever changed, and it repeats what a later entry says."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="entries", db_index=False)
    version = models.PositiveIntegerField()
    kind = models.CharField(max_length=10)
    body = models.TextField()
    cause = models.PositiveIntegerField(null=True, help_text="For a verdict: the entry it judged.")
    undone_by = models.PositiveIntegerField(null=True)
    key = models.CharField(max_length=200, blank=True)
    digest = models.CharField(max_length=64, blank=True, help_text="Of the action sent with `key`.")

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["game", "version"], name="one_entry_a_version"),
            models.UniqueConstraint(
                fields=["game", "key"], condition=~models.Q(key=""), name="one_entry_a_key"
            ),
        ]

    def __str__(self) -> str:
        return f"Entry {self.version} of {self.game_id}"


class Snapshot(models.Model):
    """The position as a turn began. It is deleted when an entry it includes is undone."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="snapshots", db_index=False)
    version = models.PositiveIntegerField()
    state = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "version"], name="one_snapshot_a_version")]

    def __str__(self) -> str:
        return f"Snapshot {self.version} of {self.game_id}"


class BookLine(models.Model):
    """A ledger line, a chart point or a finished battle. Derived from its entry, and deleted on undo."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="book_lines", db_index=False)
    version = models.PositiveIntegerField()
    book = models.CharField(max_length=20)
    subject = models.CharField(max_length=60)
    line = models.TextField()

    class Meta:
        indexes = [
            models.Index(fields=["game", "version"]),
            models.Index(fields=["game", "book", "subject", "id"]),
        ]

    def __str__(self) -> str:
        return f"{self.book} line of {self.game_id}"


class Seat(models.Model):
    """A player and the powers they play."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=60)
    powers = models.JSONField(default=list)
    referee = models.BooleanField(default=False)
    moved_in = models.PositiveIntegerField(default=0, help_text="The entry that last gave it to a new phone.")
    moved_by = models.CharField(max_length=20, blank=True, default="")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_seat_a_number")]

    def __str__(self) -> str:
        return self.name

    @property
    def sealing_key(self) -> bytes | None:
        """What its player's recovery code gives. None while the seat is free, or its phone has no code."""
        key = self.phones.exclude(sealing_key="").values_list("sealing_key", flat=True).first()
        return bytes.fromhex(key) if key else None


class Phone(models.Model):
    """Whatever holds a token to a game. Neither the token nor the recovery code can be read from here."""

    class Role(models.TextChoices):
        HOST = "host"
        PLAYER = "player"
        SPECTATOR = "spectator"

    game = models.ForeignKey(Game, models.CASCADE, related_name="phones")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="phones")
    role = models.CharField(max_length=10, choices=Role)
    token_hash = models.CharField(max_length=64, unique=True)
    joined = models.DateTimeField(default=timezone.now)
    recovery_hash = models.CharField(max_length=64, blank=True, default="", db_index=True)
    masked_code = models.CharField(
        max_length=64, blank=True, default="", help_text="The recovery code, readable only with the token."
    )
    sealing_key = models.CharField(
        max_length=64, blank=True, default="", help_text="From the recovery code; seals secrets in exports."
    )
    trusted = models.JSONField(default=list, help_text="The ids of the phones that may move this one's seat.")
    appointed = models.BooleanField(default=False, help_text="Seated as a referee by an event's organiser.")

    def __str__(self) -> str:
        return f"{self.role} at {self.game_id}"


class Reseat(models.Model):
    """A one-time code with which the operator gives a seat to a new phone."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True)
    code_hash = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()
    used = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Reseat of {self.seat_id}"


class Uptime(models.Model):
    """A stretch during which one web process was serving. No clock counts the time outside all of them."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    began = models.DateTimeField()
    ended = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Up from {self.began} to {self.ended}"


class Proposal(models.Model):
    """Something that waits for consent at a strict table."""

    class Kind(models.TextChoices):
        ACTION = "action"
        SEATING = "seating"
        SEAT = "seat"
        TABLE = "table"  # a change to the clock, or deleting something

    class Status(models.TextChoices):
        OPEN = "open"
        AGREED = "agreed"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"
        OVERTAKEN = "overtaken"  # agreed to, but the game had moved on

    game = models.ForeignKey(Game, models.CASCADE, related_name="proposals")
    phone = models.ForeignKey(Phone, models.CASCADE, related_name="proposals")
    kind = models.CharField(max_length=10, choices=Kind)
    body = models.TextField()
    lines = models.JSONField()
    key = models.CharField(max_length=200, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    agreed = models.JSONField(default=list, help_text="The numbers of the seats that have agreed.")

    def __str__(self) -> str:
        return f"{self.kind} proposal {self.pk}"


class Left(models.Model):
    """Something left with a game: when, where the game stood, and by whom."""

    at = models.DateTimeField()
    round = models.PositiveIntegerField()
    turn = models.CharField(max_length=60)
    seat = models.CharField(max_length=60, blank=True)
    phone = models.ForeignKey(Phone, models.SET_NULL, null=True, related_name="+")

    class Meta:
        abstract = True


class Note(Left):
    game = models.ForeignKey(Game, models.CASCADE, related_name="notes")
    text = models.TextField()
    key = models.CharField(max_length=200, blank=True)

    def __str__(self) -> str:
        return f"Note {self.pk} of {self.game_id}"


class Photo(Left):
    """Kept in the database, so that a backup or a second process needs nothing more."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="photos")
    digest = models.CharField(max_length=64)
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    thumbnail = models.BinaryField()
    image = models.BinaryField()

    def __str__(self) -> str:
        return f"Photo {self.pk} of {self.game_id}"


class Defence(models.Model):
    """Who defends a space in this turn, on its way from the defender's phone to the attacker's."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="defences", db_index=False)
    space = models.CharField(max_length=60)
    turn_id = models.CharField(max_length=60)
    version = models.PositiveIntegerField(help_text="The game's version when it was last written.")
    asked_by = models.CharField(max_length=60, blank=True, help_text="The power that waits for it.")
    defenders = models.TextField(blank=True)
    seat = models.CharField(max_length=60, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "space"], name="one_defence_a_space")]

    def __str__(self) -> str:
        return f"Defence of {self.space} in {self.game_id}"


class Job(models.Model):
    """Work for Celery. The task gets only the id, and is safe to run twice."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    kind = models.CharField(max_length=20)
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="jobs")
    version = models.PositiveIntegerField(null=True, help_text="The game's version that it is about.")
    key = models.CharField(max_length=200, blank=True)
    plan = models.TextField(blank=True, help_text="For bulk combat: its raids and battles.")
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED, db_index=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.kind} job {self.id}"


class SavedTemplate(models.Model):
    """A campaign's template, kept so that it outlives a phone's storage. Its id lets anyone read it."""

    id = models.UUIDField(primary_key=True, editable=False)
    name = models.CharField(max_length=60)
    content = models.TextField()
    saved = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
