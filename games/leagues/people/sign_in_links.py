"""One-time links that sign a device in, so that no password has to cross plain HTTP."""

import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from games.core.refusal import malformed
from games.leagues.models import AccountToken, SignInLink
from games.tables.seating.seats import hashed

SCANNED_AT_ONCE = timedelta(minutes=15)
SENT_AWAY = timedelta(days=3)


def new_key(user: User, lasts: timedelta = SENT_AWAY, made_by: AccountToken | None = None) -> str:
    """A device has one link at a time. The operator's and mailed ones leave each other alone."""
    key, now = secrets.token_urlsafe(24), timezone.now()
    with transaction.atomic():
        SignInLink.objects.filter(expires__lte=now).delete()
        if made_by:
            made_by.sign_in_links.all().delete()
        user.sign_in_links.create(made_by=made_by, key_hash=hashed(key), expires=now + lasts)
    return key


def path(key: str) -> str:
    """After the #, the key never reaches a server's log."""
    return f"/account/link#{key}"


def new_path(user: User) -> str:
    """For the operator to hand over, or for a mail."""
    return path(new_key(user))


def find(key: str) -> SignInLink:
    live = SignInLink.objects.select_related("user").filter(expires__gt=timezone.now(), user__is_active=True)
    if link := live.filter(key_hash=hashed(key)).first():
        return link
    raise _dead()


def use(link: SignInLink) -> User:
    """Of two devices that open a link together, only one deletes it."""
    if not SignInLink.objects.filter(pk=link.pk).delete()[0]:
        raise _dead()
    return link.user


def _dead() -> Exception:
    return malformed("This link has been used, or has expired. Ask for a new one.", "dead-sign-in-link")
