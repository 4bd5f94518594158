"""A setting that is not understood stops the start, since a guess could send a password in clear."""

import json
import subprocess
import sys

import pytest

from benchmarks.serving import inherited
from tests.service import referee


@pytest.mark.parametrize(
    ("variable", "value", "said"),
    [
        ("REFEREE_MAIL_URL", "smtp+tls://ann:hunter2@mail.test", "must begin with smtp:// or smtps://"),
        ("REFEREE_MAIL_URL", "ann:hunter2@mail.test", "must begin with smtp:// or smtps://"),
        ("REFEREE_MAIL_URL", "smtp://ann:hunter2/x@mail.test", "write / as %2F"),
        ("DATABASE_URL", "mysql://ann:hunter2@db.test/referee", "must begin with postgres"),
        ("DATABASE_URL", "postgresql://ann:12/hunter2@db.test/referee", "write / as %2F"),
        ("REDIS_URL", "amqp://ann:hunter2@queue.test", "must begin with redis://"),
        ("REFEREE_PUBLIC_URL", "table.test", "must begin with http"),
    ],
)
def test_a_url_that_is_not_understood_is_refused_without_repeating_it(tmp_path, variable, value, said):
    run = referee("games", "--data", tmp_path, **{variable: value})
    assert run.returncode != 0
    assert (variable in run.stderr, said in run.stderr) == (True, True), run.stderr
    assert ("hunter2" in run.stderr, "Traceback" in run.stderr) == (False, False)


@pytest.mark.parametrize(
    ("scheme", "starttls", "tls"), [("smtp", True, False), ("smtps", False, True), ("SMTP", True, False)]
)
def test_mail_is_always_encrypted(tmp_path, scheme, starttls, tls):
    program = (
        "import json; from referee import settings as s;"
        "print(json.dumps([s.EMAIL_USE_TLS, s.EMAIL_USE_SSL, s.EMAIL_HOST_PASSWORD]))"
    )
    given = {"REFEREE_DATA": str(tmp_path), "REFEREE_MAIL_URL": f"{scheme}://ann:a%2Fb@mail.test"}
    said = subprocess.check_output([sys.executable, "-c", program], env=inherited() | given)
    assert json.loads(said) == [starttls, tls, "a/b"]
