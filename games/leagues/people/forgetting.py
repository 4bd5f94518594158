"""Removing a player's name at their own wish, from the league and from the tables that its events laid."""

import json
import re
from functools import partial

from django.db import transaction
from django.db.models import Q

from games.core.codec import to_json
from games.core.values import MAX_REASON
from games.leagues.models import Match, Player, Result
from games.leagues.players import name_key
from games.tables.forgetting import name_replacer, replace_name
from games.tables.storage import batches


def forget(player: Player) -> None:
    """Their results stay, under a name that nobody can type: its key ends in a space."""
    old, player.name = player.name, f"Former player {player.pk}"
    player.name_key, player.former_keys, player.renamed_from = f"{name_key(player.name)} ", [], []
    player.save()
    _leave_notes(player, old)
    for entrant in player.entrants.exclude(name=""):
        if re.search(rf"(?<!\w){re.escape(old)}(?!\w)", entrant.name, re.IGNORECASE):
            entrant.name = ""
            entrant.save(update_fields=["name"])
    tables = Match.objects.filter(Q(axis__players=player) | Q(allies__players=player)).exclude(game=None)
    for match in tables.distinct():
        assert match.game
        numbers = [number for number, seated in enumerate(match.seats, 1) if seated == player.pk]
        seats = match.game.seats.filter(number__in=numbers)
        for name in {old, *seats.values_list("name", flat=True)}:
            transaction.on_commit(partial(replace_name, match.game.pk, name, player.name))
        seats.update(name=player.name)


def _leave_notes(player: Player, old: str) -> None:
    """An import writes a name into its game's note, as in "Ann: conceded"."""
    replace = name_replacer(old, player.name, player.league.players.values_list("name", flat=True))
    noted = list(Result.objects.filter(participants__player=player, facts__contains='"note":').only("facts"))
    for result in noted:
        facts = json.loads(result.facts)
        result.facts = to_json(facts | {"note": facts["note"] and replace(facts["note"])[:MAX_REASON]})
    batches.save_now(noted, "facts")
