"""Long work as many short transactions, so that a player's save never waits for more than one or two.

SQLite has one writer at a time and keeps no queue: a writer that is waiting looks again, at worst, every
tenth of a second. Steps that followed each other closely would keep it out as surely as one long transaction.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

# Once steps have held the lock for this long in all, it is left free for this long.
TURN_SECONDS = 0.15


class _Turns:
    """The timing of the last short step. The process has one, so two long jobs leave the same gaps."""

    held = 0.0
    ended = 0.0


@contextmanager
def short_step() -> Iterator[None]:
    """One transaction of a long job. Keep it to about a tenth of a second, and do the thinking outside."""
    rest = _Turns.ended + TURN_SECONDS - time.monotonic()
    if rest <= 0 or _Turns.held >= TURN_SECONDS:
        if rest > 0 and connection.vendor == "sqlite" and not connection.in_atomic_block:
            time.sleep(rest)
        _Turns.held = 0
    began = time.monotonic()
    try:
        with transaction.atomic():
            yield
    finally:
        _Turns.ended = time.monotonic()
        _Turns.held += _Turns.ended - began
