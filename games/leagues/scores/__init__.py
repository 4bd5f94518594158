"""What a league's results add up to: ratings, standings and records."""
