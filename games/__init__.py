"""The games: their rules as a plain library, and the tables they are played at."""
