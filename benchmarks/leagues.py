"""Times pairing and rating: `python -m benchmarks.leagues`.

Pairing 256 entrants, each round of an eight-round Swiss, against the bare matching call on the same graph.
Then a rating rebuild, from the database and back, for 10,000 and for 100,000 results.
All in processor time, the best of three.
"""

import os
import random
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

import django
from django.core.management import call_command

from games.leagues.events import matching, swiss
from games.leagues.events.field import Contender, Meeting, ranked

ENTRANTS, ROUNDS, PLAYERS = 256, 8, 500


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    times = []
    for _ in range(repeats):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def pairing() -> None:
    rng, meetings = random.Random(1), list[Meeting]()

    def field() -> list[Contender]:
        return ranked([Contender(n, n) for n in range(1, ENTRANTS + 1)], meetings)

    ratios = []
    for number in range(1, ROUNDS + 1):
        whole = seconds(lambda: swiss.pair(field()))
        graph = swiss.graph_of(sorted(field(), key=lambda c: (-c.points, c.seed)))
        bare = seconds(partial(matching.best_matching, graph))
        ratios.append(whole / bare)
        print(f"Round {number}: pairing {whole * 1000:.0f} ms, bare matching {bare * 1000:.0f} ms")
        meetings += [Meeting(a, b, rng.choice([(1, 0), (0, 1)])) for a, b, _ in swiss.pair(field())]
    print(f"Worst ratio {max(ratios):.2f} (target: at most 5){'' if max(ratios) <= 5 else ' MISSED'}")


def rebuild(results: int) -> float:
    from games.leagues.models import League, Participant, Player, Result
    from games.leagues.scores import ratings

    rng, league = random.Random(results), League.objects.create(name="Benchmark", revision=1)
    players = Player.objects.bulk_create(
        Player(league=league, name=n, name_key=n) for n in map(str, range(PLAYERS))
    )
    rows = Result.objects.bulk_create(
        Result(
            league=league,
            status="confirmed",
            played=date(1990, 1, 1) + timedelta(days=rng.randrange(results // 10)),
            winner=rng.choice(["axis", "allies"]),
        )
        for _ in range(results)
    )
    Participant.objects.bulk_create(
        Participant(result=row, player=player, side=("axis", "allies")[n % 2])
        for row in rows
        for n, player in enumerate(rng.sample(players, rng.randint(2, 4)))
    )
    del rows  # or the collector would walk them during the rebuild
    times = []
    for _ in range(3):
        League.objects.update(rated=0)
        league.players.update(rating=None)
        times.append(seconds(partial(ratings.rebuild_here, league.pk), repeats=1))
    print(f"Rating {results:,} results: {min(times):.2f} s")
    return min(times) / results


def main() -> None:
    pairing()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(REFEREE_DATA=folder, DJANGO_SETTINGS_MODULE="referee.settings")
        os.environ.pop("DATABASE_URL", None)
        django.setup()
        call_command("migrate", verbosity=0)
        small, large = rebuild(10_000), rebuild(100_000)
    print(f"Time for each result, 100,000 against 10,000: {large / small:.2f} (linear growth is 1)")


if __name__ == "__main__":
    main()
