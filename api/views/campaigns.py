"""What only A World at War has: its set-up, record sheets, reminders and templates."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from api.one_game import a_world_at_war
from api.openapi import documented
from api.views.base import GameView, OpenView
from games.awaw import templates
from games.awaw.chapter import RecordSheet
from games.awaw.checklist import Reminders, checklist
from games.awaw.engine import AWorldAtWar
from games.awaw.setup import CampaignChoices, choices
from games.awaw.state import CampaignState
from games.awaw.templates import CampaignTemplate
from games.core.codec import from_json
from games.core.refusal import Refusal, Refused
from games.core.values import Value
from games.play import history
from games.tables.storage.log import StoredLog


class RecordSheets(Value, frozen=True):
    results: list[RecordSheet]


class CampaignSetUp(OpenView):
    @documented("get_campaign_choices", {200: CampaignChoices})
    def get(self, request: Request) -> Response:
        """What a new game of A World at War asks for."""
        return Response(choices())


class CampaignOnly(GameView):
    @property
    def engine(self) -> AWorldAtWar:
        return a_world_at_war(super().engine)

    @property
    def position(self) -> CampaignState:
        state: CampaignState = from_json(self.game.state, self.engine.state_type)
        return state


class Sheets(CampaignOnly):
    @documented("list_sheets", {200: RecordSheets})
    def get(self, request: Request, id: UUID) -> Response:
        """Every record sheet of A World at War with its forms, as this seat may see them."""
        engine, position, known = self.engine, self.position, self.known
        sheets = (engine.sheet(position, chapter.id, known) for chapter in engine.chapters)
        return Response(RecordSheets([sheet for sheet in sheets if sheet]))


class Sheet(CampaignOnly):
    @documented("read_sheet", {200: RecordSheet})
    def get(self, request: Request, id: UUID, sheet: str) -> Response:
        """A record sheet of A World at War with its forms, as this seat may see it."""
        found = self.engine.sheet(self.position, sheet, self.known)
        if found is None:
            raise Refused(Refusal("no-such-sheet", "This game has no such sheet.", ground="missing"))
        return Response(found)


class DueNow(CampaignOnly):
    @documented("read_reminders", {200: Reminders})
    def get(self, request: Request, id: UUID) -> Response:
        """This turn's steps in A World at War, and what is due or usual in each, as this seat sees it."""
        return Response(checklist(self.engine.campaign(self.position, self.known)))


class Template(CampaignOnly):
    @documented("get_template", {200: CampaignTemplate})
    def get(self, request: Request, id: UUID) -> Response:
        """The set-up of a game of A World at War, to start others from."""
        return Response(templates.template_of(self.engine.setup, history.past(StoredLog(self.game))))
