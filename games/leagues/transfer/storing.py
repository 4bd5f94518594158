"""Writing an import: in batches that nobody sees, and then all of it into sight at once."""

from collections.abc import Iterator, Mapping

from django.db.models import CharField, Value
from django.db.models.functions import Cast, Concat

from games.core.names import tidy
from games.leagues.access.roles import Actor
from games.leagues.models import AuditLine, FileImport, Participant, Player, Result
from games.leagues.results import facts
from games.leagues.scores import ratings
from games.leagues.transfer.importing import Import
from games.leagues.upkeep import removal
from games.tables.storage import batches


def store(actor: Actor, found: Import, file_name: str) -> None:
    """Under the hold in which `found` was read. The games count on the word of whoever imports them."""
    found.doubts.check_settled()
    if not (found.new or found.players.new or found.players.respelt):
        return
    for abandoned in actor.league.imports.filter(abandoned=True):  # its results have the same keys
        removal.erase_import(abandoned, actor.keep_hold)
    with actor.changing():
        record = actor.league.imports.create(
            file_name=tidy(file_name)[:200],
            results_added=len(found.new),
            players_added=len(found.players.new),
            answers=found.answers_to_remember,
            spellings=found.players.spellings,
        )
    _add_players(actor, record, found.players.new)
    _add_results(actor, record, found)
    with actor.changing():
        batches.save_now(list(found.players.respelt.values()), "former_keys")
        record.finished = True
        record.save()
        _void_replaced(actor, found)
        replacing = f", replacing {len(found.replaced):,}" if found.replaced else ""
        actor.audit(f"Imported {added_in_words(record)}{replacing}", reason=record.file_name)
        if found.new:
            ratings.outdate(actor.league)


def added_in_words(record: FileImport) -> str:
    added = {"result": record.results_added, "player": record.players_added}
    counts = [f"{count:,} {what}{'s' * (count > 1)}" for what, count in added.items() if count]
    return " and ".join(counts) or "other spellings of names"


def _void_replaced(actor: Actor, found: Import) -> None:
    """Their keys are set aside, so that a row which is changed back is asked about too."""
    set_aside = Concat(Value("replaced:"), Cast("pk", CharField()), Value(":"), "key")
    Result.objects.filter(pk__in=found.replaced).update(status="void", key=set_aside)
    places = {result: found.new[key][0].place[:200] for result, key in found.replaced.items()}
    audit_each(actor, "Replaced the result with a row of a file", places)


def audit_each(actor: Actor, text: str, reasons: Mapping[int, str]) -> None:
    """`reasons` are by result."""
    who = {"league": actor.league, "user": actor.user, "player_id": actor.player}
    batches.insert(AuditLine(**who, result_id=key, text=text, reason=why) for key, why in reasons.items())


def _add_players(actor: Actor, record: FileImport, players: list[Player]) -> None:
    for player in players:
        player.imported = record
    batches.insert(players, actor.keep_hold)
    ids = dict(Player.with_hidden.filter(imported=record).values_list("name_key", "pk"))
    for player in players:
        player.pk = ids[player.name_key]


def _add_results(actor: Actor, record: FileImport, found: Import) -> None:
    replaced = {key: result for result, key in found.replaced.items()}

    def rows() -> Iterator[Result]:
        for key, (_, game) in found.new.items():
            row = Result(league_id=actor.league.pk, status="confirmed", key=key, imported_id=record.pk)
            row.replaces = replaced.get(key)
            facts.fill(row, game)
            yield row

    def participants() -> Iterator[Participant]:
        ids = dict(Result.with_hidden.filter(imported=record).values_list("key", "pk"))
        for key, (_, game) in found.new.items():
            yield from facts.participants(ids[key], found.as_recorded(game))

    batches.insert(rows(), actor.keep_hold)
    batches.insert(participants(), actor.keep_hold)
