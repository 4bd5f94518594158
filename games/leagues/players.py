"""A league's players: finding, adding and renaming them."""

import json
import re
from collections.abc import Mapping, Sequence

from django.db.models import Q, TextField
from django.db.models.functions import Cast

from games.core.names import tidy
from games.core.refusal import Refused, illegal, malformed
from games.leagues.access.roles import Actor
from games.leagues.models import League, Player
from games.leagues.shapes import MAX_PLAYERS, Part
from games.tables.storage import batches

_TAG = re.compile(r"\{player:(\d{1,18})\}")


def tag(player: int) -> str:
    """How a player stands in the audit trail."""
    return f"{{player:{player}}}"


def tagged(text: str) -> list[int]:
    return [int(player) for player in _TAG.findall(text)]


def untagged(text: str, names: Mapping[int, str]) -> str:
    return _TAG.sub(lambda found: names.get(int(found[1]), "a removed player"), text)


def name_key(name: str) -> str:
    """Accents count: Rene and René may be two people."""
    return tidy(name).casefold()


def find(league: League, name: str) -> Player | None:
    """Also by a name that was merged into a player's, but not by one that a player has given up."""
    key, players = name_key(name), league.players.defer("history")
    # SQLite escapes accents in JSON, and PostgreSQL does not.
    mentions = Q(former__contains=json.dumps(key)) | Q(former__contains=json.dumps(key, ensure_ascii=False))
    merged = players.alias(former=Cast("former_keys", TextField())).filter(mentions)
    return players.filter(name_key=key).first() or next((p for p in merged if key in p.former_keys), None)


def by_every_name(players: Sequence[Player]) -> dict[str, Player]:
    """By `name_key`, with the names that were merged into theirs."""
    former = {key: player for player in players for key in (*player.former_keys, name_key(player.name))}
    return former | {player.name_key: player for player in players}


def full() -> Refused:
    return illegal("league-full", f"A league has at most {MAX_PLAYERS} players.")


def find_or_add(league: League, name: str) -> Player:
    if player := find(league, name):
        return player
    if league.players.count() >= MAX_PLAYERS:
        raise full()
    return league.players.create(name=tidy(name), name_key=name_key(name))


def player_in(league: League, part: Part) -> Player:
    if part.player is None:
        if part.name is None:
            raise malformed("Say who played, by `player` or by `name`.")
        return find_or_add(league, part.name)
    player = league.players.defer("history").filter(pk=part.player).first()
    if player is None:
        raise malformed(f"This league has no player {part.player}.", "unknown-player")
    return player


class Roster:
    """As `player_in` for many parts, in a few queries. New names are not saved until `add_the_new`."""

    def __init__(self, league: League, parts: Sequence[Part]) -> None:
        self._league, self._new = league, list[Player]()
        players = league.players.defer("history")
        self._room = MAX_PLAYERS - players.count()
        by_name = any(part.player is None for part in parts)
        known = list(players if by_name else players.filter(pk__in=[p.player for p in parts if p.player]))
        self._by_id, self._by_name = {player.pk: player for player in known}, by_every_name(known)

    def player(self, part: Part) -> Player:
        if part.player is not None or part.name is None:
            return self._by_id.get(part.player or 0) or player_in(self._league, part)  # which refuses
        if (key := name_key(part.name)) not in self._by_name:
            if len(self._new) >= self._room:
                raise full()
            self._by_name[key] = Player(league=self._league, name=tidy(part.name), name_key=key)
            self._new.append(self._by_name[key])
        return self._by_name[key]

    def add_the_new(self, actor: Actor) -> None:
        def store(players: list[Player]) -> None:
            actor.keep_hold()
            Player.objects.bulk_create(players)

        batches.write(self._new, store)


def rename(actor: Actor, player: Player, name: str) -> None:
    if actor.player != player.pk:
        actor.organisers_only()
    if (other := actor.league.players.filter(name_key=name_key(name)).first()) and other != player:
        raise illegal("name-taken", f"There is a {other.name} already. If it is one person, merge the two.")
    if name_key(name) != player.name_key:
        # So that an import asks whether a spreadsheet with the old name means this player.
        player.renamed_from = [*player.renamed_from[-20:], player.name_key]
    player.name, player.name_key = tidy(name), name_key(name)
    player.save()
    actor.audit(f"Renamed {tag(player.pk)}")


def remove(actor: Actor, player: Player) -> None:
    actor.organisers_only()
    merging = Player.with_hidden.filter(merging_into=player)
    if merging.exists() or player.parts.exists() or player.entrants.exists():
        raise illegal("has-played", f"{player.name} is in results or events. Merge or rename instead.")
    player.delete()
