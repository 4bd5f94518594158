"""The REST routes. A view parses, calls the table, and renders."""
