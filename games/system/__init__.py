"""What the service needs of the machine that it runs on: child processes and network addresses."""
