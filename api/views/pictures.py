"""What the map, the replay and the summary draw."""

from collections import Counter
from uuid import UUID

from django.urls import URLPattern, path
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from api.openapi import documented
from api.views.base import AxisAndAlliesView, GameView
from api.views.seating import Link, link
from games.core.codec import from_json
from games.core.refusal import forbidden, malformed
from games.core.values import Value
from games.rules import victory
from games.rules.books import BattleReport
from games.rules.state import State, TerritoryState
from games.rules.view import SideView
from games.tables.models import Phone

MOST_FRAMES = 600
BIGGEST_BATTLES = 5
SHARED_PAGES = ("scoreboard", "summary")


class ReplayFrame(Value, frozen=True):
    """The board as `turn` began. `territories` differ from the frame before; the first frame has them all."""

    round: int
    turn: str
    territories: dict[str, TerritoryState]
    sides: dict[str, SideView]


class WarReplay(Value, frozen=True):
    frames: list[ReplayFrame]


class BiggestBattles(Value, frozen=True):
    """`fought` and each side's `ipcs_lost` count every battle that the battle board saw to its end."""

    results: list[BattleReport]
    fought: int
    ipcs_lost: dict[str, int]


class Replay(AxisAndAlliesView):
    @documented("read_replay", {200: WarReplay})
    def get(self, request: Request, id: UUID) -> Response:
        """The board as each of the last 600 turns began, oldest first."""
        engine = self.engine
        stored = self.game.snapshots.order_by("-version").values_list("state", flat=True)[:MOST_FRAMES]
        frames = []
        before: dict[str, TerritoryState] = {}
        for text in reversed(list(stored)):
            war = engine.war(from_json(text, State))
            changed = {land: now for land, now in war.state.territories.items() if now != before.get(land)}
            sides = {
                side: SideView(victory.side_production(war, side), victory.side_cities(war, side))
                for side in engine.sides
            }
            frames.append(ReplayFrame(war.state.turn.round, war.power, changed, sides))
            before = war.state.territories
        return Response(WarReplay(frames))


class Biggest(AxisAndAlliesView):
    @documented("read_biggest_battles", {200: BiggestBattles})
    def get(self, request: Request, id: UUID) -> Response:
        """The five battles in which the most IPCs were lost. Of two alike, the earlier comes first."""
        engine = self.engine
        lines = self.game.book_lines.filter(book="battles").order_by("id").values_list("line", flat=True)
        lost = Counter(dict.fromkeys(engine.sides, 0))
        costs: list[tuple[int, BattleReport]] = []
        for line in lines:
            report: BattleReport = from_json(line, BattleReport)
            if outcome := report.board.outcome:
                costs.append((sum(toll.ipcs_lost for toll in outcome.powers), report))
                for toll in outcome.powers:
                    lost[engine.side_of(toll.power)] += toll.ipcs_lost
        costs.sort(key=lambda cost: -cost[0])
        biggest = [report for _, report in costs[:BIGGEST_BATTLES]]
        return Response(BiggestBattles(biggest, len(costs), dict(lost)))


class PageLink(GameView):
    @documented(
        "get_page_link",
        {200: Link},
        parameters=[OpenApiParameter("show", str, required=True, enum=SHARED_PAGES)],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """A link that opens on the scoreboard or the summary. It holds the asking token, a spectator's."""
        if self.phone.role != Phone.Role.SPECTATOR:
            raise forbidden("spectators-only", "Ask with a spectator's token: the link gives it away.")
        page = request.query_params.get("show")
        if page not in SHARED_PAGES:
            raise malformed(f"show: Expected {' or '.join(SHARED_PAGES)}.")
        token = request.headers["Authorization"].split()[-1]
        return Response(link(request, f"/watch/{id}?show={page}#{token}"))


routes: list[URLPattern] = [
    path("replay/", Replay.as_view()),
    path("biggest-battles/", Biggest.as_view()),
    path("page-link/", PageLink.as_view()),
]
