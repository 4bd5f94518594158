import pytest

from tests.leagues.club import Club


@pytest.fixture(autouse=True)
def quick_passwords(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def club(transactional_db):
    """With real commits, so that the rating job runs."""
    return Club()
