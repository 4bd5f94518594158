import os
import shutil

import pytest

from benchmarks.cluster import Cluster, postgres_program


@pytest.fixture(scope="module")
def cluster():
    if not (postgres_program("postgres") and shutil.which("redis-server")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL and Redis are not both installed")
    with Cluster(REFEREE_SWEEP_SECONDS="1", REFEREE_LOG_REQUESTS="on") as cluster:
        yield cluster
