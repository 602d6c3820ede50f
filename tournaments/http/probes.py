"""Whether the database, the broker and a worker are there."""

import shutil
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from celery import current_app
from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone
from kombu import Queue

from tournaments.models import Heartbeat
from tournaments.services.base.queue import worker_is_alive

PROBE = "probe"
# However often anyone asks, the probe writes no more often than this.
BETWEEN_WRITES = timedelta(seconds=1)
LEAST_FREE_BYTES = 2**20


def database_answers() -> bool:
    """Whether a round could be saved. A database whose disk is full can still be read."""
    now = timezone.now()
    try:
        if not Heartbeat.objects.filter(name=PROBE, at__range=(now - BETWEEN_WRITES, now)).exists():
            Heartbeat.objects.bulk_create(
                [Heartbeat(PROBE, now)], update_conflicts=True, unique_fields=["name"], update_fields=["at"]
            )
        return connection.vendor != "sqlite" or _has_room(connection.settings_dict["NAME"])
    except (DatabaseError, OSError):
        return False


def _has_room(database: str) -> bool:
    """Whether SQLite's disk has room. A trial write cannot tell, because it reuses the old log's space."""
    return shutil.disk_usage(Path(database).resolve().parent).free >= LEAST_FREE_BYTES


def broker_answers() -> bool:
    try:
        with current_app.connection_for_write() as broker:
            Queue(current_app.conf.task_default_queue, channel=broker.default_channel).queue_declare()
    except Exception:  # each transport has errors of its own
        return False
    return True


def worker_answers() -> bool:
    """Whether the scheduler and a worker are both running, since a heartbeat needs the two of them."""
    try:
        return worker_is_alive()
    except DatabaseError:
        return False


PROBES: dict[str, Callable[[], bool]] = {
    "database": database_answers,
    "broker": broker_answers,
    "worker": worker_answers,
}
