"""What a table keeps beside its log: notes, photos, charts and templates."""
