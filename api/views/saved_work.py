"""Work that was typed in on a phone, and outlives it: the templates' copies, and the operator's lists."""

from datetime import datetime
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from api import limits
from api.openapi import documented
from api.views.base import OpenView
from api.views.laptop import LISTED, SEARCH, LaptopView
from api.views.seating import Link, link
from games.awaw.templates import NamedTemplate
from games.boards import saving
from games.boards.saving import SheetSummary
from games.core.codec import from_json
from games.core.values import Value
from games.tables.extras import saved_templates
from games.tables.models import SavedTemplate


class NewTemplates(limits.Imports):
    """Counted apart from imported games, at the same rate, and refused like them when storage is full."""


class TemplateSummary(Value, frozen=True):
    id: UUID
    name: str
    saved: datetime


class LaptopTemplates(Value, frozen=True):
    results: list[TemplateSummary]


class LaptopSheets(Value, frozen=True):
    results: list[SheetSummary]


def _summary(saved: SavedTemplate) -> TemplateSummary:
    return TemplateSummary(saved.id, saved.name, saved.saved)


class Templates(OpenView):
    throttle_classes = [NewTemplates]

    @documented("save_template", {201: TemplateSummary}, NamedTemplate)
    def post(self, request: Request) -> Response:
        """Keep a copy of a template of A World at War. The same template always gets the same id."""
        template = self.body(NamedTemplate)
        return Response(_summary(saved_templates.save(template.name, template)), status=201)


class TemplateDetail(OpenView):
    @documented("get_saved_template", {200: NamedTemplate})
    def get(self, request: Request, id: UUID) -> Response:
        """A kept template, for anyone who has its id."""
        return Response(from_json(saved_templates.find(id).content, NamedTemplate))


class TemplatesOnLaptop(LaptopView):
    @documented("list_laptop_templates", {200: LaptopTemplates}, parameters=[SEARCH])
    def get(self, request: Request) -> Response:
        """The 200 templates saved last whose name holds `search`."""
        found = SavedTemplate.objects.filter(name__icontains=self.search).defer("content").order_by("-saved")
        return Response(LaptopTemplates([_summary(saved) for saved in found[:LISTED]]))


class TemplateOnLaptop(LaptopView):
    @documented("template_link_from_laptop", {200: Link})
    def get(self, request: Request, id: UUID) -> Response:
        """A link that puts this template on a phone."""
        return Response(link(request, saved_templates.link_path(saved_templates.find(id).id)))

    @documented("delete_template_from_laptop", {204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Delete the service's copy. Phones keep theirs."""
        saved_templates.find(id).delete()
        return Response(status=204)


class SheetsOnLaptop(LaptopView):
    @documented("list_laptop_sheets", {200: LaptopSheets}, parameters=[SEARCH])
    def get(self, request: Request) -> Response:
        """The 200 board sheets saved last in which `search` occurs."""
        return Response(LaptopSheets(saving.summaries(self.search, LISTED)))


class EditKeyFromLaptop(LaptopView):
    @documented("edit_link_from_laptop", {200: Link})
    def post(self, request: Request, id: UUID) -> Response:
        """A link with a new edit key after its #. The old key stops working."""
        return Response(link(request, saving.new_edit_path(id)))
