"""Signing in by a one-time link: from a signed-in device, by mail, or from the laptop's screen."""

from datetime import datetime

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q
from rest_framework.request import Request
from rest_framework.response import Response

from api.leagues.accounts import (
    DeviceView,
    Login,
    ResetMails,
    ResetWay,
    SignedIn,
    SignIns,
    named_account,
    signed_in,
)
from api.openapi import documented
from api.views.base import OpenView
from api.views.laptop import LISTED, SEARCH, LaptopView
from api.views.seating import Link, link
from games.core.values import Reason, Value
from games.leagues import tasks
from games.leagues.people import sign_in_links


class LinkKey(Value, frozen=True):
    """`key` is what follows the # in the link."""

    key: Reason


class LinkOwner(Value, frozen=True):
    username: str


class LaptopAccount(Value, frozen=True):
    username: str
    joined: datetime
    has_password: bool


class LaptopAccounts(Value, frozen=True):
    results: list[LaptopAccount]


class LinkFromDevice(DeviceView):
    @documented("make_sign_in_link", {200: Link})
    def post(self, request: Request) -> Response:
        """A link that signs one more device in, within 15 minutes. It replaces this device's last one."""
        key = sign_in_links.new_key(self.user, sign_in_links.SCANNED_AT_ONCE, self.device("sign a device in"))
        return Response(link(request, sign_in_links.path(key)))


class LinkByMail(OpenView):
    throttle_classes = [ResetMails]

    @documented("ask_for_sign_in_link", {200: ResetWay}, Login)
    def post(self, request: Request) -> Response:
        """Mail a sign-in link, if the service can. The answer does not tell whether the account exists."""
        login = self.body(Login).login
        if settings.SENDS_MAIL:
            tasks.mail_sign_in_link.delay(login)
        return Response(ResetWay(settings.SENDS_MAIL))


class LinkLookup(OpenView):
    throttle_classes = [SignIns]

    @documented("look_up_sign_in_link", {200: LinkOwner}, LinkKey)
    def post(self, request: Request) -> Response:
        """Whose link this is. It is not used up."""
        return Response(LinkOwner(sign_in_links.find(self.body(LinkKey).key).user.username))


class SigningInByLink(OpenView):
    throttle_classes = [SignIns]

    @documented("sign_in_by_link", {201: SignedIn}, LinkKey)
    def post(self, request: Request) -> Response:
        """A token for this device. The link works once, and other devices stay signed in."""
        found = sign_in_links.find(self.body(LinkKey).key)
        with transaction.atomic():
            return signed_in(sign_in_links.use(found))


class AccountsOnLaptop(LaptopView):
    @documented("list_laptop_accounts", {200: LaptopAccounts}, parameters=[SEARCH])
    def get(self, request: Request) -> Response:
        """The 200 newest accounts whose name or email address holds `search`."""
        matching = Q(username__icontains=self.search) | Q(email__icontains=self.search)
        users = User.objects.filter(matching, is_active=True).order_by("-pk")[:LISTED]
        found = [LaptopAccount(user.username, user.date_joined, user.has_usable_password()) for user in users]
        return Response(LaptopAccounts(found))


class LinkFromLaptop(LaptopView):
    @documented("sign_in_link_from_laptop", {200: Link}, Login)
    def post(self, request: Request) -> Response:
        """A link that signs one device in to this account, within three days."""
        return Response(link(request, sign_in_links.new_path(named_account(self.body(Login).login))))
