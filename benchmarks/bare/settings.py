from referee import settings
from referee.settings import *  # noqa: F403

INSTALLED_APPS = [*settings.INSTALLED_APPS, "benchmarks.bare"]
ROOT_URLCONF = "benchmarks.bare.urls"
