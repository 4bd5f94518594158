"""What a table does, wherever it is stored: its log, undo, repeats, books and verdicts. No Django."""
