"""The compiled inner loops. Only the solver imports them."""
