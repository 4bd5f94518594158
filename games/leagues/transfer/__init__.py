"""Rosters and results, in from files and out to them. Only `importing` and `exporting` need Django."""
