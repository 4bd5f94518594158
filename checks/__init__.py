"""Runs case files that are kept outside the project through its own code."""
