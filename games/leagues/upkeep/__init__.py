"""Deleting in the background, and finishing what a process left undone."""
