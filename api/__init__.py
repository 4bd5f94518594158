"""REST views and WebSocket consumers. No rule lives here."""
