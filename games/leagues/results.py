"""A result's way from report to record: reported, then confirmed or disputed, and a referee's last word."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import groupby
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from msgspec.structs import asdict, replace

from games.core.codec import from_json, to_json
from games.core.refusal import Refused, forbidden, illegal, malformed, stale
from games.leagues import duplicates, ratings
from games.leagues.models import League, Match, Participant, Result, Sitting
from games.leagues.players import player_in, tag
from games.leagues.roles import Actor, Stake
from games.leagues.shapes import (
    EARLIEST,
    MAX_RESULTS,
    SIDES,
    GameOutcome,
    GamePlayed,
    Part,
    ResultStatus,
    SeasonOfWar,
)

_SWAPPED = "The teams changed sides at the table"
VOIDED = "Its result was voided"
_IN_OWN_GAME = ", in their own game, there being no other referee"
_OPEN = ("reported", "disputed", "for-referee", "reopened")


class _Facts(GameOutcome, frozen=True, kw_only=True, omit_defaults=True):
    options: tuple[str, ...] = ()
    sides_unknown: bool = False


def facts_of(result: Result) -> GamePlayed:
    """Prefetch `participants__player` when reading many."""
    teams: dict[str, Any] = {
        side: tuple(
            Part(part.player_id, part.player.name, tuple(part.powers))
            for part in result.participants.all()
            if part.side == side
        )
        for side in SIDES
    }
    columns: dict[str, Any] = {"date": result.played, "edition": result.edition}
    facts = asdict(from_json(result.facts, _Facts))
    return GamePlayed(**facts, **columns, **teams, scenario=result.scenario or None)


def every_game(parts: QuerySet[Participant]) -> Iterator[tuple[str, GamePlayed]]:
    """The key and the facts of each result of `counted.parts`, in one query and little memory."""
    of_result = (f"result__{column}" for column in ("id", "key", "facts", "played", "edition", "scenario"))
    rows = parts.values_list(*of_result, "side", "player", "player__name", "powers").iterator(2000)
    for (_, key, facts, day, edition, scenario), own in groupby(rows, key=lambda row: row[:6]):
        teams: dict[str, Any] = dict.fromkeys(SIDES, ())
        for *_, side, player, name, powers in own:
            teams[side] += (Part(player, name, tuple(powers)),)
        stored = asdict(from_json(facts, _Facts))
        yield key, GamePlayed(**stored, **teams, date=day, edition=edition, scenario=scenario or None)


def players_of(game: GamePlayed) -> dict[int, str]:
    """Each player's side."""
    return {part.player: side for side in SIDES for part in getattr(game, side) if part.player}


def needing_attention(league: League) -> QuerySet[Result]:
    return league.results.filter(status__in=_OPEN)


def check_facts(game: GamePlayed) -> None:
    """What must hold of any result, whoever played it."""
    # The service's date is UTC's, and the players' may be a day ahead.
    if not EARLIEST <= game.date <= timezone.now().date() + timedelta(days=1):
        raise malformed(f"A game's date is from {EARLIEST.year} to today, not {game.date}.", "bad-date")
    if game.ended_by == "draw" and game.winner:
        raise malformed("A draw has no winner.")
    if game.ended_by in ("victory", "concession") and not game.winner:
        raise malformed(f"Say which side won the {game.ended_by}, or that it was a draw.")


def fill(result: Result, game: GamePlayed) -> None:
    """Put all but the game's teams into a row. Nothing is saved."""
    result.facts = to_json(_Facts(**{name: getattr(game, name) for name in _Facts.__struct_fields__}))
    result.played, result.edition, result.scenario = game.date, game.edition, game.scenario or ""
    result.winner, result.forfeit = game.winner or "", game.ended_by == "forfeit"
    result.bid, result.bid_side, result.sides_unknown = game.bid, game.bid_side or "", game.sides_unknown


def participants(result_id: int, game: GamePlayed) -> list[Participant]:
    """Of a game whose players all have ids. Nothing is saved."""
    return [
        Participant(result_id=result_id, player_id=part.player, side=side, powers=list(part.powers))
        for side in SIDES
        for part in getattr(game, side)
    ]


def _resolved(league: League, game: GamePlayed) -> GamePlayed:
    check_facts(game)
    seen = set()

    def known(part: Part) -> Part:
        player = player_in(league, part)
        if player.pk in seen:
            raise malformed(f"{player.name} is listed twice.", "player-twice")
        seen.add(player.pk)
        return Part(player.pk, player.name, part.powers)

    return replace(game, axis=tuple(map(known, game.axis)), allies=tuple(map(known, game.allies)))


def _store(result: Result, game: GamePlayed, match: Match | None) -> None:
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


