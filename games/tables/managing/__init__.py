"""Changing a locked table other than by an action: its clock, its seats, and requests for consent."""
