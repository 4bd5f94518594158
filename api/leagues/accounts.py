"""Signing up and in, passwords, API tokens and deleting an account."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.conf import settings
from django.contrib.auth.models import User
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from api import limits
from api.encryption import in_the_clear
from api.leagues.base import AccountView, AllauthView
from api.openapi import documented
from api.views.laptop import LaptopView
from api.views.seating import Link, link
from games.core.refusal import forbidden, malformed
from games.core.values import Name, Reason, Value
from games.leagues import tasks
from games.leagues.access.roles import one
from games.leagues.models import AccountToken
from games.leagues.people import accounts
from games.leagues.shapes import Role

Password = Annotated[str, Meta(min_length=1, max_length=200)]


class SignIns(limits.Throttle):
    """Checking a password is slow on purpose. This still lets a hall behind one address sign in."""

    rate = "120/minute"


class ResetMails(limits.Throttle):
    rate = "20/hour"


class SignUp(Value, frozen=True):
    """Without a password, other devices sign in by a link. An email address is only for mailing links."""

    username: Name
    password: Password | None = None
    email: Reason | None = None


class SignIn(Value, frozen=True):
    """`login` is the username or the email address."""

    login: Reason
    password: Password


class Login(Value, frozen=True):
    login: Reason


class NewPassword(Value, frozen=True):
    """`password` is the present one, if the account has one."""

    new_password: Password
    password: Password | None = None


class NewEmail(Value, frozen=True):
    """Null removes it. `password` is needed as for deleting the account, since the address can reset it."""

    email: Reason | None
    password: Password | None = None


class PasswordReset(Value, frozen=True):
    """`key` is what follows the # in the link. A null `new_password` leaves the account without one."""

    key: Reason
    new_password: Password | None


class AccountDeletion(Value, frozen=True):
    """Results stay. With `forget_name`, they show a former player instead of the name.

    A signed-in phone needs no `password` if the account has none, or over plain HTTP from another device.
    """

    password: Password | None = None
    forget_name: bool = False


class TokenName(Value, frozen=True):
    name: Name


class TokenView(Value, frozen=True):
    id: int
    name: str
    created: datetime


class Membership(Value, frozen=True):
    league: UUID
    name: str
    role: Role
    player: int | None


class Account(Value, frozen=True):
    """`devices` counts the signed-in phones and browsers."""

    username: str
    email: str | None
    leagues: list[Membership]
    tokens: list[TokenView]
    has_password: bool
    devices: int


class SignedIn(Value, frozen=True):
    """The token is shown this once."""

    token: str
    account: Account


class ResetWay(Value, frozen=True):
    """Without mail, whoever runs the service makes the link: on its own screen, or by command."""

    mailed: bool


def _account(user: User) -> Account:
    members = user.memberships.order_by("league__name").values_list(
        "league", "league__name", "role", "player"
    )
    leagues = [Membership(*row) for row in members]  # type: ignore[arg-type]
    named = user.tokens.exclude(name="").order_by("pk")
    tokens = [TokenView(token.pk, token.name, token.created) for token in named]
    devices = user.tokens.filter(name="").count()
    return Account(user.username, user.email or None, leagues, tokens, user.has_usable_password(), devices)


def signed_in(user: User, name: str = "") -> Response:
    _, token = accounts.issue_token(user, name)
    return Response(SignedIn(token, _account(user)), status=201)


def named_account(login: str) -> User:
    """For the operator, who may know which accounts exist."""
    user = accounts.find_user(login)
    if user is None:
        raise malformed(f"No account is called {login}.", "unknown-account")
    return user


class DeviceView(AccountView):
    def device(self, to_do: str) -> AccountToken:
        """The request's token, unless it is a program's: revoking that must end all that it could do."""
        if self.user and isinstance(self.request.auth, AccountToken) and not self.request.auth.name:
            return self.request.auth
        raise forbidden("devices-only", f"An API token cannot {to_do}. Use a signed-in device.")

    def check_owner(self, password: str | None, to_do: str) -> None:
        """By the password, or where none is asked for, by being a signed-in device."""
        if password is None and (in_the_clear(self.request) or not self.user.has_usable_password()):
            self.device(f"{to_do} without a password")
        else:
            accounts.check_password(self.user, password)


class Accounts(AllauthView):
    throttle_classes = [SignIns]

    @documented("sign_up", {201: SignedIn}, SignUp)
    def post(self, request: Request) -> Response:
        """Make an account. Casual games need none."""
        new = self.body(SignUp)
        return signed_in(accounts.sign_up(request, new.username, new.password, new.email))


