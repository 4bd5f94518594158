"""A hosted service whose worker has stopped."""

import shutil

from playwright.sync_api import expect

from benchmarks.cluster import Cluster, postgres_program
from tests.browser.conftest import missing

PATIENCE_MS = 90_000


def test_the_phone_says_when_jobs_are_not_being_run(new_phone):
    if not (postgres_program("postgres") and shutil.which("redis-server")):
        missing("PostgreSQL and Redis are not both installed")
    with Cluster(webs=1, workers=1) as cluster:
        (web,), (worker,) = cluster.webs, cluster.workers
        phone = new_phone(web).sit(web.new_game(), 1)
        notice = phone.text("A victory will be announced late")
        worker.kill()
        expect(notice).to_be_visible(timeout=PATIENCE_MS)
        phone.audit()
        phone.screenshot("jobs-stopped")
        worker.start()
        expect(notice).to_have_count(0, timeout=PATIENCE_MS)
