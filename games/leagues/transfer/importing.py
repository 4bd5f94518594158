"""What a file would add to a league."""

from collections import ChainMap, Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from games.core.codec import digest_of
from games.core.refusal import illegal
from games.files.doubts import Doubts
from games.files.reading import Row
from games.leagues.models import League, Player
from games.leagues.players import by_every_name, full, name_key
from games.leagues.results.days import zone_of
from games.leagues.shapes import MAX_PLAYERS, MAX_RESULTS, SIDES, GamePlayed, Part
from games.leagues.transfer import understanding
from games.leagues.transfer.columns import Contents, question
from games.leagues.transfer.known import IMPORTED, Comparison, Keyed
from games.leagues.transfer.names import Lookalikes

_SOMEBODY_ELSE = "+"
_IMPORTS_REMEMBERED = 100
_FORFEIT = ":forfeit"  # ends its key, since a game that becomes one is no longer rated


class _Players:
    """The league's players by every name they have had, and those that the file adds."""

    def __init__(self, league: League, doubts: Doubts) -> None:
        self.league, self.doubts = league, doubts
        everyone = list(league.players.defer("history").order_by("pk"))
        self.by_key = by_every_name(everyone)
        self.names = {player.pk: player.name for player in everyone}
        self.lookalikes = Lookalikes(player.name for player in everyone)
        self.renamed = {key: player.name for player in everyone for key in player.renamed_from}
        self.spellings: list[str] = []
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
            raise full()
        key, answer = name_key(name), _SOMEBODY_ELSE
        if alike := [*filter(None, [self.renamed.get(key)]), *self.lookalikes.like(name)]:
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
            self.spellings.append(key)
            if player.pk:
                self.respelt[player.pk] = player

    def keep_only(self, names: Iterable[str]) -> None:
        """A new name that is only in rows which are left out adds no player."""
        keys = {self.named(name).name_key for name in set(names)}
        self.new = [player for player in self.new if player.name_key in keys]


class Import:
    """`new` are the games to add, each under a key that stays with it through any correction.

    `replaced` gives the key of the one that takes a result's place.
    """

    def __init__(self, league: League, contents: Contents, data: bytes, answers: Mapping[str, str]) -> None:
        self.contents = contents
        self.league, self.doubts = league, Doubts(_remembered(league) | dict(answers))
        self.players = _Players(league, self.doubts)
        self.file = (
            understanding.results(data, self.doubts, self.players.has, zone_of(league))
            if contents == "results"
            else understanding.roster(data, self.doubts, self.players.has)
        )
        for row, name in self.file.names:
            self.players.meet(row, name)
        self.new: Keyed = {}
        self._unusable = 0
        self.replaced: dict[int, str] = {}
        if self.file.games:
            self._compare()
        if league.results.count() + len(self.new) > MAX_RESULTS:
            raise illegal("league-full", f"A league holds at most {MAX_RESULTS:,} results.")

    @property
    def known(self) -> int:
        """How many rows the league has already."""
        if self.file.games:
            return len(self.file.games) - len(self.new) - self._unusable
        return len(self.file.names) - len(self.players.new)

    @property
    def answers_to_remember(self) -> dict[str, str]:
        """About columns and words. Those about a date, a comma, a person or one row hold for one file."""
        asked = [id for id in self.doubts.questions if ":" in id and "@" not in id]
        about_words = [id for id in asked if not id.startswith(("name:", "changed:"))]
        headings = [question(self.contents, heading.key) for heading in self.file.headings]
        return {
            id: self.doubts.answers[id][:200] for id in about_words + headings if id in self.doubts.answers
        }

    def _compare(self) -> None:
        comparison = Comparison(self.league, _keyed(self.file.games))
        self.new, self.replaced = comparison.new, comparison.replaced
        for key, (row, game) in list(self.new.items()):
            names = [part.name or "" for part in (*game.axis, *game.allies)]
            for name in names:
                self.players.meet(row, name)
            if len({self.players.named(name).name_key for name in names}) < len(names):
                del self.new[key]
                self._unusable += 1
                with self.doubts.noting():
                    raise row.error("allies", "two names in this game are one player.")
        comparison.drop_recorded(self.as_recorded)
        if self.doubts.problems or self.doubts.unanswered:  # a row that is left out would seem to be changed
            return
        with self.doubts.noting():
            comparison.ask_about_changed(self.doubts, self.players.names)
        self.players.keep_only(part.name or "" for _, g in self.new.values() for part in (*g.axis, *g.allies))

    def _part(self, part: Part) -> Part:
        player = self.players.named(part.name or "")
        return Part(player.pk, player.name, part.powers)

    def as_recorded(self, game: GamePlayed) -> GamePlayed:
        """With the league's own players. A new one has no id until the import is stored."""
        return replace(
            game, axis=tuple(map(self._part, game.axis)), allies=tuple(map(self._part, game.allies))
        )


def _remembered(league: League) -> dict[str, str]:
    latest = league.imports.filter(finished=True).order_by("-pk").values_list("answers", flat=True)
    return dict(ChainMap(*latest[:_IMPORTS_REMEMBERED]))


def _keyed(games: Iterable[tuple[Row, GamePlayed]]) -> Keyed:
    """Identical rows are numbered, as each is a game."""
    seen: Counter[str] = Counter()
    keyed = {}
    for row, game in games:
        teams = [sorted(name_key(part.name or "") for part in getattr(game, side)) for side in SIDES]
        digest = digest_of((game.date, game.edition, teams, game.winner, game.bid, game.rounds))[:32]
        seen[digest] += 1
        keyed[f"{IMPORTED}{digest}:{seen[digest]}{_FORFEIT * (game.ended_by == 'forfeit')}"] = row, game
    return keyed
