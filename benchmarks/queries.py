"""Times the plain SQL of a tap against the same work through the ORM: `python -m benchmarks.queries`.

The two take turns, in this process's processor time, and each figure is a median. For PostgreSQL, run
`python -m benchmarks.cluster python -m benchmarks.queries`. Nothing stays in the database.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Callable

import django
from django.core.management import call_command

SAMPLES = 300

Work = Callable[[], object]


def microseconds(ours: Work, orm: Work) -> list[float]:
    times: tuple[list[float], list[float]] = [], []
    for _ in range(SAMPLES):
        for work, taken in zip((ours, orm), times, strict=True):
            began = time.process_time()
            work()
            taken.append(time.process_time() - began)
    return [1e6 * statistics.median(taken) for taken in times]


def cases() -> list[tuple[str, float, Work, Work]]:
    """Each with how often it is done in an average tap of `benchmarks.load`, over both web processes."""
    from django.db.models import Exists, OuterRef, Q

    from games.editions.engines import new_game
    from games.tables import starting
    from games.tables.models import BookLine, Entry, Game, Job, Phone, Snapshot
    from games.tables.seating import seats
    from games.tables.storage import log, lookups, sql
    from games.tables.store import DatabaseStore

    engine = new_game("anniversary-1941")
    game, written = (starting.create_game(engine, None) for _ in range(2))
    store = DatabaseStore(game)
    token = seats.hashed(seats.admit(game, Phone.Role.PLAYER)[1])
    versions, saved = iter(range(1, 10**6)), ("version", "state", "log_bytes", "played")
    in_force = Q(undone_by=None) | Q(undone_by__gt=0)

    def new_rows() -> tuple[Entry, BookLine]:
        at = {"game": written, "version": next(versions)}
        return Entry(**at, kind="action", body="{}"), BookLine(**at, book="ledger", subject="uk", line="{}")

    def write() -> None:
        entry, line = new_rows()
        sql.run(
            sql.inserting(Entry, [entry]), sql.inserting(BookLine, [line]), sql.updating(Game, [game], saved)
        )

    def write_by_orm() -> None:
        for row in new_rows():
            row.save(force_insert=True)
        game.save(update_fields=saved)

    def fetch_by_orm() -> object:
        phone = Phone.objects.select_related("seat", "game").get(token_hash=token)
        return list(phone.game.seats.annotate(taken=Exists(Phone.objects.filter(seat=OuterRef("pk")))))

    def latest_by_orm() -> object:
        action = game.entries.filter(in_force, kind="action").order_by("-version").values("version")[:1]
        return [log.read(engine, row) for row in game.entries.filter(Q(version=0) | Q(version__in=action))]

    def undo_by_orm() -> None:
        game.entries.filter(in_force, kind="action").order_by("-version").first()
        game.snapshots.filter(version__lte=1).values_list("version", "state").latest("version")
        list(game.entries.filter(in_force, kind="action", version__range=(1, 1)).order_by("version"))
        game.entries.filter(Q(version=1) | Q(cause=1, undone_by=None), version__gte=1).update(undone_by=2)
        Snapshot.objects.filter(game=game, version__gte=1).delete()
        BookLine.objects.filter(game=game, version=1).delete()

    def undo() -> None:
        store.last_action(1)
        store.snapshot(1)
        list(store.in_force(["action"], 0, 1))
        store.void(1, by=2)

    return [
        (
            "The token's phone",
            1,
            lambda: lookups.phone_with(token),
            lambda: Phone.objects.select_related("seat").get(token_hash=token),
        ),
        (
            "Locking the game",
            1,
            lambda: lookups.game_for_update(game.id),
            lambda: Game.objects.select_for_update().get(pk=game.id),
        ),
        ("A repeated key", 1, lambda: store.sent_with("k"), lambda: game.entries.filter(key="k").first()),
        ("Writing an entry", 1, write, write_by_orm),
        ("Undoing one", 0.25, undo, undo_by_orm),
        (
            "Combat under way",
            0.5,
            lambda: lookups.job_is_unfinished(game, "combat"),
            lambda: Job.objects.filter(game=game, kind="combat", status__in=("queued", "running")).exists(),
        ),
        ("A fetch", 5, lambda: lookups.tables_seen_by([token]), fetch_by_orm),
        ("The latest entry", 2, lambda: store.latest(0), latest_by_orm),
    ]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(REFEREE_DATA=folder, DJANGO_SETTINGS_MODULE="referee.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        from django.db import connection, transaction

        with transaction.atomic():
            rows = [(name, often, microseconds(ours, orm)) for name, often, ours, orm in cases()]
            transaction.set_rollback(True)
        connection.close()
    a_tap = [sum(often * times[side] for _, often, times in rows) for side in (0, 1)]
    print(f"{connection.vendor:20}{'a tap':>7}{'SQL, µs':>9}{'ORM, µs':>9}{'ratio':>7}")
    for name, often, (ours, orm) in [*rows, ("A whole tap", 1.0, a_tap)]:
        print(f"{name:20}{often:7g}{ours:9.0f}{orm:9.0f}{orm / ours:7.1f}")


if __name__ == "__main__":
    main()
