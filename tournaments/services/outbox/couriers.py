"""Threads that wait on other people's servers, so that the worker's own thread stays free for the bots.

A task hands its errand over and returns. That is safe because the database, not the broker, says what is
owed: whatever a killed worker had in hand, or had no thread for, the sweep sends again.
"""

import logging
import threading
from collections.abc import Callable

from django.db import connection

logger = logging.getLogger(__name__)

# For each kind of errand, so that dead webhooks cannot use up the threads that mail needs.
MOST_THREADS = 12

Errand = tuple[Callable[..., None], tuple[int, ...]]


class Couriers:
    def __init__(self) -> None:
        # Outside a worker an errand is run on the spot.
        self.threaded = False
        self._lock = threading.Lock()
        # Those under way, and whether each has been asked for again since it last began.
        self._out: dict[Errand, bool] = {}

    def send(self, work: Callable[..., None], *ids: int) -> None:
        if not self.threaded:
            work(*ids)
            return
        errand = (work, ids)
        with self._lock:
            if errand in self._out:
                self._out[errand] = True
            elif sum(other is work for other, _ in self._out) < MOST_THREADS:
                threading.Thread(target=self._run, args=[errand], name="courier", daemon=True).start()
                self._out[errand] = False

    def _run(self, errand: Errand) -> None:
        work, ids = errand
        again = True
        while again:
            try:
                work(*ids)
            except Exception:  # whatever it was, the errand must be struck off
                logger.exception("%s%s failed; the sweep will try again", work.__name__, list(ids))
                connection.close()
            with self._lock:
                if again := self._out.pop(errand):
                    self._out[errand] = False
        connection.close()


couriers = Couriers()
