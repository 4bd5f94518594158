"""Turning a game finished in the app into a league's result, with nothing retyped."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, cast

from django.contrib.auth.models import User
from msgspec.structs import asdict, replace

from games.core.codec import checked, from_json, to_json
from games.core.refusal import illegal
from games.core.values import Value
from games.leagues import players
from games.leagues.access.roles import Actor
from games.leagues.models import League, Result
from games.leagues.results import days, reporting, scenarios
from games.leagues.shapes import SIDES, GamePlayed, Part, SeasonOfWar, Side
from games.play.entries import Ending, EntryBody, GameImported
from games.tables.models import Game, Phone
from games.tables.storage import log


class SeatGuess(Value, frozen=True):
    """Who seems to have sat here. Both `player` and `name` are null when the seat bears a power's name."""

    seat: int
    label: str
    side: Side
    powers: tuple[str, ...]
    player: int | None
    name: str | None


def note_sitting(user: User, phone: Phone) -> None:
    """A player's seat only. The game's results keep who sat there, should the game be deleted."""
    if phone.seat and phone.seat.powers:
        phone.game.sittings.update_or_create(user=user, defaults={"seat": phone.seat.number})
        at_its_table = Result.objects.filter(match__game=phone.game_id)
        for result in (*phone.game.results.all(), *at_its_table):
            result.sat.add(user)


def imported(game: Game) -> bool:
    return game.entries.filter(kind="table", body__contains=to_json(GameImported())).exists()


def standing_result(league: League, game: Game) -> Result | None:
    return game.results.filter(league=league).exclude(status__in=("void", "reopened")).first()


def finished_at(game: Game) -> datetime:
    """Seats may have been taken since."""
    if not game.ending:
        raise illegal("not-finished", "Finish the game first.")
    finishes = game.entries.filter(kind="table", body__contains='"type":"game_finished"')
    finish: EntryBody = from_json(finishes.latest("version").body, EntryBody)
    return finish.at


def row_for(game: Game) -> Result:
    """Unsaved. A file can say anything, so an imported game's result awaits a referee."""
    status = "for-referee" if imported(game) else ""
    return Result(game=game, game_version=game.version, ended=finished_at(game), status=status)


def played(league: League, game: Game) -> GamePlayed:
    """All but who played."""
    day = days.day_of(league, finished_at(game))
    engine, ending = log.engine_of(game.id), from_json(game.ending, Ending)
    if set(engine.outline.sides) != set(SIDES):
        raise illegal("other-sides", "A league takes games of the Axis against the Allies.")
    score = engine.score(from_json(game.state, engine.state_type), ending.winner)
    bid_side, bid = score.bid or (None, None)

    def fell(power: str) -> SeasonOfWar | None:
        when = score.surrenders.get(power)
        return checked(asdict(when), SeasonOfWar, f"{power}_fell") if when else None

    return GamePlayed(
        date=day,
        edition=engine.outline.edition,
        scenario=scenarios.of_setup(engine.setup),
        options=score.options,
        axis=(),
        allies=(),
        winner=cast(Side | None, ending.winner),
        ended_by="time" if score.at_round_limit and ending.by == "victory" else ending.by,
        bid=bid,
        bid_side=cast(Side | None, bid_side),
        rounds=score.rounds,
        cities=cast(dict[Side, int], score.cities),
        production=cast(dict[Side, int], score.production),
        germany_fell=fell("germany"),
        japan_fell=fell("japan"),
    )


def guesses(league: League, game: Game) -> list[SeatGuess]:
    """By the account that sat in each seat, or else by the seat's name."""
    outline = log.engine_of(game.id).outline
    unnamed = set(map(players.name_key, [*map(outline.power_name, outline.powers), *outline.usual_seats]))
    members = league.members.filter(user__in=game.sittings.values("user")).select_related("player")
    records = {member.user_id: member.player for member in members}
    sat = {
        seat: records[user] for user, seat in game.sittings.values_list("user", "seat") if records.get(user)
    }
    found = []
    for seat in game.seats.exclude(powers=[]):
        sides = {outline.side_of(power) for power in seat.powers}
        if len(sides) > 1:
            raise illegal("both-sides", f"{seat.name} played on both sides, so this game has no result.")
        player = sat.get(seat.number) or players.find(league, seat.name)
        typed = None if players.name_key(seat.name) in unnamed else seat.name
        who = (player.pk, player.name) if player else (None, typed)
        found.append(SeatGuess(seat.number, seat.name, cast(Side, sides.pop()), tuple(seat.powers), *who))
    return found


def report_game(actor: Actor, game: Game, chosen: Mapping[int, Part], another: bool) -> Result:
    """`chosen` corrects the guesses, by seat. Reporting the same game again gives the same result."""
    actor.members_only()
    if earlier := standing_result(actor.league, game):
        return earlier
    finished = played(actor.league, game)
    reopened = game.results.filter(league=actor.league, status="reopened").first()
    reporting.replace_if_reopened(actor, reopened)
    teams: dict[str, dict[int, tuple[str, ...]]] = {side: {} for side in SIDES}
    for guess in guesses(actor.league, game):
        part = chosen.get(guess.seat) or Part(guess.player, guess.name)
        if part.player is None and part.name is None:
            raise illegal("unknown-seat", f"Say who played {guess.label}.")
        player = players.player_in(actor.league, part).pk
        teams[guess.side][player] = teams[guess.side].get(player, ()) + guess.powers
    if not all(teams.values()):
        raise illegal("side-unseated", "Each side needs a seat. Change who plays what, and report again.")
    parts: dict[str, Any] = {
        side: tuple(Part(p, None, held) for p, held in teams[side].items()) for side in SIDES
    }
    return reporting.report(
        actor, replace(finished, **parts), row_for(game), another=another or bool(reopened)
    )
