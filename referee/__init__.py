"""The service: settings, routes, the ASGI application and the `referee` command."""
