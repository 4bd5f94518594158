"""A referee's last word on a result: upheld, corrected or voided."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import asdict

from games.core.refusal import stale
from games.leagues.access.roles import Actor
from games.leagues.models import Result
from games.leagues.players import tag
from games.leagues.results.facts import facts_of, players_of
from games.leagues.results.reporting import IN_OWN_GAME
from games.leagues.results.saving import needs_a_winner, settle, store, winner_needed, with_known_players
from games.leagues.results.stakes import everyone_at, stake_in
from games.leagues.shapes import GamePlayed, Part, SeasonOfWar


def rule(actor: Actor, result: Result, counts: bool, game: GamePlayed | None, reason: str) -> None:
    """A referee lets a result count, as it is or corrected, or voids it."""
    match, stake = getattr(result, "match", None), stake_in(result)
    stake = stake._replace(players={*stake.players, *(everyone_at(match) if match else ())})
    own = actor.ruling_on(stake)
    if result.status == "void":
        if counts:
            raise stale("result-void", "This result is void. Report the game anew.")
        return
    changes: list[str] = []
    if game and counts:
        game = with_known_players(actor.league, game)
        own = actor.ruling_on(stake._replace(players={*stake.players, *players_of(game)}))
        changes = list(_changes(facts_of(result), game))
        result.ended = result.ended if game.date == result.played else None
        store(result, game, match)
    if counts and needs_a_winner(result):
        raise winner_needed()
    result.dispute, result.own_ruling = "", own
    result.game_version = result.game.version if result.game else None
    ruling = "Upheld the result" if counts else "Voided the result"
    if changes:
        ruling = f"Corrected {'; '.join(changes)}"
    actor.audit(ruling + IN_OWN_GAME * own, result, reason)
    settle(result, "confirmed" if counts else "void")


def _changes(before: GamePlayed, after: GamePlayed) -> Iterable[str]:
    for name, old in asdict(before).items():
        if old != (new := getattr(after, name)):
            yield f"{name.replace('_', ' ')} from {_in_words(old)} to {_in_words(new)}"


def _in_words(value: Any) -> str:
    match value:
        case Part(player=int(player)):
            return tag(player) + (f" ({', '.join(value.powers)})" if value.powers else "")
        case SeasonOfWar(season, year):
            return f"{season} {year}"
        case tuple() if value:
            return " and ".join(map(_in_words, value))
        case dict() if value:
            return " and ".join(f"{side} {number}" for side, number in value.items())
    return "none" if value in (None, (), {}) else str(value)
