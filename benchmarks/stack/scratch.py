"""A deployment that lasts for one benchmark. Importing this points Django at it, away from any real data."""

import os
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import django
import psutil
from django.core.management import call_command
from django.db import connection

from benchmarks.stack.deployment import OUR_VARIABLES, Deployment
from benchmarks.stack.processes import Process, free_port
from benchmarks.stack.servers import PostgreSQL, Redis, running

_folder = TemporaryDirectory(prefix="roundkeeper-benchmark-")
_database_port, _broker_port = free_port(), free_port()
_deployment = Deployment(
    Path(_folder.name),
    DATABASE_URL=f"postgres://postgres@127.0.0.1:{_database_port}/postgres",
    CELERY_BROKER_URL=f"redis://127.0.0.1:{_broker_port}/0",
)
for _name in [name for name in os.environ if name.startswith(OUR_VARIABLES)]:
    del os.environ[_name]
os.environ.update(_deployment.env, DJANGO_SETTINGS_MODULE="tournaments.site.settings")
django.setup()


@contextmanager
def scratch_deployment() -> Iterator[Deployment]:
    """PostgreSQL waits for the disk at each commit, as it would in production."""
    # As Ctrl-C, so that the servers are stopped either way.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        _folder,
        running(partial(PostgreSQL, port=_database_port, durable=True)),
        running(partial(Redis, port=_broker_port)),
        closing(_deployment),
        closing(connection),
    ):
        call_command("migrate", verbosity=0)
        print(f"{os.cpu_count()} cores, with a load of {os.getloadavg()[0]:.1f} beforehand", flush=True)
        yield _deployment
        if "Traceback" in _deployment.logs:
            print(_deployment.logs)


def family(process: Process) -> list[psutil.Process]:
    """The process, and then those that it has started."""
    parent = psutil.Process(process.popen.pid)
    return [parent, *parent.children(recursive=True)]


def cpu_seconds(process: Process) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in family(process))
