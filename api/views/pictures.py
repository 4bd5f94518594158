"""What the map, the replay and the summary draw."""

from collections import Counter
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from msgspec import Raw
from rest_framework.request import Request
from rest_framework.response import Response

from api.access import bearer_token
from api.answers import war_replay
from api.answers.war_replay import WarReplay
from api.openapi import documented
from api.views.base import AxisAndAlliesView, GameView
from api.views.seating import Link, link
from games.core.codec import from_json
from games.core.refusal import forbidden, malformed
from games.core.values import Value
from games.rules.views.books import BattleReport
from games.tables.models import Game, Phone
from games.tables.storage import log, long_reads

BIGGEST_BATTLES = 5
SHARED_PAGES = ("scoreboard", "summary")


class BiggestBattles(Value, frozen=True):
    """`fought` and each side's `ipcs_lost` count every battle that the battle board saw to its end."""

    results: list[BattleReport]
    fought: int
    ipcs_lost: dict[str, int]


class Replay(AxisAndAlliesView):
    @documented("read_replay", {200: WarReplay})
    def get(self, request: Request, id: UUID) -> Response:
        """The board as each of the last 600 turns began, oldest first, with every correction worked in."""
        return Response(Raw(war_replay.replay(self.game)))


class Biggest(AxisAndAlliesView):
    @documented("read_biggest_battles", {200: BiggestBattles})
    def get(self, request: Request, id: UUID) -> Response:
        """The five battles in which the most IPCs were lost. Of two alike, the earlier comes first."""
        fought = self.game.book_lines.filter(book="battles").count()
        return Response(long_reads.read(fought, _biggest_battles, self.game))


def _biggest_battles(game: Game) -> BiggestBattles:
    engine = log.engine_of(game.id)
    lines = game.book_lines.filter(book="battles").order_by("id").values_list("line", flat=True)
    lost, fought = Counter(dict.fromkeys(engine.outline.sides, 0)), 0
    biggest: list[tuple[int, BattleReport]] = []
    for line in lines.iterator(500):
        report: BattleReport = from_json(line, BattleReport)
        if outcome := report.board.outcome:
            fought += 1
            biggest.append((sum(toll.ipcs_lost for toll in outcome.powers), report))
            biggest = sorted(biggest, key=lambda cost: -cost[0])[:BIGGEST_BATTLES]
            for toll in outcome.powers:
                lost[engine.outline.side_of(toll.power)] += toll.ipcs_lost
    return BiggestBattles([report for _, report in biggest], fought, dict(lost))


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
        return Response(link(request, f"/watch/{id}?show={page}#{bearer_token(request)}"))
