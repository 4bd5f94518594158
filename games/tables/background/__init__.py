"""Work that no request waits on or that would stall the server: jobs, and child processes."""
