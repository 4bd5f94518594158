"""The census as a file. Phones read it in the game's state, and count with an action."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from api.openapi import File, documented
from api.views.base import AxisAndAlliesView
from games.files import spreadsheets
from games.rules.views.census import HEADINGS, census_rows


class CensusFile(AxisAndAlliesView):
    @documented("download_census", {200: File(("text/csv",))})
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """The latest census as CSV, with the markers, factories, treasuries and whose turn it is."""
        file = spreadsheets.to_csv([HEADINGS, *census_rows(self.engine.position(self.state))])
        headers = {"Content-Disposition": 'attachment; filename="referee-census.csv"'}
        return HttpResponse(file, spreadsheets.CONTENT_TYPE, headers=headers)
