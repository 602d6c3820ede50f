"""Roundkeeper as real processes.

`deployment` shares the test's own database, so the test can call services and read models while real web
servers and workers run; its tasks go to the deployment's broker. `new_deployment()` starts from nothing, on
SQLite or on the `postgresql` and `redis_server` that it is given, which the test may stop or kill.
"""

import os
from urllib.parse import quote, urlsplit

import pytest
from celery import Celery
from django.db import connection
from kombu import Connection

from benchmarks.stack.deployment import Deployment
from benchmarks.stack.servers import NotInstalled, PostgreSQL, Redis, running
from tournaments.site import celery_app


def pytest_addoption(parser):
    parser.addoption(
        "--servers", action="store_true", help="also run the tests that start PostgreSQL or Redis"
    )


def server_or_skip(kind, config):
    if not config.getoption("--servers"):
        pytest.skip(f"needs a {kind.__name__} server: add --servers to have one started")
    try:
        with running(kind) as server:
            yield server
    except NotInstalled as missing:
        pytest.skip(str(missing))


@pytest.fixture
def postgresql(pytestconfig):
    yield from server_or_skip(PostgreSQL, pytestconfig)


@pytest.fixture
def redis_server(pytestconfig):
    yield from server_or_skip(Redis, pytestconfig)


@pytest.fixture
def new_deployment(tmp_path_factory):
    """Call it with variables, as in `new_deployment(DATABASE_URL=postgresql.url)`."""
    made = []

    def new_deployment(**options):
        made.append(Deployment(tmp_path_factory.mktemp("deployment"), **options))
        return made[-1]

    yield new_deployment
    for deployment in made:
        deployment.close()
        # Pytest shows this when the test has failed.
        print(deployment.logs)


@pytest.fixture
def broker_url(request, tmp_path):
    """The test's own broker, of the suite's kind unless parametrised with "sqlite" or "redis", indirectly."""
    if getattr(request, "param", "redis" if os.environ.get("CELERY_BROKER_URL") else "sqlite") == "redis":
        return request.getfixturevalue("redis_server").url
    return f"sqla+sqlite:///{tmp_path}/queue.sqlite3"


@pytest.fixture
def deployment(transactional_db, broker_url, new_deployment, settings, monkeypatch):
    def connect():
        return Connection(broker_url, transport_options={"max_retries": 0})

    def send(name, *arguments, **options):
        with connect() as broker:
            Celery.send_task(celery_app, name, *arguments, connection=broker, **options)

    with connect() as broker:
        broker.default_channel.queue_declare(celery_app.conf.task_default_queue)
    monkeypatch.setattr(celery_app, "send_task", send)
    return new_deployment(
        DATABASE_URL=_test_database_url(),
        CELERY_BROKER_URL=broker_url,
        ROUNDKEEPER_SECRET_KEY=settings.SECRET_KEY,
    )


def _test_database_url():
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return f"sqlite:///{quote(name)}"
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()
