"""Whether the database, the broker and a worker are there."""

from collections.abc import Callable

from celery import current_app
from django.db import Error as DatabaseError
from django.db import connection
from kombu import Queue

from tournaments.services.base.queue import worker_is_alive


def database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return False
    return True


def broker_answers() -> bool:
    try:
        with current_app.connection_for_write() as broker:
            Queue(current_app.conf.task_default_queue, channel=broker.default_channel).queue_declare()
    except Exception:  # each transport has errors of its own
        return False
    return True


def worker_answers() -> bool:
    """A heartbeat needs the scheduler to send a sweep and a worker to run it, so this vouches for both."""
    try:
        return worker_is_alive()
    except DatabaseError:
        return False


PROBES: dict[str, Callable[[], bool]] = {
    "database": database_answers,
    "broker": broker_answers,
    "worker": worker_answers,
}
