"""The routes of accounts, leagues and events."""
