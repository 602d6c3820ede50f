"""Sending tasks. They go by name, because `tasks` imports the services and not the other way round."""

import logging
from collections.abc import Iterable

from celery import current_app
from django.db import transaction

logger = logging.getLogger(__name__)


def send(task: str, ids: Iterable[int]) -> None:
    """Send one task for each id, on commit. A broker that is down costs only time: the sweep sends again."""
    pending = list(ids)

    def publish() -> None:
        try:
            for pk in pending:
                current_app.send_task(f"tournaments.tasks.{task}", args=(pk,))
        except Exception as error:  # each transport has errors of its own
            logger.warning("Could not queue %s; the sweep will try again: %s", task, error)

    if pending:
        transaction.on_commit(publish)
