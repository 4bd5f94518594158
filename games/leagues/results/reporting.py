"""Reporting a game, and the other side's confirming or disputing it."""

from django.db.models import QuerySet

from games.core.refusal import forbidden, illegal, malformed, stale
from games.leagues.access.roles import Actor, Stake
from games.leagues.models import League, Match, Result
from games.leagues.results import duplicates
from games.leagues.results.facts import players_of
from games.leagues.results.saving import is_level, settle, store, winner_needed, with_known_players
from games.leagues.results.stakes import accounts_at, side_of, stake_at
from games.leagues.scores import ratings
from games.leagues.shapes import MAX_RESULTS, GamePlayed, ResultStatus

IN_OWN_GAME = ", in their own game, there being no other referee"
_OPEN = ("reported", "disputed", "for-referee", "reopened")


def needing_attention(league: League) -> QuerySet[Result]:
    return league.results.filter(status__in=_OPEN)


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
    if Result.with_hidden.filter(league=league).count() >= MAX_RESULTS:
        raise illegal("league-full", f"A league holds at most {MAX_RESULTS:,} results.")
    game = with_known_players(league, game)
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
    level = is_level(game.winner, game.ended_by == "forfeit", match)
    if level and counts and not result.game:
        raise winner_needed()
    if counts and not level:
        result.status, result.own_ruling = "confirmed", not actor.is_impartial(stake)
        ratings.outdate(league)
    else:
        result.status = "for-referee" if level else result.status or "reported"
        result.reported_for = sides.get(actor.player or 0, "")
    result.league, result.reporter = league, actor.user
    store(result, game, match)
    result.sat.add(*stake.accounts)
    verb = "Recorded" if result.status == "confirmed" else "Reported"
    actor.audit(f"{verb} the result{IN_OWN_GAME * result.own_ruling}", result)
    return result


def may_answer(actor: Actor, result: Result) -> bool:
    unanswered = result.status in ("reported", "disputed")
    return unanswered and side_of(actor, result) not in (None, result.reported_for)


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


def replace_if_reopened(actor: Actor, result: Result | None) -> None:
    """Make way for the report of a game that has been finished anew."""
    if result and result.status == "reopened":
        actor.audit("Replaced the result with that of the game's new finish", result)
        settle(result, "void")
