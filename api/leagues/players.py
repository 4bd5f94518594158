"""A league's players, their ratings and records, and the balance of its scenarios."""

import datetime
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet
from rest_framework.request import Request
from rest_framework.response import Response

from api.leagues import sizes
from api.leagues.base import LeagueView
from api.leagues.leagues import LeagueAnswer, league_answer
from api.openapi import documented
from games.core.codec import from_json
from games.core.values import Name, Value
from games.leagues import players
from games.leagues.access.roles import one
from games.leagues.models import Player
from games.leagues.people import members, merging
from games.leagues.scores import elo, records
from games.leagues.scores.records import PlayerRecord, ScenarioBalance
from games.leagues.shapes import Key


class EditionRating(Value, frozen=True):
    rating: float
    rated_games: int
    provisional: bool


class PlayerView(Value, frozen=True):
    """`rating` is null before the first rated game. `claimed`: it belongs to an account.

    `other_names`, for members, were merged into this one and still find it. They are in lower case.
    """

    id: int
    name: str
    rating: float | None
    rated_games: int
    provisional: bool
    claimed: bool
    by_edition: dict[str, EditionRating]
    other_names: list[str]


class PlayerList(Value, frozen=True):
    results: list[PlayerView]
    ratings_current: bool


class RatingPoint(Value, frozen=True):
    day: datetime.date
    rating: float


class PlayerPage(Value, frozen=True):
    player: PlayerView
    history: list[RatingPoint]
    record: PlayerRecord


class PlayerName(Value, frozen=True):
    name: Name


class Merger(Value, frozen=True):
    duplicate: Key


class Balance(Value, frozen=True):
    results: list[ScenarioBalance]


_SHOWN = ("name", "rating", "rated_games", "by_edition", "former_keys")


class _Players(LeagueView):
    @property
    def players(self) -> QuerySet[Player]:
        return self.actor.league.players.select_related("member").defer("history")

    def player(self, pk: int) -> Player:
        return one(self.players.filter(pk=pk), "player")

    def shown(self, player: Player) -> PlayerView:
        fields = {name: getattr(player, name) for name in _SHOWN}
        return self._view(player.pk, member=getattr(player, "member", None), **fields)

    def _view(self, pk: int, name: str, rating: float | None, rated_games: int, **more: Any) -> PlayerView:
        established = self.actor.league.provisional_games
        return PlayerView(
            pk,
            name,
            rating and elo.to_a_tenth(rating),
            rated_games,
            rated_games < established,
            more["member"] is not None,
            {
                edition: EditionRating(elo.to_a_tenth(value), games, games < established)
                for edition, (value, games) in more["by_edition"].items()
            },
            more["former_keys"] if self.actor.member else [],
        )


class Players(_Players):
    @documented("list_players", {200: PlayerList})
    @sizes.apart_if(sizes.many_players)
    def get(self, request: Request, league: UUID) -> Response:
        """Every player, the highest rated first."""
        ordered = self.players.order_by(F("rating").desc(nulls_last=True), "name")
        current = self.actor.league.rated == self.actor.league.revision
        rows = ordered.values("pk", *_SHOWN, "member")
        return Response(PlayerList([self._view(**row) for row in rows], current))

    @documented("add_player", {200: PlayerView}, PlayerName)
    def post(self, request: Request, league: UUID) -> Response:
        """The player of this name, added if it is new. Members only."""
        with self.writing() as actor:
            return Response(self.shown(players.find_or_add(actor.league, self.body(PlayerName).name)))


class PlayerDetail(_Players):
    @documented("get_player", {200: PlayerPage})
    @sizes.apart_if(sizes.many_results)
    def get(self, request: Request, league: UUID, player: int) -> Response:
        """Rating history, and the record by side, power and opponent."""
        found = self.player(player)
        history = [
            RatingPoint(*point) for point in from_json(found.history, list[tuple[datetime.date, float]])
        ]
        return Response(PlayerPage(self.shown(found), history, records.record_of(found)))

    @documented("rename_player", {200: PlayerView}, PlayerName)
    def put(self, request: Request, league: UUID, player: int) -> Response:
        """One's own record, or as an organiser anybody's."""
        with self.writing() as actor:
            found = self.player(player)
            players.rename(actor, found, self.body(PlayerName).name)
        return Response(self.shown(found))

    @documented("remove_player", {204: None})
    def delete(self, request: Request, league: UUID, player: int) -> Response:
        """Only one who is in no result or event. Organisers only."""
        with self.writing() as actor:
            players.remove(actor, self.player(player))
        return Response(status=204)


class Claim(_Players):
    @documented("claim_player", {200: LeagueAnswer})
    def post(self, request: Request, league: UUID, player: int) -> Response:
        """Say "this is me". A record with games waits for an organiser's approval."""
        with self.writing() as actor:
            members.claim(actor, self.player(player))
        return Response(league_answer(actor))


class Merge(_Players):
    @documented("merge_players", {200: PlayerView}, Merger)
    @sizes.apart_if(sizes.many_results)
    def post(self, request: Request, league: UUID, player: int) -> Response:
        """Move a duplicate's games and account to this player, and remove it. Organisers only."""
        with self.holding() as actor:
            merging.merge(actor, self.player(player), self.player(self.body(Merger).duplicate))
        return Response(self.shown(self.player(player)))


class ScenarioBalances(LeagueView):
    @documented("get_balance", {200: Balance})
    @sizes.apart_if(sizes.many_results)
    def get(self, request: Request, league: UUID) -> Response:
        """How often the Axis win, by scenario and bid."""
        return Response(Balance(records.balance(self.actor.league)))
