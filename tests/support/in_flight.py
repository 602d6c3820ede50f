"""The live server goes on with a request after its browser has closed.

On PostgreSQL that can deadlock with the emptying of the tables after a test.
"""

import threading
import time
from contextlib import contextmanager

from django.core.signals import request_finished, request_started

from benchmarks.stack.processes import wait_for

# Long enough for a request that was sent to reach Django.
QUIET_SECONDS = 0.1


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
        time.sleep(QUIET_SECONDS)
        wait_for(lambda: not any(each.is_alive() for each in answering - {own}), "the last request")
        request_started.disconnect(started)
        request_finished.disconnect(finished)
