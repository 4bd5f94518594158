"""Founding a league, its members and their roles, and who owns which record."""

from django.contrib.auth.models import User
from django.db import transaction
from django.template.defaultfilters import pluralize
from msgspec.structs import asdict

from games.core.refusal import forbidden, illegal
from games.leagues.access import holds, live
from games.leagues.access.roles import Actor, one
from games.leagues.models import League, Member, Player
from games.leagues.people import forgetting
from games.leagues.players import tag
from games.leagues.results import days
from games.leagues.scores import ratings
from games.leagues.shapes import MAX_PLAYERS, LeagueRules, Role

MAX_LEAGUES = 50  # for one account


def _enrol(league: League, user: User, role: Role) -> None:
    if user.memberships.count() >= MAX_LEAGUES:
        raise illegal("too-many-leagues", f"An account is in at most {MAX_LEAGUES} leagues.")
    if league.members.count() >= MAX_PLAYERS:
        raise illegal("league-full", f"A league has at most {MAX_PLAYERS} members.")
    league.members.create(user=user, role=role)


@transaction.atomic
def found(user: User, rules: LeagueRules) -> League:
    if rules.time_zone:
        days.check_zone(rules.time_zone)
    league = League.objects.create(**asdict(rules) | {"time_zone": rules.time_zone or ""})
    _enrol(league, user, "organiser")
    return league


def change_rules(actor: Actor, rules: LeagueRules) -> None:
    actor.organisers_only()
    league, before = actor.league, asdict(actor.league.rules)
    if rules.time_zone:
        days.check_zone(rules.time_zone)
    for name, value in asdict(rules).items():
        if value not in (None, before[name]):
            setattr(league, name, value)
            actor.audit(f"Changed the league's setting {name.replace('_', ' ')}")
    league.save()
    if league.rules.time_zone != before["time_zone"] and (moved := days.date_again(league)):
        actor.audit(f"Moved {moved} result{pluralize(moved)} to the day that it was in the new time zone")
    ratings.outdate(league)
    live.announce_revoked(league.pk)


def invited_to(invitation: str) -> League:
    return one(League.objects.filter(invitation=invitation), "invitation")


def join(user: User, invitation: str) -> League:
    with holds.locked(invited_to(invitation).pk) as league:
        if not league.members.filter(user=user).exists():
            _enrol(league, user, "player")
    return league


def _keep_an_organiser(league: League, leaving: Member) -> None:
    if not league.members.filter(role="organiser").exclude(pk=leaving.pk).exists():
        message = f"{league.name} needs an organiser. Make somebody else one first, or delete the league."
        raise illegal("last-organiser", message)


def set_role(actor: Actor, member: Member, role: Role) -> None:
    actor.organisers_only()
    if role != "organiser":
        _keep_an_organiser(actor.league, member)
    if role != member.role:
        member.role = role
        member.save()
        actor.audit(f"Made {tag(member.player_id) if member.player_id else 'a member'} {role}")


def remove(actor: Actor, member: Member) -> None:
    if member != actor.members_only():
        actor.organisers_only()
    _keep_an_organiser(actor.league, member)
    member.delete()
    live.announce_revoked(actor.league.pk)


def leave(actor: Actor, forget_name: bool) -> None:
    member = actor.members_only()
    remove(actor, member)
    if forget_name and member.player:
        forgetting.forget(member.player)


def claim(actor: Actor, player: Player) -> None:
    """Ask for a record. An organiser's own claim, or one to a record with no games, needs no approval."""
    member = actor.members_only()
    if member.player_id == player.pk:
        return
    if member.player_id:
        raise illegal("has-a-record", "You have a record here already. An organiser can merge the two.")
    _check_free(player)
    if actor.organises or not (player.parts.exists() or player.entrants.exists()):
        _link(actor, member, player)
    else:
        member.claims = player
        member.save()


def link(actor: Actor, member: Member, player: Player | None) -> None:
    """Approve a claim, or with None refuse or undo one."""
    actor.organisers_only()
    if member == actor.member and member.player_id and member.player != player:
        raise forbidden("own-record", "Another organiser must part you from your record.")
    if player and member.player != player:
        _check_free(player)
    _link(actor, member, player)


def _check_free(player: Player) -> None:
    if Member.objects.filter(player=player).exists():
        raise illegal("record-taken", f"{player.name}'s record belongs to another account.")


def _link(actor: Actor, member: Member, player: Player | None) -> None:
    if member.player_id and member.player != player:
        actor.audit(f"Parted {tag(member.player_id)} from an account")
    if player and member.player != player:
        actor.audit(f"Linked {tag(player.pk)} to an account")
        Member.objects.filter(claims=player).update(claims=None)
    member.player, member.claims = player, None
    member.save()
