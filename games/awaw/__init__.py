"""GMT's A World at War: its record sheets, tables and secrets. docs/reference/a-world-at-war.md maps it."""
