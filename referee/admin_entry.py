"""The way into /admin/: a one-time link, or a password where nobody else can read it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, auth
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template import engines
from django.urls import path
from django.views.decorators.cache import never_cache

from api.encryption import in_the_clear
from games.core.refusal import Refused
from games.leagues.people import sign_in_links

_ASK_FOR_PASSWORDS = ("password_change", "auth_user_password_change", "auth_user_add")
_NO_PASSWORD = "Others on this network could read a password, so Referee asks for none here."
_PAGE = """{% extends "admin/base_site.html" %}
{% block breadcrumbs %}{% endblock %}
{% block content %}<p>{{ text }}</p>
{% if action %}
<form method="post">{% csrf_token %}<input type="submit" value="{{ action }}"></form>
{% endif %}
{% endblock %}"""


def link_path(user: User) -> str:
    """The admin's pages run no script that could read a key after a #, so this one is short-lived."""
    return f"/admin/enter/?key={sign_in_links.new_key(user, sign_in_links.SCANNED_AT_ONCE)}"


class Site(admin.AdminSite):
    def get_urls(self) -> list[Any]:
        return [path("enter/", never_cache(self.enter)), *super().get_urls()]

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        if in_the_clear(request):
            return self._page(request, f"{_NO_PASSWORD} Open the link that “referee admin USERNAME” prints.")
        return super().login(request, extra_context)

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @wraps(view)
        def unless_it_exposes_a_password(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            page = request.resolver_match and request.resolver_match.url_name
            if page in _ASK_FOR_PASSWORDS and in_the_clear(request):
                return self._page(request, f"{_NO_PASSWORD} Use HTTPS, or the computer that runs Referee.")
            return view(request, *args, **kwargs)

        return super().admin_view(unless_it_exposes_a_password, cacheable)

    def enter(self, request: HttpRequest) -> HttpResponse:
        """It takes a tap, so that a preview of the link does not use it up."""
        try:
            link = sign_in_links.find(request.GET.get("key", ""))
            if link.made_by_id or not link.user.is_staff:  # a phone's token may have been read off the wifi
                return self._page(request, "This link does not open the admin.")
            if request.method != "POST":
                return self._page(request, f"This link is for {link.user}.", action="Sign in", status=200)
            auth.login(request, sign_in_links.use(link))
        except Refused as refused:
            return self._page(request, refused.refusal.message)
        return HttpResponseRedirect("/admin/")

    def _page(self, request: HttpRequest, text: str, action: str = "", status: int = 403) -> HttpResponse:
        context = self.each_context(request) | {"title": "Admin", "text": text, "action": action}
        return HttpResponse(engines["django"].from_string(_PAGE).render(context, request), status=status)
