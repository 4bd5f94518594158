"""Serving the phone app and the API reference's files, with no CDN."""

from collections.abc import Callable
from importlib.resources import files

from asgiref.wsgi import WsgiToAsgi
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from whitenoise import WhiteNoise

from referee.guard import Application

ASSET_PREFIXES = ("/assets/", "/static/", "/icons/", "/manifest.webmanifest", "/sw.js", "/files.json")
# Plain HTTP has no service worker, so only this lets a phone open the page without the wifi. The app
# itself checks for a newer build.
_PAGE_CACHING = "private, max-age=86400"


@require_safe
def app_page(request: HttpRequest) -> HttpResponse:
    """Every address of the app is the same page."""
    try:
        page = (settings.APP_FOLDER / "index.html").read_bytes()
    except FileNotFoundError:
        return HttpResponse("The phone app has not been built: run `make app`.", "text/plain", status=503)
    return HttpResponse(page, headers={"Cache-Control": _PAGE_CACHING})


def assets() -> Application:
    def missing(environ: object, start_response: Callable[..., object]) -> list[bytes]:
        start_response("404 Not Found", [("Content-Type", "text/plain")])
        return [b"No such file."]

    # Vite puts a hash of the content in each asset's name, and a gzipped copy beside it.
    served = WhiteNoise(missing, max_age=0, immutable_file_test=r"^/assets/")
    if settings.APP_FOLDER.is_dir():
        served.add_files(settings.APP_FOLDER)
    served.add_files(str(files("drf_spectacular_sidecar") / "static"), prefix="static/")
    served.add_files(str(files("django.contrib.admin") / "static"), prefix="static/")
    return WsgiToAsgi(served)  # type: ignore[no-untyped-call]
