"""Writing an import: in batches that nobody sees, and then all of it into sight at once."""

from collections.abc import Iterator

from games.leagues import ratings, removal, results
from games.leagues.models import FileImport, Participant, Player, Result
from games.leagues.roles import Actor
from games.leagues.transfer.importing import Import
from games.tables import batches


def store(actor: Actor, found: Import) -> None:
    """Under the hold in which `found` was read. The games count on the word of whoever imports them."""
    found.doubts.check_settled()
    if not (found.new or found.players.new or found.players.respelt):
        return
    for abandoned in actor.league.imports.filter(abandoned=True):  # its results have the same keys
        removal.erase_import(abandoned, actor.keep_hold)
    with actor.changing():
        record = actor.league.imports.create()
    _add_players(actor, record, found.players.new)
    _add_results(actor, record, found)
    with actor.changing():
        batches.save_now(list(found.players.respelt.values()), "former_keys")
        record.finished = True
        record.save()
        added = {"result": len(found.new), "player": len(found.players.new)}
        if counts := [f"{count:,} {what}{'s' * (count > 1)}" for what, count in added.items() if count]:
            actor.audit(f"Imported {' and '.join(counts)}")
        if found.new:
            ratings.outdate(actor.league)


def _add_players(actor: Actor, record: FileImport, players: list[Player]) -> None:
    for player in players:
        player.imported = record
    batches.insert(players, actor.keep_hold)
    ids = dict(Player._base_manager.filter(imported=record).values_list("name_key", "pk"))
    for player in players:
        player.pk = ids[player.name_key]


def _add_results(actor: Actor, record: FileImport, found: Import) -> None:
    def rows() -> Iterator[Result]:
        for key, (_, game) in found.new.items():
            row = Result(league_id=actor.league.pk, status="confirmed", key=key, imported_id=record.pk)
            results.fill(row, game)
            yield row

    def participants() -> Iterator[Participant]:
        ids = dict(Result._base_manager.filter(imported=record).values_list("key", "pk"))
        for key, (_, game) in found.new.items():
            yield from results.participants(ids[key], found.as_recorded(game))

    batches.insert(rows(), actor.keep_hold)
    batches.insert(participants(), actor.keep_hold)
