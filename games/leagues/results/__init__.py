"""A result's way from report to record: reported, then confirmed or disputed, and a referee's last word."""
