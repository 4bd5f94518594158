"""Celery tasks: thin, and safe to run twice."""

from celery import shared_task

from games.leagues.people import accounts, sign_in_links
from games.leagues.scores import ratings
from games.leagues.upkeep import tidying


@shared_task(name="referee.ratings")
def rebuild_ratings(league_id: str) -> None:
    ratings.rebuild(league_id)


@shared_task(name="referee.tidy_leagues")
def tidy_leagues() -> None:
    tidying.tidy()


@shared_task(name="referee.mail_reset_link")
def mail_reset_link(login: str) -> None:
    """A task, so that the answer's timing does not tell whether the account exists."""
    accounts.mail_link(login, "Your Referee password", "choose a new password for", accounts.reset_path)


@shared_task(name="referee.mail_sign_in_link")
def mail_sign_in_link(login: str) -> None:
    accounts.mail_link(login, "Sign in to Referee", "sign in as", sign_in_links.new_path)
