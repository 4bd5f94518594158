"""A World at War's worked examples: `python -m checks.awaw.run EXAMPLES_FILE`."""
