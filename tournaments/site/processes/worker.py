"""The Celery worker and the scheduler."""

import os
import socket
import sys

from celery import signals
from django.db import close_old_connections

from tournaments.site import celery_app

# Bots can wait; a player who is saving a round cannot.
NICENESS = 10


def run_worker() -> int:
    if sys.platform != "win32":
        os.nice(NICENESS)
    signals.task_prerun.connect(_drop_broken_connection)
    worker = celery_app.Worker(
        hostname=f"worker-{os.getpid()}@{socket.gethostname()}",
        # One task at a time in the process itself: more workers are more processes.
        pool_cls="solo",
        concurrency=1,
        quiet=True,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    worker.start()
    return worker.exitcode or 0


def run_scheduler() -> None:
    # The schedule is kept in memory: there is nothing to catch up on, and no file for a crash to spoil.
    celery_app.Beat(scheduler="celery.beat:Scheduler", quiet=True).run()


def _drop_broken_connection(**_: object) -> None:
    """Treat a task as Django treats a request, so that a kept connection is checked before use."""
    close_old_connections()
