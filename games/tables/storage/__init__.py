"""Reading and writing a game's rows, within its limits and without holding up other tables."""
