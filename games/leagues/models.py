"""What is stored. Fields named `rules`, `facts` and `figures` hold JSON, by way of `games.core.codec`."""

import secrets
import uuid
from functools import cached_property
from typing import Any, TypeVar

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.core.codec import from_json
from games.leagues.event_rules import EventRules
from games.leagues.shapes import LeagueRules, SeasonRules
from games.tables.models import Game

USER = settings.AUTH_USER_MODEL
Row = TypeVar("Row", bound=models.Model)


def new_invitation() -> str:
    return secrets.token_urlsafe(16)


class AccountToken(models.Model):
    """A signed-in phone, or with a name a token for a program. Only its hash is stored."""

    user = models.ForeignKey(USER, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=60, blank=True)
    token_hash = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name or "Signed-in phone"


class SignInLink(models.Model):
    """Signs one phone in, once. One that a signed-in phone made dies with that phone's token."""

    user = models.ForeignKey(USER, models.CASCADE, related_name="sign_in_links")
    made_by = models.ForeignKey(AccountToken, models.CASCADE, null=True, related_name="sign_in_links")
    key_hash = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"Sign-in link of account {self.user_id}"


class Sitting(models.Model):
    """Which account sat in a seat, so that reporting the game needs no names."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="sittings")
    user = models.ForeignKey(USER, models.CASCADE, related_name="+")
    seat = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_sitting_a_game")]

    def __str__(self) -> str:
        return f"Seat {self.seat} of {self.game_id}"


class League(models.Model):
    """Its ratings are up to date when `rated` has caught up with `revision`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=60)
    public = models.BooleanField(default=False, db_index=True)
    rating_start = models.PositiveIntegerField(default=1500)
    rating_k = models.PositiveIntegerField(default=32)
    provisional_games = models.PositiveIntegerField(default=5)
    time_zone = models.CharField(max_length=60, blank=True, help_text="Empty: none was chosen, so UTC.")
    invitation = models.CharField(max_length=40, unique=True, default=new_invitation)
    revision = models.PositiveBigIntegerField(default=0)
    rated = models.PositiveBigIntegerField(default=0)
    deleted = models.BooleanField(default=False, help_text="Its rows are being deleted in batches.")
    held_by = models.UUIDField(null=True, help_text="Long work that no other write may come between.")
    held_until = models.DateTimeField(null=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> LeagueRules:
        rating = self.rating_start, self.rating_k, self.provisional_games
        return LeagueRules(self.name, self.public, *rating, self.time_zone or None)


class FileImport(models.Model):
    """One file added to a league. Its rows are written in batches, and all appear once it is `finished`."""

    league = models.ForeignKey(League, models.CASCADE, related_name="imports")
    at = models.DateTimeField(default=timezone.now)
    finished = models.BooleanField(default=False, db_index=True)
    abandoned = models.BooleanField(default=False, help_text="It failed or was undone. Its rows are going.")
    file_name = models.CharField(max_length=200, blank=True)
    results_added = models.PositiveIntegerField(default=0)
    players_added = models.PositiveIntegerField(default=0)
    answers = models.JSONField(default=dict, help_text="Those about columns and words, for later files.")
    spellings = models.JSONField(default=list, help_text="The keys that it added to players' former keys.")

    def __str__(self) -> str:
        return f"Import {self.pk} into {self.league_id}"


class WithoutUnfinishedImports(models.Manager[Row]):
    def get_queryset(self) -> models.QuerySet[Row]:
        return super().get_queryset().exclude(imported__in=FileImport.objects.filter(finished=False))


class PresentPlayers(WithoutUnfinishedImports["Player"]):
    def get_queryset(self) -> models.QuerySet["Player"]:
        return super().get_queryset().filter(merging_into=None)


class Player(models.Model):
    """A name in one league's records. It needs no account."""

    league = models.ForeignKey(League, models.CASCADE, related_name="players")
    name = models.CharField(max_length=60)
    name_key = models.CharField(max_length=240, help_text="The name without regard to case or spacing.")
    former_keys = models.JSONField(default=list, help_text="Of the names merged into this one.")
    renamed_from = models.JSONField(default=list, help_text="Keys of names that may now be another's.")
    rating = models.FloatField(null=True)
    rated_games = models.PositiveIntegerField(default=0)
    by_edition = models.JSONField(default=dict, help_text="For each edition, its own rating and games.")
    history = models.TextField(default="[]", help_text="The rating at the end of each day played.")
    imported = models.ForeignKey(FileImport, models.SET_NULL, null=True, related_name="+")
    merging_into = models.ForeignKey(
        "self",
        models.RESTRICT,
        null=True,
        related_name="+",
        help_text="Its games are being moved in batches.",
    )

    objects = PresentPlayers()
    with_hidden = models.Manager["Player"]()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "name_key"], name="one_player_a_name")]

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    """An account in a league. `claims` is a record it has asked for, until an organiser decides."""

    league = models.ForeignKey(League, models.CASCADE, related_name="members")
    user = models.ForeignKey(USER, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, default="player")
    player = models.OneToOneField(Player, models.SET_NULL, null=True, related_name="member")
    claims = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "user"], name="one_member_an_account")]

    def __str__(self) -> str:
        return f"{self.role} of {self.league_id}"


