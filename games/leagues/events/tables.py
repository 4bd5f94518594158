"""The games that an event lays on its tables."""

from uuid import UUID

from msgspec.structs import replace

from games.core.refusal import illegal
from games.editions.engines import new_game
from games.leagues.models import Match
from games.leagues.results import everyone_at
from games.leagues.roles import Actor
from games.rules.actions import ChangeOptions
from games.tables import archive, clock, seats
from games.tables.models import Game, Phone
from games.tables.seats import SeatPlan
from games.tables.table import locked


def lay(match: Match) -> None:
    """A game with strict seats, one for each player, a side's powers dealt round its team."""
    assert match.allies is not None
    rules, teams = match.round.event.rules, {"axis": match.axis, "allies": match.allies}
    options = replace(rules.options, strict_seats=True)
    if options.bid:
        bidders = tuple(str(team)[:60] for team in teams.values())
        options = (
            replace(options, bid=replace(options.bid, bidders=bidders)) if len(set(bidders)) > 1 else options
        )
    engine = new_game(rules.scenario or "", options)
    plans, match.seats = [], []
    for side, team in teams.items():
        turns = [acting for acting in engine.setup.board.turn_order if engine.side_of(acting[0]) == side]
        players = sorted(team.players.all(), key=lambda player: player.name)[: len(turns)]
        for n, player in enumerate(players):
            plans.append(SeatPlan(player.name, sum(turns[n :: len(players)], ())))
            match.seats.append(player.pk)
    where = f", round {match.round.number}, table {match.slot + 1}"
    match.game = archive.create_game(engine, rules.name[: 60 - len(where)] + where, plans)
    match.save()


def call_time(game_id: UUID) -> None:
    with locked(game_id) as table:
        decided, _ = table.engine.winner(table.state)
        if not (table.game.ending or decided):
            clock.call_time(table)
            now = table.engine.view(table.state)
            if now.options.round_limit != now.round:
                table.submit(ChangeOptions(round_limit=now.round))


def _game_of(match: Match) -> UUID:
    if match.game_id is None:
        raise illegal("no-game", "This table has no game in the app.")
    return match.game_id


def seat_referee(actor: Actor, match: Match) -> tuple[Game, Phone, str]:
    """The referee's seat is made with a phone in it, so no player can take it with the join code."""
    actor.impartial_only(everyone_at(match))
    with locked(_game_of(match)) as table:
        game = table.game
        seat = game.seats.filter(referee=True).first() or game.seats.create(
            number=game.seats.count() + 1, name="Referee", referee=True
        )
        phone, token = seats.admit(game, Phone.Role.PLAYER)
        seats.sit(phone, seat)
    return game, phone, token


def renew_join_code(actor: Actor, match: Match) -> Game:
    """For the printed sheet, and for a player who was not there when it was handed out."""
    if actor.members_only().player_id not in everyone_at(match):
        actor.referees_only()
    with locked(_game_of(match)) as table:
        if not seats.join_code_works(table.game):
            seats.reissue_join_code(table.game)
    return table.game
