from tests.analysis.jobbing import queue  # noqa: F401
