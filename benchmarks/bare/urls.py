from django.urls import path
from rest_framework.parsers import JSONParser
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from benchmarks.bare import PATH
from benchmarks.bare.models import Row
from referee import urls


class Insert(APIView):
    """No token, throttle, serializer or middleware."""

    parser_classes = [JSONParser]
    renderer_classes = [JSONRenderer]

    def post(self, request: Request) -> Response:
        row = Row(text=dict(request.data)["text"])
        row.save()
        return Response({"id": row.pk}, status=201)


urlpatterns = [path(PATH.removeprefix("/"), Insert.as_view()), *urls.urlpatterns]
