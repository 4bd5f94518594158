"""What other apps may want to hear of a table. Each is sent inside the write's transaction, with `game`."""

from django.dispatch import Signal

game_reopened = Signal()
