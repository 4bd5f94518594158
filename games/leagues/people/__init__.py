"""Accounts, a league's members, and what a person may ask about their own record."""
