"""The phases of a turn, but for combat, and the banker's entries."""
