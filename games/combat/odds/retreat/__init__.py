"""Retreats that depend on the odds, solved by backward induction. See docs/developers/odds.md."""