class Result(models.Model):
    """Only a confirmed result counts. The columns from `played` to `bid_side` are for queries."""

    league = models.ForeignKey(League, models.CASCADE, related_name="results", db_index=False)
    status = models.CharField(max_length=12)
    facts = models.TextField(help_text="All but the teams, which are the participants.")
    played = models.DateField()
    edition = models.CharField(max_length=20)
    scenario = models.CharField(max_length=60, blank=True)
    winner = models.CharField(max_length=6, blank=True)
    forfeit = models.BooleanField(default=False)
    bid = models.PositiveIntegerField(null=True)
    bid_side = models.CharField(max_length=6, blank=True)
    reported_for = models.CharField(max_length=6, blank=True, help_text="The reporter's side.")
    dispute = models.CharField(max_length=200, blank=True)
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="results")
    game_version = models.PositiveIntegerField(null=True, help_text="When it was reported or ruled on.")
    key = models.CharField(max_length=200, blank=True)
    imported = models.ForeignKey(FileImport, models.SET_NULL, null=True, related_name="+")
    replaces = models.BigIntegerField(null=True, help_text="The imported result that this row corrected.")
    sides_unknown = models.BooleanField(default=False)
    ended = models.DateTimeField(null=True, help_text="When, if `played` was worked out and not typed.")
    reporter = models.ForeignKey(USER, models.SET_NULL, null=True, related_name="+")
    sat: "models.ManyToManyField[Any, Any]" = models.ManyToManyField(
        USER, related_name="+", help_text="The accounts that held a player's seat."
    )
    own_ruling = models.BooleanField(default=False, help_text="Last ruled on by an organiser who played.")

    objects = WithoutUnfinishedImports["Result"]()
    with_hidden = models.Manager["Result"]()

    class Meta:
        indexes = [models.Index(fields=["league", "played", "id"])]
        constraints = [
            models.UniqueConstraint(
                fields=["league", "key"], condition=~models.Q(key=""), name="one_result_a_key"
            )
        ]

    def __str__(self) -> str:
        return f"Result {self.pk}, {self.played}"


class Participant(models.Model):
    result = models.ForeignKey(Result, models.CASCADE, related_name="participants")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="parts")
    side = models.CharField(max_length=6)
    powers = models.JSONField(default=list)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.side} in result {self.result_id}"


class AuditLine(models.Model):
    """Who changed a league's records, and how. Lines are only ever added."""

    league = models.ForeignKey(League, models.CASCADE, related_name="audit")
    result = models.ForeignKey(Result, models.CASCADE, null=True, related_name="audit")
    at = models.DateTimeField(default=timezone.now)
    user = models.ForeignKey(USER, models.SET_NULL, null=True, related_name="+")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    text = models.TextField(help_text="A player stands in it as {player:ID}, so that a name can change.")
    reason = models.CharField(max_length=200, blank=True)

    def __str__(self) -> str:
        return self.text


class Season(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    stored_rules = models.TextField()

    def __str__(self) -> str:
        return self.rules.name

    @cached_property
    def rules(self) -> SeasonRules:
        rules: SeasonRules = from_json(self.stored_rules, SeasonRules)
        return rules


class Event(models.Model):
    """A tournament, or with a `season` its playoffs."""

    league = models.ForeignKey(League, models.CASCADE, related_name="events")
    season = models.ForeignKey(Season, models.SET_NULL, null=True, related_name="playoffs")
    stored_rules = models.TextField()

    def __str__(self) -> str:
        return self.rules.name

    @cached_property
    def rules(self) -> EventRules:
        rules: EventRules = from_json(self.stored_rules, EventRules)
        return rules


class EventFigures(models.Model):
    """The event's own copy of a board or a template. It is large and seldom read, so it is kept apart."""

    event = models.OneToOneField(Event, models.CASCADE, primary_key=True)
    figures = models.TextField()

    class Meta:
        verbose_name_plural = "event figures"

    def __str__(self) -> str:
        return f"Figures of event {self.event_id}"


class Entrant(models.Model):
    """A team, which may be one player."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="entrants")
    name = models.CharField(max_length=60, blank=True, help_text="Empty: it goes by its players' names.")
    players = models.ManyToManyField(Player, related_name="entrants")
    seed = models.PositiveIntegerField()
    late_points = models.FloatField(default=0)
    withdrawn = models.BooleanField(default=False)
    disqualified_for = models.CharField(max_length=200, blank=True, help_text="Empty: not disqualified.")
    own_ruling = models.BooleanField(default=False, help_text="Disqualified by an organiser who is entered.")

    class Meta:
        ordering = ["seed", "id"]

    def __str__(self) -> str:
        return self.name or " & ".join(sorted(player.name for player in self.players.all()))

    @property
    def is_out(self) -> bool:
        """Of later rounds."""
        return self.withdrawn or bool(self.disqualified_for)


class Round(models.Model):
    """A draft until it is published. Its clock runs from `started`."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    elimination = models.BooleanField(default=False)
    published = models.BooleanField(default=False)
    started = models.DateTimeField(null=True)
    extra_minutes = models.IntegerField(default=0)
    time_called = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_round_a_number")]

    def __str__(self) -> str:
        return f"Round {self.number}"


class Match(models.Model):
    """One table of a round, or without `allies` a bye. `seats` gives the player in each seat of its game."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="matches")
    slot = models.PositiveSmallIntegerField()
    axis = models.ForeignKey(Entrant, models.RESTRICT, related_name="+")
    allies = models.ForeignKey(Entrant, models.RESTRICT, null=True, related_name="+")
    notes = models.JSONField(default=list)
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="match")
    seats = models.JSONField(default=list)
    result = models.OneToOneField(Result, models.SET_NULL, null=True, related_name="match")

    class Meta:
        ordering = ["slot"]
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return f"Table {self.slot + 1} of round {self.round_id}"
