"""What a file would add to a league, and adding it: all of it or nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec.structs import replace

from games.core.codec import digest_of, parse_json
from games.core.reading import Row
from games.core.refusal import illegal
from games.leagues import ratings, results
from games.leagues.models import League, Participant, Player, Result
from games.leagues.players import name_key
from games.leagues.roles import Actor
from games.leagues.shapes import MAX_PLAYERS, MAX_RESULTS, SIDES, GamePlayed, Part
from games.leagues.transfer import understanding
from games.leagues.transfer.doubts import Doubts
from games.leagues.transfer.names import Lookalikes

Contents = Literal["results", "players"]
_BATCH = 1000
_SOMEBODY_ELSE = "+"


class _Players:
    """The league's players by every name they have had, and those that the file adds."""

    def __init__(self, league: League, doubts: Doubts) -> None:
        self.league, self.doubts = league, doubts
        everyone = list(league.players.defer("history").order_by("pk"))
        self.by_key = {key: p for p in everyone for key in (*p.former_keys, name_key(p.name))}
        self.by_key |= {player.name_key: player for player in everyone}
        self.lookalikes = Lookalikes(player.name for player in everyone)
        self.room = MAX_PLAYERS - len(everyone)
        self.new: list[Player] = []
        self.respelt: dict[int, Player] = {}

    def has(self, name: str) -> bool:
        return name_key(name) in self.by_key

    def named(self, name: str) -> Player:
        return self.by_key[name_key(name)]

    def meet(self, row: Row, name: str) -> None:
        """Until a question is answered, the name stands for somebody new."""
        if self.has(name):
            return
        if len(self.new) >= self.room:
            raise illegal("league-full", f"A league has at most {MAX_PLAYERS} players.")
        key, answer = name_key(name), _SOMEBODY_ELSE
        if alike := self.lookalikes.like(name):
            choices = {other: f"The same as {other}" for other in alike} | {_SOMEBODY_ELSE: "Somebody else"}
            with self.doubts.noting():
                answer = self.doubts.ask(f"name:{name}", f"{row.place}: who is “{name}”?", choices)
        if answer == _SOMEBODY_ELSE:
            self.by_key[key] = Player(league=self.league, name=name, name_key=key)
            self.new.append(self.by_key[key])
            self.lookalikes.add(name)
        else:
            player = self.by_key[key] = self.named(answer)
            player.former_keys.append(key)
            if player.pk:
                self.respelt[player.pk] = player

    def save(self) -> None:
        Player.objects.bulk_create(self.new, _BATCH)
        Player.objects.bulk_update(self.respelt.values(), ["former_keys"], _BATCH)


class Import:
    """`new` are the games to add, each under a key that stays with it through any correction."""

    def __init__(self, league: League, contents: Contents, data: bytes, answers: Mapping[str, str]) -> None:
        self.league, self.doubts = league, Doubts(answers)
        self.players = _Players(league, self.doubts)
        self.file = (
            understanding.results(data, self.doubts, self.players.has)
            if contents == "results"
            else understanding.roster(data, self.doubts)
        )
        for row, name in self.file.names:
            self.players.meet(row, name)
        self.new = self._new_games() if self.file.games else {}
        if league.results.count() + len(self.new) > MAX_RESULTS:
            raise illegal("league-full", f"A league holds at most {MAX_RESULTS:,} results.")

    @property
    def known(self) -> int:
        """How many rows the league has already."""
        if self.file.games:
            return len(self.file.games) - len(self.new)
        return len(self.file.names) - len(self.players.new)

    def _new_games(self) -> dict[str, tuple[Row, GamePlayed]]:
        rows = _keyed(self.file.games)
        imported = set(self.league.results.filter(key__startswith="import:").values_list("key", flat=True))
        new = {key: each for key, each in rows.items() if key not in imported}
        for row, game in new.values():
            names = [part.name or "" for part in (*game.axis, *game.allies)]
            for name in names:
                self.players.meet(row, name)
            if len({self.players.named(name).name_key for name in names}) < len(names):
                with self.doubts.noting():
                    raise row.error("allies", "two names in this game are one player.")
        recorded = self._recorded(rows) if new else {}
        for exactly in (True, False):
            for key, (_, game) in list(new.items()):
                teams = (frozenset(self._player(part).pk for part in getattr(game, side)) for side in SIDES)
                alike = recorded.get((game.date, game.edition, game.winner or "", *teams))
                if alike and _take(alike, game, exactly):
                    del new[key]
        return new

    def _recorded(self, keys: Mapping[str, object]) -> dict[object, Counter[tuple[int | None, ...]]]:
        """The bids and rounds of the results that no row has by key, by day, edition, winner and teams."""
        teams: dict[tuple[int, str], set[int]] = defaultdict(set)
        parts = Participant.objects.filter(result__league=self.league).order_by()
        for result, side, player in parts.values_list("result", "side", "player"):
            teams[result, side].add(player)
        recorded: dict[object, Counter[tuple[int | None, ...]]] = defaultdict(Counter)
        for pk, key, facts, *what in self.league.results.exclude(status="void").values_list(
            "pk", "key", "facts", "played", "edition", "winner"
        ):
            if key not in keys:
                details = parse_json(facts.encode())
                sides = (frozenset(teams[pk, side]) for side in SIDES)
                recorded[(*what, *sides)][details.get("bid"), details.get("rounds")] += 1
        return recorded

    def _player(self, part: Part) -> Player:
        return self.players.named(part.name or "")

    def as_recorded(self, game: GamePlayed) -> GamePlayed:
        """With the league's own players. A new one has no id until the import is applied."""
        axis, allies = (
            tuple(
                Part(player.pk, player.name, part.powers) for part in team for player in [self._player(part)]
            )
            for team in (game.axis, game.allies)
        )
        return replace(game, axis=axis, allies=allies)

    def apply(self, actor: Actor) -> None:
        """Under the league's lock. The games count at once, on the word of whoever imports them."""
        self.doubts.check_settled()
        self.players.save()
        rows, parts = [], []
        for key, (_, game) in self.new.items():
            rows.append(Result(league=self.league, status="confirmed", key=key))
            parts += results.fill(rows[-1], self.as_recorded(game))
        Result.objects.bulk_create(rows, _BATCH)
        Participant.objects.bulk_create(parts, _BATCH)
        if rows or self.players.new:
            added = {"result": len(rows), "player": len(self.players.new)}
            counts = (f"{count:,} {what}{'s' * (count > 1)}" for what, count in added.items() if count)
            actor.audit(f"Imported {' and '.join(counts)}")
        if rows:
            ratings.outdate(self.league)


def _keyed(games: Iterable[tuple[Row, GamePlayed]]) -> dict[str, tuple[Row, GamePlayed]]:
    """Identical rows are numbered, as each is a game."""
    seen: Counter[str] = Counter()
    keyed = {}
    for row, game in games:
        teams = [sorted(name_key(part.name or "") for part in getattr(game, side)) for side in SIDES]
        digest = digest_of((game.date, game.edition, teams, game.winner, game.bid, game.rounds))[:32]
        seen[digest] += 1
        keyed[f"import:{digest}:{seen[digest]}"] = row, game
    return keyed


def _take(alike: Counter[tuple[int | None, ...]], game: GamePlayed, exactly: bool) -> bool:
    """Use up a result with this game's bid and rounds, or else one where either leaves them out."""
    own = (game.bid, game.rounds)
    for details in [own] if exactly else alike:
        if alike[details] and all(a == b or None in (a, b) for a, b in zip(own, details, strict=True)):
            alike[details] -= 1
            return True
    return False
