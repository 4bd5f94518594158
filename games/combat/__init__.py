"""Axis & Allies combat: units, the battle board and the odds."""
