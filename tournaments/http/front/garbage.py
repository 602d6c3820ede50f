"""Leaves the search for garbage, which halts the whole process, to the pauses between requests.

Python searches once it has made so many objects, and so would do it in the middle of ranking a large field,
just when a crowd is waiting for the answer.
"""

import asyncio
import gc
from collections.abc import Iterator
from contextlib import contextmanager

# The objects between two searches. A process that never pauses still searches, after the larger number.
WHILE_BUSY, WHILE_IDLE = 100_000, 2_000
# Long enough for those who waited to be sent their answers.
PAUSE_SECONDS = 0.01


class Garbage:
    """Used from the event loop alone."""

    def __init__(self) -> None:
        self._busy = 0

    @contextmanager
    def left_for_later(self) -> Iterator[None]:
        self._busy += 1
        gc.set_threshold(WHILE_BUSY)
        try:
            yield
        finally:
            self._busy -= 1
            if not self._busy:
                asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._resume)

    def _resume(self) -> None:
        if not self._busy:
            gc.set_threshold(WHILE_IDLE)
