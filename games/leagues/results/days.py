"""Which day a game belongs to, in its league's time zone."""

from datetime import UTC, date, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone

from games.core.refusal import malformed
from games.leagues.models import League
from games.tables.storage import batches

_zones = cache(available_timezones)


def check_zone(name: str) -> None:
    if name not in _zones():
        raise malformed(f"time_zone: There is no zone “{name}”. Name one like America/Chicago.")


def zone_of(league: League) -> tzinfo:
    return ZoneInfo(league.time_zone) if league.time_zone else UTC


def day_of(league: League, instant: datetime | None = None) -> date:
    """Without an instant, today."""
    return (instant or timezone.now()).astimezone(zone_of(league)).date()


def date_again(league: League) -> int:
    """After a change of zone, move the results whose time is known. Gives how many changed their day."""
    moved = []
    for result in league.results.exclude(ended=None).only("league", "ended", "played"):
        if (day := day_of(league, result.ended)) != result.played:
            result.played = day
            moved.append(result)
    batches.save_now(moved, "played")
    return len(moved)
