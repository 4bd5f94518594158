"""Accounts. django-allauth checks names and passwords; phones and programs then hold bearer tokens."""

import secrets
from collections.abc import Callable
from typing import Any

from allauth.account import forms
from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.account.utils import filter_users_by_email, filter_users_by_username, user_pk_to_url_str
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.mail import send_mail
from django.core.validators import validate_email
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest

from games.core.refusal import Ground, Refusal, Refused, illegal, malformed
from games.leagues.access.roles import locked
from games.leagues.models import AccountToken
from games.leagues.people import members
from games.tables.operating import address
from games.tables.seating.seats import hashed

MAX_TOKENS = 50  # named ones; and as many signed-in phones, the oldest making way


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    """There is no cookie session, and the client's address is the one the server saw."""

    def unstash_verified_email(self, request: HttpRequest) -> None:
        return None

    def is_email_verified(self, request: HttpRequest, email: str) -> bool:
        return False

    def get_client_ip(self, request: HttpRequest) -> str:
        return str(request.META.get("REMOTE_ADDR") or "0.0.0.0")


def _valid(form: Form, code: str, ground: Ground = "malformed") -> Any:
    if not form.is_valid():
        if form.has_error("__all__", "too_many_login_attempts"):
            code, ground = "throttled", "busy"
        message = " ".join(str(error) for errors in form.errors.values() for error in errors)
        raise Refused(Refusal(code, message, ground=ground))
    return form


def sign_up(request: HttpRequest, username: str, password: str | None, email: str | None) -> User:
    """Without a password the account lives on its tokens."""
    fields = {"username": username, "password1": password, "email": email or ""}
    form = forms.SignupForm(fields)
    form.fields["password1"].required = False
    _valid(form, "not-signed-up")
    try:
        with transaction.atomic():
            user: User = form.save(request)
    except IntegrityError:
        raise malformed("That name has just been taken.", "not-signed-up") from None
    return user


def sign_in(request: HttpRequest, login: str, password: str) -> User:
    form = forms.LoginForm({"login": login, "password": password}, request=request)
    user: User = _valid(form, "wrong-password", "unauthenticated").user
    return user


def check_password(user: User, password: str | None) -> None:
    if password is None:
        raise malformed("password: This account has a password, and this needs it.")
    form = forms.ReauthenticateForm({"password": password}, user=user)
    _valid(form, "wrong-password", "forbidden")


def set_password(user: User, password: str | None) -> None:
    """None leaves it without one. Every phone is signed out. Named tokens are for the owner to revoke."""
    if password is not None:
        fields = {"password1": password, "password2": password}
        _valid(forms.ResetPasswordKeyForm(fields, user=user), "weak-password")
    user.set_password(password)
    with transaction.atomic():
        user.save(update_fields=["password"])
        sign_out_phones(user)


def set_email(user: User, email: str | None) -> None:
    """None removes it. Links that were mailed to the old address stop working."""
    email = (email or "").strip().lower()
    if email:
        try:
            validate_email(email)
        except ValidationError:
            raise malformed(f"“{email}” is not an email address.", "bad-email") from None
    with transaction.atomic():
        if email and any(other != user for other in filter_users_by_email(email)):
            raise malformed("Another account has this email address.", "email-taken")
        EmailAddress.objects.filter(user=user).delete()
        if email:
            EmailAddress.objects.create(user=user, email=email, primary=True)
        user.email = email
        user.save(update_fields=["email"])
        user.sign_in_links.filter(made_by=None).delete()


@transaction.atomic
def sign_out_phones(user: User, but: AccountToken | None = None) -> None:
    """Links that have not been opened stop working too."""
    user.sign_in_links.all().delete()
    user.tokens.filter(name="").exclude(pk__in=[but.pk] if but else []).delete()


def find_user(login: str) -> User | None:
    return next(iter([*filter_users_by_username(login), *filter_users_by_email(login)]), None)


def reset_path(user: User) -> str:
    """Works once. After the #, the key never reaches a server's log."""
    return f"/account/reset#{user_pk_to_url_str(user)}-{forms.default_token_generator.make_token(user)}"


def mail_link(login: str, subject: str, purpose: str, path: Callable[[User], str]) -> None:
    """The link is made from the configured address, never from a request's Host header."""
    if (user := find_user(login)) and user.email:
        text = (
            f"To {purpose} {user.username}, open this link within three days:\n\n"
            f"{address.for_phones()}{path(user)}\n\nIf you did not ask for it, do nothing."
        )
        send_mail(subject, text, None, [user.email])


def reset_password(key: str, password: str | None) -> User:
    uid, _, token = key.partition("-")
    form = forms.UserTokenForm({"uidb36": uid[:10], "key": token})
    # allauth's form looks the account up even if it has refused the account's part of the key.
    if not (uid.isascii() and uid.isalnum() and form.is_valid() and form.reset_user.is_active):
        raise malformed("This link has been used, or has expired. Ask for a new one.", "dead-reset-link")
    user: User = form.reset_user
    set_password(user, password)
    user.tokens.all().delete()  # whoever knew the old password may have made some
    return user


def issue_token(user: User, name: str = "") -> tuple[AccountToken, str]:
    """The token is shown this once."""
    if name and user.tokens.exclude(name="").count() >= MAX_TOKENS:
        raise illegal("too-many-tokens", f"An account has at most {MAX_TOKENS} API tokens: revoke one.")
    oldest = list(user.tokens.filter(name="").order_by("-pk").values_list("pk", flat=True)[MAX_TOKENS:])
    user.tokens.filter(pk__in=oldest).delete()
    token = secrets.token_urlsafe(32)
    return user.tokens.create(name=name, token_hash=hashed(token)), token


def find_token(token: str) -> AccountToken | None:
    tokens = AccountToken.objects.select_related("user")
    return tokens.filter(token_hash=hashed(token), user__is_active=True).first()


@transaction.atomic
def delete_account(user: User, forget_name: bool) -> None:
    """Results stay, so that nobody else's record changes."""
    for league in user.memberships.order_by("league").values_list("league", flat=True):
        with locked(league, user) as actor:
            members.leave(actor, forget_name)
    user.delete()
