"""Django's admin, for the operator. A game changes only through its log, so here both are read-only."""

from typing import Any

from allauth.account.adapter import get_adapter
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import User
from django.http import HttpRequest

from games.leagues.models import AuditLine, League
from games.tables.models import Entry, Game, Job
from referee import admin_entry


class _LimitedLogin(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        """Guesses count against the same limit as on a phone."""
        get_adapter().pre_authenticate(self.request, username=self.cleaned_data.get("username", ""))
        return super().clean()


site = admin_entry.Site()
site.site_header, site.login_form = "Referee", _LimitedLogin
site.register(User, UserAdmin)


class _ReadOnly(admin.ModelAdmin):  # type: ignore[type-arg]
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class _Removable(_ReadOnly):
    """It can be deleted whole, with the rows under it that cannot be deleted singly."""

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(getattr(request.user, "is_superuser", False))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [str(each) for each in objs], {}, set(), []


@admin.register(Game, site=site)
class Games(_Removable):
    list_display = fields = ("id", "name", "version", "created", "played")  # never the seed or the join code
    search_fields = ["name", "=id"]
    ordering = ["-played"]


@admin.register(Entry, site=site)
class Entries(_ReadOnly):
    list_display = ("game", "version", "kind", "undone_by")
    fields = ("game", "version", "kind", "undone_by", "body")
    search_fields = ["=game__id"]


@admin.register(Job, site=site)
class Jobs(_ReadOnly):
    list_display = fields = ("kind", "game", "status", "created")
    list_filter = ["status", "kind"]


@admin.register(League, site=site)
class Leagues(_Removable):
    list_display = fields = ("name", "public", "created")
    search_fields = ["name"]


@admin.register(AuditLine, site=site)
class Audit(_ReadOnly):
    list_display = ["league", "at", "text", "reason"]
