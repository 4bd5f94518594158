"""The service's idea of the time, held still."""

from datetime import timedelta

from django.utils import timezone


class WallClock:
    def __init__(self, monkeypatch):
        self.now = timezone.now()
        monkeypatch.setattr(timezone, "now", lambda: self.now)

    def passes(self, **how_long):
        self.now += timedelta(**how_long)
