"""What every game shares: dice, refusals, and the interface a table plays a game through."""
