"""Sends the periodic tasks, each every so many seconds as CELERY_BEAT_SCHEDULE says.

Celery's own scheduler goes by the time of day, so it stands still for as long as the clock is set back. A
laptop's clock is often corrected just as it joins the venue's network.
"""

import logging
import signal
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from celery import current_app
from django.conf import settings

logger = logging.getLogger(__name__)


def run_scheduler() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    schedule: Mapping[str, Mapping[str, Any]] = settings.CELERY_BEAT_SCHEDULE
    # Work may be owed from before a restart, so nothing waits for its first interval.
    due = dict.fromkeys(schedule, time.monotonic())
    with suppress(KeyboardInterrupt):
        while True:
            name = min(due, key=due.__getitem__)
            # In short naps, because on Windows a signal does not end one.
            while (left := due[name] - time.monotonic()) > 0:
                time.sleep(min(left, 0.5))
            _send(name, schedule[name])
            due[name] = time.monotonic() + schedule[name]["schedule"]


def _send(name: str, entry: Mapping[str, Any]) -> None:
    try:
        current_app.send_task(entry["task"], **entry.get("options", {}))
    except Exception as error:  # each transport has errors of its own
        logger.warning("Could not queue %s: %s", name, error)