class SigningIn(AllauthView):
    throttle_classes = [SignIns]

    @documented("sign_in", {201: SignedIn}, SignIn)
    def post(self, request: Request) -> Response:
        """A token for this phone."""
        given = self.body(SignIn)
        return signed_in(accounts.sign_in(request, given.login, given.password))


class SigningOut(AccountView):
    @documented("sign_out", {204: None})
    def post(self, request: Request) -> Response:
        """Revoke the token that this request carries."""
        self.user.tokens.filter(pk=getattr(request.auth, "pk", 0)).delete()
        return Response(status=204)


class SigningOthersOut(DeviceView):
    @documented("sign_out_other_devices", {200: Account})
    def post(self, request: Request) -> Response:
        """Sign out every other device, and cancel unopened sign-in links. API tokens go on working."""
        accounts.sign_out_phones(self.user, but=self.device("sign devices out"))
        return Response(_account(self.user))


class OwnAccount(AccountView):
    @documented("get_account", {200: Account})
    def get(self, request: Request) -> Response:
        """The account, its leagues and its API tokens."""
        return Response(_account(self.user))


class OwnPassword(DeviceView):
    throttle_classes = [SignIns]

    @documented("change_password", {201: SignedIn}, NewPassword)
    def post(self, request: Request) -> Response:
        """Every phone is signed out, and this one gets a new token."""
        user, given = self.user, self.body(NewPassword)
        if user.has_usable_password():
            accounts.check_password(user, given.password)
        elif user.is_staff:  # or a token read off the wifi would open /admin/
            raise forbidden("needs-reset-link", "An admin's first password needs `referee reset-password`.")
        else:
            self.device("choose a first password")
        accounts.set_password(user, given.new_password)
        return signed_in(user)


class OwnEmail(DeviceView):
    throttle_classes = [SignIns]

    @documented("change_email", {200: Account}, NewEmail)
    def put(self, request: Request) -> Response:
        """Add, change or remove the address to which links are mailed."""
        user, given = self.user, self.body(NewEmail)
        if user.is_staff and given.password is None:  # or a token read off the wifi would open /admin/
            raise forbidden(
                "needs-password", "An admin's address changes only with its password, over HTTPS."
            )
        self.check_owner(given.password, "change the email address")
        accounts.set_email(user, given.email)
        return Response(_account(user))


class Deletion(DeviceView):
    throttle_classes = [SignIns]

    @documented("delete_account", {204: None}, AccountDeletion)
    def post(self, request: Request) -> Response:
        """Delete the account. Nobody else's record or rating changes."""
        user, given = self.user, self.body(AccountDeletion)
        self.check_owner(given.password, "delete its account")
        accounts.delete_account(user, given.forget_name)
        return Response(status=204)


class Tokens(AccountView):
    @documented("create_api_token", {201: SignedIn}, TokenName)
    def post(self, request: Request) -> Response:
        """A token for a program, with all the account's rights."""
        return signed_in(self.user, self.body(TokenName).name)


class TokenDetail(AccountView):
    @documented("revoke_api_token", {200: Account})
    def delete(self, request: Request, token: int) -> Response:
        """It stops working at once."""
        one(self.user.tokens.filter(pk=token), "token").delete()
        return Response(_account(self.user))


class ForgottenPassword(AllauthView):
    throttle_classes = [ResetMails]

    @documented("ask_for_reset_link", {200: ResetWay}, Login)
    def post(self, request: Request) -> Response:
        """Mail a link, if the service can. The answer is the same whether or not the account exists."""
        login = self.body(Login).login
        if settings.SENDS_MAIL:
            tasks.mail_reset_link.delay(login)
        return Response(ResetWay(settings.SENDS_MAIL))


class Reset(AllauthView):
    throttle_classes = [SignIns]

    @documented("reset_password", {201: SignedIn}, PasswordReset)
    def post(self, request: Request) -> Response:
        """Choose a new password with a link's key. Every token of the account is revoked."""
        given = self.body(PasswordReset)
        return signed_in(accounts.reset_password(given.key, given.new_password))


class ResetLinkFromLaptop(LaptopView):
    @documented("reset_link_from_laptop", {200: Link}, Login)
    def post(self, request: Request) -> Response:
        """A link with which this account chooses a new password."""
        user = named_account(self.body(Login).login)
        return Response(link(request, accounts.reset_path(user)))
