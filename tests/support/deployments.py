"""Roundkeeper as real processes.

`deployment` shares the test's own database, so the test can call services and read models while real web
servers and workers run; its tasks go to the deployment's broker. `new_deployment()` starts from nothing, on
SQLite or on the `postgresql` and `redis_server` that it is given, which the test may stop or kill.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest
import requests
from celery import Celery
from django.db import connection
from kombu import Connection

from tests.support.processes import PATIENCE_SECONDS, Process, free_port, wait_for
from tests.support.servers import PostgreSQL, Redis, running
from tournaments.site import celery_app
from tournaments.site.processes.lifeline import SUPERVISED

ROOT = Path(__file__).parents[2]
OUR_VARIABLES = ("ROUNDKEEPER_", "DJANGO_", "DATABASE_URL", "CELERY_", "PYTHONPATH")


class Web(Process):
    """A process that serves HTTP on `port`."""

    def __init__(self, arguments, *, port, **options):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        super().__init__(arguments, is_ready=lambda: self.status("/healthz") == 200, **options)

    def request(self, method, path, *, token=None, headers=None, **options):
        headers = ({"Authorization": f"Bearer {token}"} if token else {}) | (headers or {})
        with requests.Session() as session:
            session.trust_env = False
            options = {"allow_redirects": False, "timeout": PATIENCE_SECONDS, **options}
            return session.request(method, self.url + path, headers=headers, **options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def sign_in(self, username, password, *, origin=None, headers=None):
        """Submit the panel's form as a browser at `origin` would, and return the answer."""
        origin = origin or self.url
        headers = {"Host": urlsplit(origin).netloc, **(headers or {})}
        secret = re.search(
            "csrftoken=(\\w+)", self.get("/admin/login/", headers=headers).headers["Set-Cookie"]
        )[1]
        headers |= {"Origin": origin, "Referer": f"{origin}/", "Cookie": f"csrftoken={secret}"}
        form = {"username": username, "password": password, "csrfmiddlewaretoken": secret}
        return self.request("POST", "/admin/login/", data=form, headers=headers)

    def status(self, path):
        """The status of a GET, or None while nothing listens."""
        try:
            return self.get(path).status_code
        except requests.ConnectionError:
            return None


class Deployment:
    def __init__(self, folder, *, program=(sys.executable, ROOT / "manage.py"), **variables):
        self.folder = folder
        self.home = folder / "data földer"
        self.program = program
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(OUR_VARIABLES)}
        self.env |= {"ROUNDKEEPER_HOME": str(self.home), **variables}
        self.processes = []

    def run(self, *arguments, status=0, text=True, **options):
        """Run a `roundkeeper` command to its end."""
        done = subprocess.run(
            [*self.program, *map(str, arguments)],
            env=self.env,
            cwd=self.folder,
            capture_output=True,
            text=text,
            timeout=PATIENCE_SECONDS,
            **options,
        )
        assert done.returncode == status, done.stderr
        return done

    def python(self, code):
        """Run code with Django set up on this deployment's database, and return what it printed."""
        return self.run("shell", "--no-imports", "--command", code).stdout

    def start(self, command, *arguments, kind=Process, **options):
        log = self.folder / f"{len(self.processes)}-{command}.log"
        # Tied to this process, so that an interrupted run leaves nothing behind.
        env = self.env | {SUPERVISED: "1"}
        process = kind([*self.program, command, *arguments], log=log, env=env, cwd=self.folder, **options)
        self.processes.append(process)
        return process.start()

    def web(self, *arguments, command="web"):
        port = free_port()
        return self.start(
            command, "--port", port, "--processes=1", *arguments, kind=Web, port=port
        ).wait_until_ready()

    def serve(self, *arguments, command="serve"):
        """Start `serve` or `demo`, and wait until it has printed its addresses."""
        server = self.web(*arguments, command=command)
        wait_for(lambda: "Ctrl-C" in server.output, "the addresses")
        return server

    def worker(self):
        return self.start("worker")

    def scheduler(self):
        return self.start("scheduler")

    def close(self):
        for process in self.processes:
            if process.running:
                process.kill()
            # Pytest shows this when the test has failed.
            print(f"--- {process.log.name}\n{process.output}")


@pytest.fixture
def postgresql():
    with running(PostgreSQL) as server:
        yield server


@pytest.fixture
def redis_server():
    with running(Redis) as server:
        yield server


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
