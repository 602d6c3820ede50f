"""A checkout that is being measured: its database, its processes, and tournaments in their fourth heat."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from django.db import connection

from benchmarks.events import Table
from benchmarks.stack.deployment import Deployment, Web

CLUB_NIGHT, HALL = 256, 1024
PROCESSES = 2


class Event(NamedTuple):
    id: int
    slug: str
    # Each benchmark takes the tables that it plays.
    tables: list[Table]

    def take(self, count: int) -> list[Table]:
        return [self.tables.pop() for _ in range(count)]


class Side:
    web: Web
    events: dict[int, Event]
    has_streams: bool

    def __init__(self, name: str, checkout: Path, deployment: Deployment) -> None:
        self.name, self.checkout, self.deployment = name, checkout, deployment

    def start(self, *, hall: bool) -> None:
        sizes = [CLUB_NIGHT, HALL] if hall else [CLUB_NIGHT]
        self.deployment.run("migrate")
        command = [sys.executable, "-P", str(Path(__file__).with_name("fixtures.py")), *map(str, sizes)]
        built = subprocess.run(command, env=self.variables, stdout=subprocess.PIPE, check=True).stdout
        events = [Event(pk, slug, [Table(*row) for row in rows]) for pk, slug, rows in json.loads(built)]
        self.events = dict(zip(sizes, events, strict=True))
        self.deployment.worker()
        self.deployment.scheduler()
        self.web = self.deployment.web(f"--processes={PROCESSES}")
        with self.web.get(f"/api/v1/tournaments/{events[0].slug}/stream/", stream=True) as answer:
            self.has_streams = answer.ok

    @property
    def variables(self) -> dict[str, str]:
        """For a Python program that is to import this checkout and use its database."""
        own = {"PYTHONPATH": str(self.checkout), "DJANGO_SETTINGS_MODULE": "tournaments.site.settings"}
        return self.deployment.env | own


@contextmanager
def another_side(checkout: Path, first: Deployment) -> Iterator[Side]:
    """On the same PostgreSQL and Redis as the first, and with the same installed libraries."""
    with connection.cursor() as cursor:
        cursor.execute("CREATE DATABASE beside")
    folder = first.folder / "beside"
    folder.mkdir()
    deployment = Deployment(
        folder,
        program=(sys.executable, checkout / "manage.py"),
        DATABASE_URL=f"{first.env['DATABASE_URL'].rpartition('/')[0]}/beside",
        CELERY_BROKER_URL=f"{first.env['CELERY_BROKER_URL'].rpartition('/')[0]}/1",
    )
    with closing(deployment):
        yield Side("beside", checkout, deployment)
