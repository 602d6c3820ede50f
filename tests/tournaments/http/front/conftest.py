import pytest

from tests.tournaments.http.front import views


@pytest.fixture(autouse=True)
def _views(settings):
    settings.ROOT_URLCONF = views.__name__


@pytest.fixture
def gate(front):
    """Requests for /api/held/ keep their threads until it is set."""
    views.gate.clear()
    yield views.gate
    views.gate.set()
