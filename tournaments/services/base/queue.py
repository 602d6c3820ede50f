"""Sending tasks to the worker, and knowing whether one is there.

Tasks go by name, because `tasks` imports the services and not the other way round.
"""

import logging
from collections.abc import Iterable, Sequence
from datetime import timedelta

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from tournaments.models import Heartbeat, Match, Seat

logger = logging.getLogger(__name__)

WORKER = "worker"
# Several missed sweeps.
SILENCE = timedelta(seconds=30)


def send(task: str, ids: Iterable[int], *, patient: bool = False) -> None:
    """Send one task for each id, on commit. A broker that is down costs only time: the sweep sends again.

    Nobody sits waiting for a `patient` task. It has a queue of its own, so that it holds up no other.
    """
    _send(task, list(ids), settings.PATIENT_QUEUE if patient else None)


def _send(task: str, pending: Sequence[int], queue: str | None) -> None:
    def publish() -> None:
        try:
            for pk in pending:
                current_app.send_task(f"tournaments.tasks.{task}", args=(pk,), queue=queue)
        except Exception as error:  # each transport has errors of its own
            logger.warning("Could not queue %s; the sweep will try again: %s", task, error)

    if pending:
        transaction.on_commit(publish)


def send_to_bots(match_ids: Sequence[int]) -> None:
    """Queue the bots' work for these matches.

    Tables with people go first. Quick matches queue apart, so that no number of them delays an event.
    """
    if not match_ids:
        return
    people = Seat.objects.filter(match=OuterRef("pk")).playing_for_themselves()
    matches = Match.objects.filter(pk__in=match_ids).order_by("pk")
    queues: dict[str | None, list[int]] = {None: [], settings.PATIENT_QUEUE: [], settings.QUICK_QUEUE: []}
    for pk, is_quick, has_people in matches.values_list("pk", "tournament__expires_at", Exists(people)):
        queues[settings.QUICK_QUEUE if is_quick else None if has_people else settings.PATIENT_QUEUE].append(
            pk
        )
    for queue, ids in queues.items():
        _send("play_match", ids, queue)


def beat() -> None:
    now = timezone.now()
    if not Heartbeat.objects.filter(name=WORKER).update(at=now):
        Heartbeat.objects.get_or_create(name=WORKER, defaults={"at": now})


def worker_is_alive() -> bool:
    """Whether a worker has run lately. A heartbeat in the future predates a clock change, and is ignored."""
    now = timezone.now()
    return Heartbeat.objects.filter(name=WORKER, at__range=(now - SILENCE, now + SILENCE)).exists()
