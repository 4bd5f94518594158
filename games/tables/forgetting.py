"""Taking a person's name out of a game, at their own wish. Nothing else in its log changes."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from games.tables import live
from games.tables.models import BookLine, Entry, Game, GameSetup, Note, Photo, Seat, Snapshot
from games.tables.storage import batches, log
from games.tables.table import locked

_NAMING_PEOPLE = {"seat", "consent", "bidder", "bidders", "was_name"}
_SENTENCES = {"lines", "warnings", "text"}


def replace_name(game_id: UUID, old: str, new: str) -> None:
    """Call it outside any transaction: a long log is rewritten in batches."""
    outline = log.engine_of(game_id).outline
    is_a_word_of_the_game = old.lower() in {
        word.lower() for word in (*map(outline.power_name, outline.powers), *outline.sides)
    }
    fields = _NAMING_PEOPLE if is_a_word_of_the_game else _NAMING_PEOPLE | _SENTENCES
    others = Seat.objects.filter(game=game_id).values_list("name", flat=True)
    rewrite = _rewriter(name_replacer(old, new, others), fields)

    def rewrite_rows(rows: QuerySet[Any], column: str) -> None:
        def store(keys: list[Any]) -> None:
            for key, text in list(rows.filter(pk__in=keys).values_list("pk", column)):
                rows.filter(pk=key).update(**{column: rewrite(text)})

        mentions = {f"{column}__contains": json.dumps(old, ensure_ascii=False)[1:-1]}
        batches.write(list(rows.filter(**mentions).values_list("pk", flat=True)), store)

    for model, column in ((Entry, "body"), (Snapshot, "state"), (BookLine, "line"), (GameSetup, "setup")):
        rewrite_rows(QuerySet(model).filter(game=game_id), column)
    with locked(game_id) as table:
        Game.objects.filter(pk=game_id).update(state=rewrite(table.game.state))
        table.game.proposals.all().delete()
        for left in (Note, Photo):
            QuerySet(left).filter(game=game_id, seat=old).update(seat=new)
        live.announce_table(game_id)
    log.stored_engine.cache_clear()


def name_replacer(old: str, new: str, others: Iterable[str]) -> Callable[[str], str]:
    """
    >>> name_replacer("Chris", "X", ["Chris Adams"])("Chris outbid Chris Adams at Christmas")
    'X outbid Chris Adams at Christmas'
    """
    longest_first = sorted({old, *(other for other in others if old in other)}, key=len, reverse=True)
    names = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
    return lambda text: names.sub(lambda found: new if found[0] == old else found[0], text)


def _rewriter(replace: Callable[[str], str], fields: set[str]) -> Callable[[str], str]:
    def rewritten(value: Any, field: str) -> Any:
        if isinstance(value, dict):
            moved_seat = "was_name" in value
            return {k: rewritten(v, "seat" if moved_seat and k == "name" else k) for k, v in value.items()}
        if isinstance(value, list):
            return [rewritten(item, field) for item in value]
        if isinstance(value, str) and field in fields:
            text = replace(value)
            return text if field in _SENTENCES else text[:60]
        return value

    return lambda text: json.dumps(rewritten(json.loads(text), ""), ensure_ascii=False, separators=(",", ":"))
