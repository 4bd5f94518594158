"""The operator's commands that let somebody in, or give back what a phone lost. Django is set up first."""

from uuid import UUID

from django.conf import settings

from api import laptop_key
from api.answers.game import seat_views
from api.leagues.accounts import named_account
from api.views.laptop import game_summary
from games.boards import saving
from games.leagues.people import accounts, sign_in_links
from games.tables.extras import saved_templates
from games.tables.managing import recovery
from games.tables.models import Game, SavedTemplate
from games.tables.operating import address
from games.tables.table import locked
from referee import admin_entry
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


def list_games() -> None:
    for game in Game.objects.filter(hidden_since=None).order_by("played").iterator(20):
        now = game_summary(game)
        stage = "finished" if now.finished else f"round {now.round}"
        print(f"{game.id}  {game.played:%Y-%m-%d}  {game.name or '(no name)'}: {now.scenario}, {stage}")
        for seat in seat_views(game):
            print(f"    seat {seat.number}  {seat.name}{'' if seat.taken else ' (free)'}")


def reseat(game_id: UUID, seat: int) -> None:
    with locked(game_id) as table:
        code, _ = recovery.reseat_code(table, seat)
        name = table.game.seats.get(number=seat).name
    print(
        f"This gives the seat of {name} to the phone that opens it, once, within a day. The log will say so:"
    )
    print(address.for_phones() + recovery.link_path(code))


def list_sheets() -> None:
    for sheet in reversed(saving.summaries()):
        print(f"{sheet.id}  {sheet.saved:%Y-%m-%d}  {sheet.name}: {sheet.edition}, version {sheet.version}")


def sheet_link(sheet_id: UUID) -> None:
    path = saving.new_edit_path(sheet_id)
    print(f"The old edit key no longer works. This gives a phone the new one:\n{address.for_phones()}{path}")


def list_templates() -> None:
    where = address.for_phones()
    for saved in SavedTemplate.objects.defer("content").order_by("saved"):
        print(f"{where}{saved_templates.link_path(saved.id)}  {saved.saved:%Y-%m-%d}  {saved.name}")


def sign_in_link(login: str) -> None:
    path = sign_in_links.new_path(named_account(login))
    print(f"Open this once, within three days:\n{address.for_phones()}{path}")


def reset_password(login: str) -> None:
    path = accounts.reset_path(named_account(login))
    print(f"Open this once, within three days:\n{address.for_phones()}{path}")


def make_admin(login: str) -> None:
    user = named_account(login)
    user.is_staff = user.is_superuser = True
    user.save()
    print(f"{user.username} can now use /admin/. This signs in there once, within 15 minutes:")
    print(address.for_phones() + admin_entry.link_path(user))