def report(
    actor: Actor, game: GamePlayed, result: Result, match: Match | None = None, another: bool = False
) -> Result:
    """Record a game in a new row. A player's report awaits the other side; a referee's counts at once.

    A row that comes as `for-referee` awaits a referee instead. `another`: it is not one that the league has.
    """
    league = actor.league
    if actor.player is None:
        actor.members_only()
    if result.key and (earlier := league.results.filter(key=result.key).exclude(key="").first()):
        return earlier
    if Result._base_manager.filter(league=league).count() >= MAX_RESULTS:
        raise illegal("league-full", f"A league holds at most {MAX_RESULTS:,} results.")
    game = _resolved(league, game)
    sides = players_of(game)
    stake = stake_at(match) if match else Stake(sides, accounts_at(result.game_id))
    # Nobody is there to confirm a forfeit.
    counts = actor.is_impartial(stake) or (game.ended_by == "forfeit" and actor.may_rule_on(stake))
    if not counts and actor.player not in sides:
        raise forbidden(
            "not-your-game", "Only a game's players, or a referee who did not play, can report it."
        )
    if not (match or another):
        duplicates.check(actor, game, result)
    level = _is_level(game.winner, game.ended_by == "forfeit", match)
    if level and counts and not result.game:
        raise _needs_a_winner()
    if counts and not level:
        result.status, result.own_ruling = "confirmed", not actor.is_impartial(stake)
        ratings.outdate(league)
    else:
        result.status = "for-referee" if level else result.status or "reported"
        result.reported_for = sides.get(actor.player or 0, "")
    result.league, result.reporter = league, actor.user
    _store(result, game, match)
    result.sat.add(*stake.accounts)
    verb = "Recorded" if result.status == "confirmed" else "Reported"
    actor.audit(f"{verb} the result{_IN_OWN_GAME * result.own_ruling}", result)
    return result


def _is_level(winner: str | None, forfeit: bool, match: Match | None) -> bool:
    return bool(match and match.round.elimination) and not (winner or forfeit)


def needs_a_winner(result: Result) -> bool:
    return _is_level(result.winner, result.forfeit, getattr(result, "match", None))


def _needs_a_winner() -> Refused:
    return illegal("needs-a-winner", "An elimination game needs a winner. Decide who goes on.")


def everyone_at(match: Match) -> set[int]:
    return {player.pk for team in (match.axis, match.allies) if team for player in team.players.all()}


def accounts_at(game_id: UUID | None) -> set[int]:
    return set(Sitting.objects.filter(game=game_id).values_list("user", flat=True)) if game_id else set()


def stake_at(match: Match) -> Stake:
    return Stake(everyone_at(match), accounts_at(match.game_id))


def stake_in(result: Result) -> Stake:
    """Prefetch `participants` and `sat` when reading many."""
    return Stake({p.player_id for p in result.participants.all()}, {user.pk for user in result.sat.all()})


def side_of(actor: Actor, result: Result) -> str | None:
    return next((part.side for part in result.participants.all() if part.player_id == actor.player), None)


def may_answer(actor: Actor, result: Result) -> bool:
    return result.status in ("reported", "disputed") and side_of(actor, result) not in (
        None,
        result.reported_for,
    )


def may_withdraw(actor: Actor, result: Result) -> bool:
    """Not after a reopening, or a side could reopen a game that it lost and then void the result."""
    unsettled = result.status in _OPEN and result.status != "reopened"
    return unsettled and side_of(actor, result) == result.reported_for


def answer(actor: Actor, result: Result, agree: bool, reason: str | None) -> None:
    """The other side confirms or disputes. The reporting side withdraws by disagreeing."""
    if actor.player is None:
        actor.members_only()
    side = side_of(actor, result)
    if side is None or (agree and side == result.reported_for):
        raise forbidden("not-yours-to-answer", "The other side confirms or disputes a result.")
    wanted: ResultStatus = "confirmed" if agree else "void" if side == result.reported_for else "disputed"
    if result.status == wanted:
        return
    if not (may_withdraw if wanted == "void" else may_answer)(actor, result):
        raise stale("with-the-referee", "Only a referee can change this result now.")
    if wanted == "disputed" and not reason:
        raise malformed("Say what is wrong with the result, as `reason`.")
    result.dispute = reason if reason and wanted == "disputed" else ""
    verb = {"confirmed": "Confirmed", "void": "Withdrew", "disputed": "Disputed"}[wanted]
    actor.audit(f"{verb} the result", result, reason)
    settle(result, wanted)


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
        game = _resolved(actor.league, game)
        own = actor.ruling_on(stake._replace(players={*stake.players, *players_of(game)}))
        changes = list(_changes(facts_of(result), game))
        result.ended = result.ended if game.date == result.played else None
        _store(result, game, match)
    if counts and needs_a_winner(result):
        raise _needs_a_winner()
    result.dispute, result.own_ruling = "", own
    result.game_version = result.game.version if result.game else None
    ruling = (
        f"Corrected {'; '.join(changes)}"
        if changes
        else "Upheld the result"
        if counts
        else "Voided the result"
    )
    actor.audit(ruling + _IN_OWN_GAME * own, result, reason)
    settle(result, "confirmed" if counts else "void")


def replace_if_reopened(actor: Actor, result: Result | None) -> None:
    """Make way for the report of a game that has been finished anew."""
    if result and result.status == "reopened":
        actor.audit("Replaced the result with that of the game's new finish", result)
        settle(result, "void")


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
