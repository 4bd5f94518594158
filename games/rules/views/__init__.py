"""What phones are shown of a position and of its log."""
