import pytest


@pytest.fixture(autouse=True)
def _small_views(settings):
    settings.ROOT_URLCONF = "tests.tournaments.http.urls"
