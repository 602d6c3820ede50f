import pytest


@pytest.fixture(autouse=True)
def _database(request):
    if not request.node.get_closest_marker("django_db"):
        request.getfixturevalue("db")
