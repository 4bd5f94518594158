"""What the routes of a game answer with, and how each answer is put together."""
