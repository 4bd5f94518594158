"""A league's players: adding, renaming and merging them."""

import re
import unicodedata
from collections.abc import Mapping

from django.db.models import Value as Literal
from django.db.models.functions import Replace
from django.template.defaultfilters import pluralize

from games.core.refusal import illegal, malformed
from games.leagues import ratings
from games.leagues.models import League, Match, Member, Player
from games.leagues.roles import Actor
from games.leagues.shapes import MAX_PLAYERS, Part

_TAG = re.compile(r"\{player:(\d{1,18})\}")


def tag(player: int) -> str:
    """How a player stands in the audit trail."""
    return f"{{player:{player}}}"


def tagged(text: str) -> list[int]:
    return [int(player) for player in _TAG.findall(text)]


def untagged(text: str, names: Mapping[int, str]) -> str:
    return _TAG.sub(lambda found: names.get(int(found[1]), "a removed player"), text)


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())[:60]


def name_key(name: str) -> str:
    """Accents count: Rene and René may be two people."""
    return tidy(name).casefold()


def find(league: League, name: str) -> Player | None:
    key = name_key(name)
    merged = league.players.exclude(former_keys=[]).defer("history")
    return league.players.filter(name_key=key).first() or next(
        (p for p in merged if key in p.former_keys), None
    )


def find_or_add(league: League, name: str) -> Player:
    if player := find(league, name):
        return player
    if league.players.count() >= MAX_PLAYERS:
        raise illegal("league-full", f"A league has at most {MAX_PLAYERS} players.")
    return league.players.create(name=tidy(name), name_key=name_key(name))


def player_in(league: League, part: Part) -> Player:
    if part.player is None:
        if part.name is None:
            raise malformed("Say who played, by `player` or by `name`.")
        return find_or_add(league, part.name)
    player = league.players.filter(pk=part.player).first()
    if player is None:
        raise malformed(f"This league has no player {part.player}.", "unknown-player")
    return player


def rename(actor: Actor, player: Player, name: str) -> None:
    if actor.player != player.pk:
        actor.organisers_only()
    if (other := find(actor.league, name)) and other != player:
        raise illegal("name-taken", f"There is a {other.name} already. If it is one person, merge the two.")
    if name_key(name) != player.name_key:
        # So that a spreadsheet with the old name still finds this player.
        player.former_keys = [*player.former_keys[-20:], player.name_key]
    player.name, player.name_key = tidy(name), name_key(name)
    player.save()
    actor.audit(f"Renamed {tag(player.pk)}")


def forget(player: Player) -> None:
    """No typed name has this key, since it ends in a space."""
    player.name = f"Former player {player.pk}"
    player.name_key, player.former_keys = f"{name_key(player.name)} ", []
    player.save()


def remove(actor: Actor, player: Player) -> None:
    actor.organisers_only()
    if player.parts.exists() or player.entrants.exists():
        raise illegal("has-played", f"{player.name} is in results or events. Merge or rename instead.")
    player.delete()


def merge(actor: Actor, kept: Player, duplicate: Player) -> None:
    """Everything of the duplicate's becomes the kept player's, and its name still finds them."""
    actor.organisers_only()
    both = f"{kept.name} and {duplicate.name}"
    if kept == duplicate:
        raise malformed("A player cannot be merged with itself.")
    if kept.parts.filter(result__participants__player=duplicate).exclude(result__status="void").exists():
        raise illegal("two-people", f"{both} played in the same game, so they are two people.")
    if kept.entrants.filter(event__entrants__players=duplicate).exists():
        raise illegal("two-people", f"{both} are in the same event. Take one out of it first.")
    if Member.objects.filter(player__in=[kept, duplicate]).count() > 1:
        raise illegal("two-people", f"{both} each have an account. Part one from its record first.")
    for match in Match.objects.filter(round__event__entrants__players=duplicate).exclude(seats=[]):
        match.seats = [kept.pk if player == duplicate.pk else player for player in match.seats]
        match.save(update_fields=["seats"])
    games = duplicate.parts.update(player=kept)
    kept.entrants.add(*duplicate.entrants.all())
    Member.objects.filter(player=duplicate).update(player=kept)
    Member.objects.filter(claims=duplicate).update(claims=kept)
    old, new = tag(duplicate.pk), tag(kept.pk)
    actor.league.audit.filter(text__contains=old).update(text=Replace("text", Literal(old), Literal(new)))
    actor.league.audit.filter(player=duplicate).update(player=kept)
    kept.former_keys = [*kept.former_keys, duplicate.name_key, *duplicate.former_keys]
    kept.save()
    duplicate.delete()
    player = kept.pk if actor.player and old == tag(actor.player) else actor.player
    Actor(actor.league, actor.user, actor.member, player).audit(
        f"Merged a record of {games} game{pluralize(games)} into {new}"
    )
    ratings.outdate(actor.league)
