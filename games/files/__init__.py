"""Spreadsheets and CSV files, read as people really save them and written so that they open unchanged."""
