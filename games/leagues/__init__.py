"""Leagues and tournaments: people, results, ratings, standings and pairings."""
