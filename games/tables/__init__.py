"""Games in progress: their seats, their logs and their jobs."""
