"""Telling phones that a league has changed. They then fetch what they may see."""

from uuid import UUID

from django.db import transaction

from games.tables.live import announce


def group(league_id: UUID | str) -> str:
    return f"league.{league_id}"


def announce_change(league_id: UUID | str) -> None:
    transaction.on_commit(lambda: announce(group(league_id), {"type": "league"}), robust=True)


def announce_revoked(league_id: UUID) -> None:
    """Each socket checks again whether it may follow the league."""
    transaction.on_commit(lambda: announce(group(league_id), {"type": "revoked"}), robust=True)
