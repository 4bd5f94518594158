"""Fixing the past: replay the game with and without a change, and append the difference."""

from games.rules.corrections.correct import correct

__all__ = ["correct"]
