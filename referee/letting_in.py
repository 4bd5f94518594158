"""The operator's commands that let somebody in. Each runs after Django is set up."""

from django.conf import settings
from django.contrib.auth.models import User

from api import laptop_key
from games.leagues import accounts
from games.tables import address
from referee.backups import Unusable


def laptop_link() -> None:
    if not settings.LAPTOP_SCREEN:
        raise Unusable("The laptop's screen is turned off by REFEREE_LAPTOP_SCREEN.")
    # Only HTTPS carries the key across a network unread.
    where = settings.PUBLIC_URL if settings.PUBLIC_URL.startswith("https:") else address.on_this_machine()
    print("This opens every game and account. Keep it private:")
    print(where + laptop_key.screen_path())


def new_laptop_key() -> None:
    laptop_key.renew()
    print("The old key no longer works.")
    laptop_link()


def _user(login: str) -> User:
    user = accounts.find_user(login)
    if user is None:
        raise Unusable(f"No account is called {login}.")
    return user


def reset_password(login: str) -> None:
    path = accounts.reset_path(_user(login))
    print(f"Open this once, within three days:\n{address.for_phones()}{path}")


def make_admin(login: str) -> None:
    user = _user(login)
    user.is_staff = user.is_superuser = True
    user.save()
    print(f"{user.username} can now sign in at {address.for_phones()}/admin/")
