"""Who is acting in a league, and what their role allows. Every write has the league's lock or a hold."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar
from uuid import UUID

from django.contrib.auth.models import User
from django.db import models, transaction

from games.core.refusal import Refusal, Refused, forbidden
from games.leagues.access import holds
from games.leagues.models import League, Member, Result

Row = TypeVar("Row", bound=models.Model)
NOT_SIGNED_IN = Refusal("not-signed-in", "Sign in to do this.", ground="unauthenticated")


def one(rows: "models.QuerySet[Row]", what: str) -> Row:
    row = rows.first()
    if row is None:
        raise Refused(Refusal(f"no-such-{what}", f"There is no such {what}.", ground="missing"))
    return row


class Stake(NamedTuple):
    """Who has a stake in a game: its players, and the accounts that sat in their seats."""

    players: Collection[int]
    accounts: Collection[int] = ()

    def is_of(self, member: Member) -> bool:
        """A record that is only asked for is already the claimant's own."""
        records = (member.player_id, member.claims_id)
        return any(record in self.players for record in records) or member.user_id in self.accounts


@dataclass(frozen=True, slots=True)
class Actor:
    """A visitor, a member, or without an account the player in a seat of an event's table."""

    league: League
    user: User | None = None
    member: Member | None = None
    player: int | None = None
    hold: UUID | None = None

    def keep_hold(self) -> None:
        if self.hold:
            holds.renew(self.league.pk, self.hold)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """A transaction, for one who has a hold or the lock."""
        with transaction.atomic():
            self.keep_hold()
            yield

    @property
    def organises(self) -> bool:
        return self.member is not None and self.member.role == "organiser"

    @property
    def referees(self) -> bool:
        return self.member is not None and self.member.role != "player"

    def is_impartial(self, stake: Stake) -> bool:
        return self.member is not None and self.referees and not stake.is_of(self.member)

    def may_rule_on(self, stake: Stake) -> bool:
        """An organiser rules on their own game only if the league has nobody else who could."""
        return self.is_impartial(stake) or (
            self.organises and all(map(stake.is_of, self.league.members.exclude(role="player")))
        )

    def members_only(self) -> Member:
        if self.user is None:
            raise Refused(NOT_SIGNED_IN)
        if self.member is None:
            raise forbidden("members-only", "Only the league's members can do this. Ask for an invitation.")
        return self.member

    def referees_only(self) -> None:
        self.members_only()
        if not self.referees:
            raise forbidden("referees-only", "Only the league's referees and organisers can do this.")

    def organisers_only(self) -> None:
        self.members_only()
        if not self.organises:
            raise forbidden("organisers-only", "Only the league's organisers can do this.")

    def ruling_on(self, stake: Stake) -> bool:
        """Refuses one who may not rule. Gives whether it is an own ruling, which everybody is told."""
        self.referees_only()
        if not self.may_rule_on(stake):
            raise forbidden("own-game", "You have a stake in this, so another referee must rule on it.")
        return not self.is_impartial(stake)

    def audit(self, text: str, result: Result | None = None, reason: str | None = None) -> None:
        self.league.audit.create(
            result=result, user=self.user, player_id=self.player, text=text, reason=reason or ""
        )


def visiting(league_id: UUID, user: User | None) -> Actor:
    """To an outsider, a private league does not exist."""
    member = Member.objects.filter(league=league_id, user=user).first() if user else None
    leagues = League.objects.filter(pk=league_id)
    league = one(leagues if member else leagues.filter(public=True), "league")
    return Actor(league, user, member, member.player_id if member else None)


@contextmanager
def locked(league_id: UUID, user: User | None) -> Iterator[Actor]:
    with holds.locked(league_id):
        yield visiting(league_id, user)


@contextmanager
def held(league_id: UUID, user: User) -> Iterator[Actor]:
    """For a member's work that reads or writes much. Each write goes in `Actor.changing`."""
    visiting(league_id, user).members_only()
    with held_by_service(league_id) as service:
        actor = visiting(league_id, user)
        actor.members_only()
        yield replace(actor, hold=service.hold)


@contextmanager
def held_by_service(league_id: UUID) -> Iterator[Actor]:
    with holds.locked(league_id, holds.SECONDS_WAITED_TO_HOLD) as league:
        hold = holds.take(league)
    try:
        yield Actor(league, hold=hold)
    finally:
        holds.release(league_id, hold)
