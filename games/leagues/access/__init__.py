"""Who may write to a league and when, and telling its phones that it has changed."""
