"""The Celery worker."""

import os
import socket
import sys
import warnings

from celery import current_app, signals
from celery.exceptions import SecurityWarning
from django.db import close_old_connections

from tournaments.services.outbox.couriers import couriers

# Bots can wait; a player who is saving a round cannot.
NICENESS = 10


def give_way_to_the_web() -> None:
    """Lower this process's priority."""
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)


def run_worker() -> int:
    give_way_to_the_web()
    # Celery's six lines about running as root recommend an option that this command does not have.
    warnings.simplefilter("ignore", SecurityWarning)
    signals.task_prerun.connect(_drop_broken_connection)
    couriers.threaded = True
    worker = current_app.Worker(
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


def _drop_broken_connection(**_: object) -> None:
    """Treat a task as Django treats a request, so that a kept connection is checked before use."""
    close_old_connections()
