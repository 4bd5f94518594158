"""The real `referee` command, on a free loopback port."""

from benchmarks.serving import ServedGame, Service

__all__ = ["ServedGame", "Service"]
