"""What a service of several processes needs, and what keeps it playing while Redis is away."""
