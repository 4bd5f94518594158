"""Tournaments. `field`, `swiss`, `round_robin` and `elimination` are plain functions, without Django."""
