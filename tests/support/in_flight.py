"""The live server goes on with a request after its browser has closed.

On PostgreSQL that can deadlock with the emptying of the tables after a test.
"""

import threading
import time
from contextlib import contextmanager

from django.core.signals import request_finished, request_started

# Long enough for a request that was sent to reach Django.
QUIET_SECONDS = 0.1
LONGEST_SECONDS = 10


@contextmanager
def requests_run_out():
    """On leaving, wait until no other thread is answering a request."""
    own, answering = threading.current_thread(), set()

    def started(**_):
        answering.add(threading.current_thread())

    def finished(**_):
        answering.discard(threading.current_thread())

    request_started.connect(started)
    request_finished.connect(finished)
    try:
        yield
    finally:
        deadline = time.monotonic() + LONGEST_SECONDS
        time.sleep(QUIET_SECONDS)
        while any(each.is_alive() for each in answering - {own}) and time.monotonic() < deadline:
            time.sleep(QUIET_SECONDS)
        request_started.disconnect(started)
        request_finished.disconnect(finished)
