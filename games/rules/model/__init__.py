"""What every rule reads and writes: the board, the edition, the position, actions and events."""
