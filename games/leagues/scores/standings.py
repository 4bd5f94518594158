"""A season's table."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from games.core.codec import to_json
from games.core.refusal import illegal, malformed
from games.core.values import Value
from games.leagues.access.roles import Actor
from games.leagues.models import Season
from games.leagues.scores.counted import Counted, counted
from games.leagues.shapes import SeasonRules

MAX_SEASONS = 200


class SeasonStanding(Value, frozen=True):
    """`rank` is null below the minimum of games. `over_cap` games were played but do not count."""

    rank: int | None
    player: int
    name: str
    games: int
    wins: int
    draws: int
    losses: int
    over_cap: int
    points: float
    per_game: float
    by_head_to_head: bool


@dataclass(slots=True)
class _Tally:
    scores: Counter[float] = field(default_factory=Counter)
    over_cap: int = 0
    met: Counter[int] = field(default_factory=Counter)
    lead_over: dict[int, float] = field(default_factory=lambda: defaultdict(float))  # wins less losses


def save(actor: Actor, season: Season, rules: SeasonRules) -> Season:
    actor.organisers_only()
    if rules.ends < rules.starts:
        raise malformed("A season cannot end before it starts.")
    if season.pk is None and actor.league.seasons.count() >= MAX_SEASONS:
        raise illegal("too-many-seasons", f"A league has at most {MAX_SEASONS} seasons.")
    actor.audit("Changed a season's rules" if season.pk else "Added a season", reason=rules.name)
    season.league, season.stored_rules, season.rules = actor.league, to_json(rules), rules
    season.save()
    return season


def delete(actor: Actor, season: Season) -> None:
    actor.organisers_only()
    actor.audit("Deleted a season", reason=season.rules.name)
    season.delete()


def of_season(season: Season) -> list[SeasonStanding]:
    rules = season.rules
    edition = {"edition": rules.edition} if rules.edition else {}
    games = counted(season.league, played__range=(rules.starts, rules.ends), **edition)
    return table(games, rules, dict(season.league.players.values_list("pk", "name")))


def table(games: Iterable[Counted], rules: SeasonRules, names: Mapping[int, str]) -> list[SeasonStanding]:
    """Ranked by the score, then by wins less losses among those level on it, then by wins."""
    tallies = _tallies(games, rules.cap_per_opponent)
    # As fractions, so that players who are level are found to be.
    worth = {1: Fraction(str(rules.win)), 0.5: Fraction(str(rules.draw)), 0: Fraction(str(rules.loss))}
    played = {player: tally.scores.total() for player, tally in tallies.items()}
    points = {p: sum(worth[score] * n for score, n in t.scores.items()) for p, t in tallies.items()}
    per_game = {player: Fraction(points[player], played[player] or 1) for player in tallies}

    ranked_by = points if rules.scoring == "total" else per_game

    def level(player: int) -> tuple[bool, Fraction | int]:
        return played[player] >= rules.minimum_games, ranked_by[player]

    rows: list[SeasonStanding] = []
    for (qualified, _), group in groupby(sorted(tallies, key=level, reverse=True), key=level):
        tied = set(group)
        among = {p: sum(n for other, n in tallies[p].lead_over.items() if other in tied) for p in tied}
        keys = {player: (-among[player], -tallies[player].scores[1]) for player in tied}
        ranks: dict[tuple[float, int], int] = {}
        for player in sorted(tied, key=lambda player: (keys[player], names.get(player, ""))):
            scores, rank = tallies[player].scores, ranks.setdefault(keys[player], len(rows) + 1)
            rows.append(
                SeasonStanding(
                    rank if qualified else None,
                    player,
                    names.get(player, ""),
                    played[player],
                    scores[1],
                    scores[0.5],
                    scores[0],
                    tallies[player].over_cap,
                    float(points[player]),
                    float(per_game[player]),
                    by_head_to_head=among[player] != 0,
                )
            )
    return rows


def _tallies(games: Iterable[Counted], cap: int | None) -> dict[int, _Tally]:
    """A game stops counting for a player who has met any of its opponents `cap` times."""
    tallies: dict[int, _Tally] = defaultdict(_Tally)
    for game in games:
        for side, team, opponents in (("axis", game.axis, game.allies), ("allies", game.allies, game.axis)):
            score = game.score(side)
            for tally in (tallies[player] for player in team):
                if cap and any(tally.met[opponent] >= cap for opponent in opponents):
                    tally.over_cap += 1
                    continue
                tally.scores[score] += 1
                tally.met.update(opponents)
                for opponent in opponents:
                    tally.lead_over[opponent] += 2 * score - 1
    return tallies
