"""Combat at a table: who may fight where, and what a battle or a raid changes."""
