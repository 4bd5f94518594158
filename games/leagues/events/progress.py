"""Where an event stands. Nothing here is stored, so a corrected result changes all of it."""

from functools import cached_property
from math import ceil, log2

from django.db.models import Prefetch

from games.leagues.events import elimination, round_robin, swiss
from games.leagues.events.field import Contender, Meeting, Pairing, by_head_to_head, ranked
from games.leagues.models import Event, Match, Player, Round
from games.leagues.results.saving import VOIDED
from games.leagues.scores.counted import score


def _playing(each: Round) -> set[int]:
    return {
        entrant for match in each.matches.all() for entrant in (match.axis_id, match.allies_id) if entrant
    }


class Progress:
    """Reads the whole event in five queries."""

    def __init__(self, event: Event) -> None:
        self.event, self.rules = event, event.rules
        players = Prefetch("players", Player.objects.defer("history").order_by("name"))
        self.entrants = {entrant.pk: entrant for entrant in event.entrants.prefetch_related(players)}
        self.present = {pk for pk, entrant in self.entrants.items() if not entrant.is_out}
        self.disqualified = {pk for pk, entrant in self.entrants.items() if entrant.disqualified_for}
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

    def _ranked(self, rounds: list[Round], demoting: bool = True) -> list[Contender]:
        meetings = [meeting for each in rounds for meeting in self._meetings(each)]
        field = (Contender(pk, n, e.late_points) for n, (pk, e) in enumerate(self.entrants.items(), 1))
        order = ranked(field, meetings)
        order = by_head_to_head(order, meetings) if self.rules.format == "round-robin" else order
        return sorted(order, key=lambda contender: demoting and contender.id in self.disqualified)

    def _meetings(self, each: Round) -> list[Meeting]:
        """A bye scores with its round's first result, so that publishing a round moves nobody."""
        meetings = [Meeting(m.axis_id, m.allies_id, self.points(m)) for m in each.matches.all()]
        games = [meeting for meeting in meetings if meeting.allies]
        under_way = each != self.published[-1] or not games or any(game.points for game in games)
        return meetings if under_way else [meeting._replace(points=None) for meeting in meetings]

    @cached_property
    def table(self) -> list[Contender]:
        """The standings before any cut. The withdrawn keep their places, and the disqualified come last."""
        return self._ranked([each for each in self.published if not each.elimination])

    @property
    def swiss_rounds(self) -> int:
        """Unless the rules say, enough for those who began. A late entry adds none."""
        field = len(_playing(self.published[0]) if self.published else self.entrants)
        return self.rules.rounds or ceil(log2(max(2, field)))

    def winners(self, bracket_round: Round) -> dict[int, int]:
        """By slot. After a double forfeit, nobody goes on.

        A disqualified winner's place goes to its opponent, unless it has played on since.
        """
        later = self.published[bracket_round.number :]
        barred = self.disqualified - (_playing(later[0]) if later else set())
        found = {}
        for match in bracket_round.matches.all():
            points = self.points(match) or (0, 0)
            pair = (match.axis_id, match.allies_id) if points[0] == 1 else (match.allies_id, match.axis_id)
            if 1 in points and (able := [entrant for entrant in pair if entrant and entrant not in barred]):
                found[match.slot] = able[0]
        return found

    def overtaken(self, later: Round) -> bool:
        """Whether it holds somebody who, since a correction, lost the round before or missed the cut."""
        if later.number == 1 or not later.elimination:
            return False
        before, playing = self.rounds[later.number - 2], _playing(later)
        if before.elimination:
            return not playing <= set(self.winners(before).values())
        eligible = self.present | playing
        # Whoever was disqualified after making the cut made it all the same.
        order = self._ranked([r for r in self.published if not r.elimination], demoting=False)
        return playing != set([c.id for c in order if c.id in eligible][: len(playing)])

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
        """The first in the standings, or the winner of the bracket, even one who has since gone home."""
        if not self.finished or any(map(self.overtaken, self.published)):
            return None
        if not self._in_bracket:
            return next((c.id for c in self.table if c.id not in self.disqualified), None)
        if len(winners := self.winners(self.published[-1])) == 1:
            return next(iter(winners.values()))
        return next((contender.id for contender in self.contenders), None)  # the others have left the bracket

    def hitches(self) -> list[str]:
        """Why there is no champion or next round, where that is not simply that play goes on."""
        found = []
        for each in self.published:
            passed = each != self.published[-1]
            for match in each.matches.all():
                where = f"Round {each.number}, table {match.slot + 1}"
                if match.result and match.result.status == "reopened":
                    found.append(
                        f"{where}: the game was reopened. Its result counts again once it is settled."
                    )
                elif not match.result and match.allies_id and (VOIDED in match.notes or passed):
                    found.append(f"{where}: its result was voided. Enter a new one.")
        if not found and (wrong := next(filter(self.overtaken, self.published), None)):
            found.append(
                f"A change since round {wrong.number} was paired has altered who is in it. Take it back."
            )
        if not found and self.finished and self.champion is None:
            found.append("Nobody is left to take the title.")
        return found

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
