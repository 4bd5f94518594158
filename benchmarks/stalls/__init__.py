"""Can one request stall another table? `python -m benchmarks.stalls [--list] [CASE ...]`.

On the real service with SQLite, one table enters an action every 40 ms while each case, the worst request
of its kind, is served. An action is timed from when it was due, so a stall counts against every action that
it delays. A case lasts until the jobs that it started are done, and at least 2 s.
"""
