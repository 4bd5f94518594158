"""Odds and simulations for the API: answered at once or as jobs, always outside the server's process."""
