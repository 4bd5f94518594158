"""A game as a file: writing one, and making a new game from one."""
