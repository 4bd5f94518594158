"""Celery tasks: thin, and safe to run twice."""

from celery import shared_task

from games.leagues import accounts, ratings


@shared_task(name="referee.ratings")
def rebuild_ratings(league_id: str) -> None:
    ratings.rebuild(league_id)


@shared_task(name="referee.mail_reset_link")
def mail_reset_link(login: str) -> None:
    """A task, so that the answer's timing does not tell whether the account exists."""
    accounts.mail_reset_link(login)
