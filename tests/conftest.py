"""Fixtures for the whole suite. DATABASE_URL and CELERY_BROKER_URL move it to PostgreSQL and Redis."""

import gc

import pytest
from django.core.cache import cache
from django.utils import translation
from hypothesis import settings as hypothesis_settings
from hypothesis.internal.conjecture import providers

from tournaments.server.web import OBJECTS_BETWEEN_COLLECTIONS
from tournaments.site import celery_app

pytest_plugins = [
    "tests.support.again",
    "tests.support.browsers",
    "tests.support.deployments",
    "tests.support.fronts",
    "tests.support.receivers",
    "tests.support.skips",
    "tests.support.wifi",
]

hypothesis_settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("repeatable")
# Hypothesis also draws on constants from whichever modules are loaded, and has no setting against it. A seed
# would then give different cases according to the tests that ran before.
providers.HypothesisProvider._local_constants = providers._local_constants


def pytest_collection_finish():
    """As the web server does: what is loaded by now is not worth searching for garbage."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@pytest.fixture(autouse=True)
def sent_tasks(monkeypatch):
    """Tasks go nowhere but into this list, each as its name and its arguments."""
    sent = []

    def keep(name, args=None, kwargs=None, **options):
        sent.append((name, (*(args or ()), *(kwargs or {}).values())))

    monkeypatch.setattr(celery_app, "send_task", keep)
    return sent


@pytest.fixture(autouse=True)
def _empty_cache():
    """Ids start again in each test, so a cached body would pass for another's."""
    cache.clear()


@pytest.fixture(autouse=True)
def _english():
    """A thread keeps the language of its last request."""
    translation.deactivate()
