"""GMT's A World at War: its record sheets, tables and secrets. docs/a-world-at-war.md maps it."""
