import pytest

from tests.factories import Event
from tests.support.api import Api


@pytest.fixture
def event(db):
    """Eight players of a score sheet at tournaments/cup/, not yet seated."""
    return Event(8, slug="cup")


@pytest.fixture
def organiser(event):
    return Api.of(event.organiser)


@pytest.fixture
def public(db):
    return Api()


@pytest.fixture
def match(event):
    return event.seat()[0]
