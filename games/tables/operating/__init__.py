"""For whoever runs the service: its address, its health, its size, and going on after a restore."""
