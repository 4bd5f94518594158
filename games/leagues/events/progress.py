"""Where an event stands. Nothing here is stored, so a corrected result changes all of it."""

from functools import cached_property
from math import ceil, log2

from django.db.models import Prefetch

from games.leagues.counted import score
from games.leagues.events import elimination, round_robin, swiss
from games.leagues.events.field import Contender, Meeting, Pairing, by_head_to_head, ranked
from games.leagues.models import Event, Match, Player, Round


class Progress:
    """Reads the whole event in five queries."""

    def __init__(self, event: Event) -> None:
        self.event, self.rules = event, event.rules
        players = Prefetch("players", Player.objects.defer("history").order_by("name"))
        self.entrants = {entrant.pk: entrant for entrant in event.entrants.prefetch_related(players)}
        self.present = {pk for pk, entrant in self.entrants.items() if not entrant.withdrawn}
        matches = Prefetch("matches", Match.objects.select_related("result"))
        self.rounds = list(event.rounds.prefetch_related(matches))
        self.published = [each for each in self.rounds if each.published]

    def points(self, match: Match) -> tuple[float, float] | None:
        if match.allies_id is None:
            return (0, 0) if self.rules.format == "round-robin" else (1, 0)
        result = match.result
        if result is None or result.status != "confirmed":
            return None
        return score(result.winner, result.forfeit, "axis"), score(result.winner, result.forfeit, "allies")

    def undecided(self) -> list[Match]:
        return [m for each in self.published for m in each.matches.all() if self.points(m) is None]

    def _ranked(self, rounds: list[Round]) -> list[Contender]:
        meetings = [Meeting(m.axis_id, m.allies_id, self.points(m)) for r in rounds for m in r.matches.all()]
        field = (Contender(pk, n, e.late_points) for n, (pk, e) in enumerate(self.entrants.items(), 1))
        order = ranked(field, meetings)
        return by_head_to_head(order, meetings) if self.rules.format == "round-robin" else order

    @cached_property
    def table(self) -> list[Contender]:
        """The standings before any cut."""
        return self._ranked([each for each in self.published if not each.elimination])

    @property
    def swiss_rounds(self) -> int:
        return self.rules.rounds or ceil(log2(max(2, len(self.entrants))))

    def winners(self, bracket_round: Round) -> dict[int, int]:
        """By slot. After a double forfeit, nobody goes on."""
        return {
            match.slot: entrant
            for match in bracket_round.matches.all()
            for entrant, points in zip(
                (match.axis_id, match.allies_id), self.points(match) or (), strict=False
            )
            if entrant and points == 1
        }

    def overtaken(self, later: Round) -> bool:
        """Whether it holds somebody who, since a correction, lost the round before or missed the cut."""
        if later.number == 1 or not later.elimination:
            return False
        before = self.rounds[later.number - 2]
        playing = {entrant for m in later.matches.all() for entrant in (m.axis_id, m.allies_id) if entrant}
        if before.elimination:
            return not playing <= set(self.winners(before).values())
        eligible = self.present | playing
        return playing != set([c.id for c in self.table if c.id in eligible][: len(playing)])

    @property
    def _in_bracket(self) -> bool:
        return bool(self.published) and self.published[-1].elimination

    @property
    def eliminating(self) -> bool:
        """Whether the next round is one of elimination."""
        cut_is_due = self.rules.format == "swiss-cut" and len(self.published) >= self.swiss_rounds
        return self.rules.format == "elimination" or self._in_bracket or cut_is_due

    @property
    def contenders(self) -> list[Contender]:
        """Those who can still win, the best first."""
        going_on = set(self.winners(self.published[-1]).values()) if self._in_bracket else self.present
        order = [c for c in self.table if c.id in going_on & self.present]
        cutting = self.rules.format == "swiss-cut" and self.eliminating and not self._in_bracket
        return order[: self.rules.cut] if cutting else order

    @cached_property
    def finished(self) -> bool:
        if not self.published or self.undecided():
            return False
        contenders = self.contenders
        if self.eliminating or len(contenders) < 2:
            return len(contenders) < 2
        if self.rules.format == "round-robin":
            return all(self.present <= {c.id, *c.opponents} for c in contenders)
        return len(self.published) >= self.swiss_rounds

    @property
    def champion(self) -> int | None:
        if not self.finished or any(map(self.overtaken, self.published)):
            return None
        if self._in_bracket and len(winners := self.winners(self.published[-1])) == 1:
            return next(iter(winners.values()))  # even one who has since gone home
        return next((contender.id for contender in self.contenders), None)

    def next_pairings(self) -> dict[int, Pairing]:
        """By slot."""
        if self._in_bracket:
            sides = {contender.id: contender for contender in self._ranked(self.published)}
            winners = self.winners(self.published[-1]).items()
            return elimination.next_round({slot: sides[e] for slot, e in winners if e in self.present})
        if self.eliminating:
            return elimination.first_round(self.contenders)
        if self.rules.format == "round-robin":
            return dict(enumerate(round_robin.pair(self.table, self.present)))
        return dict(enumerate(swiss.pair(self.contenders)))
