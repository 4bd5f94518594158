"""A locked game's rows, as a table writes them. Each entry also moves the clock and is announced."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef, QuerySet

from games.play import entries
from games.play.entries import EntryBody
from games.play.store import Addition, Receipt
from games.tables import live
from games.tables.background import jobs
from games.tables.clocks import timing
from games.tables.models import BookLine, Entry, Game, Job, Snapshot
from games.tables.seating import seats
from games.tables.signals import game_reopened
from games.tables.storage import log, sql

_PLAY = ("version", "state", "ending", "dice_rolled", "log_bytes")
_TIMES = ("time", "played", "join_code_expires")


class DatabaseStore(log.StoredLog):
    """The `Store` of a game whose lock the caller's transaction holds."""

    def sent_with(self, key: str) -> tuple[EntryBody, str] | None:
        # The last condition is the index's own, without which it is not used.
        chosen = """game_id = %s AND "key" = %s AND NOT ("key" = '')"""
        rows = sql.rows(
            f"SELECT body, undone_by, digest FROM tables_entry WHERE {chosen}", self.game.id.hex, key
        )
        return next(((entries.stored(self.engine, *entry), digest) for *entry, digest in rows), None)

    def append(self, addition: Addition, receipt: Receipt) -> None:
        game, entry, head = self.game, addition.entry, addition.head
        finished, reopened = bool(head.ending and not game.ending), bool(game.ending and not head.ending)
        reseeded = ("seed", "retired_seeds") if head.seed != game.seed else ()
        # A moved seat, a new seed, a verdict or an aside is not play.
        if entry.action is not None and entry.kind != "aside":
            moment = self.engine.moment(addition.state)
            timing.note_entry(game, entry.at, moment, addition.begins_a_turn, finished, receipt.waited)
        row, lines, snapshots = log.rows_for(game, addition, receipt)
        seats.mark_played(game)
        sql.run(
            sql.inserting(Entry, [row]),
            sql.inserting(BookLine, lines),
            sql.inserting(Snapshot, snapshots),
            sql.updating(Game, [game], _PLAY + _TIMES + reseeded),
        )
        if reopened:
            game_reopened.send(Game, game=game)
        live.announce_version(game.id, game.version)

    def void(self, entry: int, by: int) -> None:
        since, values = "game_id = %s AND version >= %s", (self.game.id.hex, entry)
        voided = f"{since} AND (version = %s OR cause = %s AND undone_by IS NULL)"
        sql.run(
            sql.Change(
                f"UPDATE tables_entry SET undone_by = %s WHERE {voided}", [(by, *values, entry, entry)]
            ),
            sql.Change(f"DELETE FROM tables_snapshot WHERE {since}", [values]),
            sql.Change("DELETE FROM tables_bookline WHERE game_id = %s AND version = %s", [values]),
        )

    def queue_check(self, version: int | None) -> None:
        jobs.send_on_commit(Job.objects.create(kind=jobs.VICTORY, game=self.game, version=version))

    def take_checks(self) -> Sequence[int | None]:
        undone = self.game.entries.filter(version=OuterRef("version")).exclude(undone_by=None)
        self._checks().filter(Exists(undone)).update(status=Job.Status.CANCELLED)
        due = list(self._checks().values_list("version", flat=True))
        self._checks().update(status=Job.Status.DONE)
        return due

    def drop_checks(self) -> None:
        self._checks().update(status=Job.Status.CANCELLED)

    def _checks(self) -> QuerySet[Job]:
        return self.game.jobs.filter(kind=jobs.VICTORY, status=Job.Status.QUEUED)
