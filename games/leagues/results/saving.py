"""Saving a result and its status, and keeping its event's table in step."""

from msgspec.structs import replace

from games.core.refusal import Refused, illegal, malformed
from games.leagues.models import League, Match, Participant, Result
from games.leagues.players import player_in
from games.leagues.results.facts import check_facts, fill, participants
from games.leagues.scores import ratings
from games.leagues.shapes import GamePlayed, Part, ResultStatus

_SWAPPED = "The teams changed sides at the table"
VOIDED = "Its result was voided"


def with_known_players(league: League, game: GamePlayed) -> GamePlayed:
    check_facts(game)
    seen = set()

    def known(part: Part) -> Part:
        player = player_in(league, part)
        if player.pk in seen:
            raise malformed(f"{player.name} is listed twice.", "player-twice")
        seen.add(player.pk)
        return Part(player.pk, player.name, part.powers)

    return replace(game, axis=tuple(map(known, game.axis)), allies=tuple(map(known, game.allies)))


def store(result: Result, game: GamePlayed, match: Match | None) -> None:
    fill(result, game)
    result.save()
    result.participants.all().delete()
    Participant.objects.bulk_create(participants(result.pk, game))
    if match:
        _fit(match, result, game)


def _fit(match: Match, result: Result, game: GamePlayed) -> None:
    """The teams must be the table's own. They may have changed sides, as after an auction."""
    assert match.allies is not None
    axis, allies = ({part.player for part in team} for team in (game.axis, game.allies))
    if not axis <= {player.pk for player in match.axis.players.all()}:
        _swap_sides(match)
    for team, entrant in ((axis, match.axis), (allies, match.allies)):
        if not team <= {player.pk for player in entrant.players.all()}:
            raise illegal("other-teams", f"This table is {match.axis} against {match.allies}.")
    match.result, match.notes = result, [note for note in match.notes if note != VOIDED]
    match.save()
    _discard_draft_after(match)


def _swap_sides(match: Match) -> None:
    assert match.allies is not None
    match.axis, match.allies = match.allies, match.axis
    others = [note for note in match.notes if note != _SWAPPED]
    match.notes = others if _SWAPPED in match.notes else [*others, _SWAPPED]


def _discard_draft_after(match: Match) -> None:
    match.round.event.rounds.filter(number__gt=match.round.number, published=False).delete()


def is_level(winner: str | None, forfeit: bool, match: Match | None) -> bool:
    return bool(match and match.round.elimination) and not (winner or forfeit)


def needs_a_winner(result: Result) -> bool:
    return is_level(result.winner, result.forfeit, getattr(result, "match", None))


def winner_needed() -> Refused:
    return illegal("needs-a-winner", "An elimination game needs a winner. Decide who goes on.")


def settle(result: Result, status: ResultStatus) -> None:
    result.status = status
    result.save()
    match = getattr(result, "match", None)
    if match and status == "void":
        if _SWAPPED in match.notes:
            _swap_sides(match)
        match.result, match.notes = None, [*match.notes, VOIDED]
        match.save()
    if match and status in ("void", "reopened"):
        _discard_draft_after(match)
    ratings.outdate(result.league)
