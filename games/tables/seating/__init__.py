"""Who is at a table, what each may see and enter, and who must consent."""
