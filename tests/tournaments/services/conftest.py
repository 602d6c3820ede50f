import pytest


@pytest.fixture(autouse=True)
def _database(db):
    """Named as an argument, or pytest-django makes no tables when one file is run alone."""
