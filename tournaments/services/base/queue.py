"""Sending tasks to the worker, and knowing whether one is there.

Tasks go by name, because `tasks` imports the services and not the other way round.
"""

import logging
from collections.abc import Iterable, Sequence
from datetime import timedelta

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.utils import timezone

from tournaments.models import Heartbeat, Seat

logger = logging.getLogger(__name__)

WORKER = "worker"
# Several missed sweeps.
SILENCE = timedelta(seconds=30)


def send(task: str, ids: Iterable[int], *, patient: bool = False) -> None:
    """Send one task for each id, on commit. A broker that is down costs only time: the sweep sends again.

    Nobody sits waiting for a `patient` task. It has a queue of its own, so that it holds up no other.
    """
    pending, queue = list(ids), settings.PATIENT_QUEUE if patient else None

    def publish() -> None:
        try:
            for pk in pending:
                current_app.send_task(f"tournaments.tasks.{task}", args=(pk,), queue=queue)
        except Exception as error:  # each transport has errors of its own
            logger.warning("Could not queue %s; the sweep will try again: %s", task, error)

    if pending:
        transaction.on_commit(publish)


def send_to_bots(match_ids: Sequence[int]) -> None:
    """Tables with people go first."""
    people = Seat.objects.filter(match__in=match_ids).playing_for_themselves().values_list("match", flat=True)
    with_people = set(people) if match_ids else set()
    send("play_match", (pk for pk in match_ids if pk in with_people))
    send("play_match", (pk for pk in match_ids if pk not in with_people), patient=True)


def beat() -> None:
    now = timezone.now()
    if not Heartbeat.objects.filter(name=WORKER).update(at=now):
        Heartbeat.objects.get_or_create(name=WORKER, defaults={"at": now})


def worker_is_alive() -> bool:
    """A beat from the future is from before the clock was put back, and says nothing of now."""
    now = timezone.now()
    return Heartbeat.objects.filter(name=WORKER, at__range=(now - SILENCE, now + SILENCE)).exists()
