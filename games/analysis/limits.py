"""How much may be asked. Times are estimates of processor time, made before any work is done."""

from datetime import timedelta

LIGHT_MILLISECONDS = 500  # a heavier question becomes a job
MAX_JOB_MINUTES = 10
MAX_BATTLES = 10_000
MAX_CLIENT_JOBS = 10  # unfinished
MAX_CLIENT_MINUTES = 20
MAX_SERVICE_JOBS = 200
KEPT = timedelta(hours=1)  # from the end of a job
