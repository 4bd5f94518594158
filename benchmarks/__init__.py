"""Speed and memory targets, each shown as a ratio from one run: `python -m benchmarks.NAME`."""
