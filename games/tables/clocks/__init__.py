"""A table's time: its clocks, its pauses, and when the service was there to be played on."""
