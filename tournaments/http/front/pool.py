"""Django's fixed pool of threads, and the one rule for sharing it out and shedding load.

Each kind of request may use only so many of the threads, so that no kind can shut out the others. The rest
wait in the front, where waiting costs nothing. A read that has waited too long is turned away. A write
never is.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.http import HttpResponse

from tournaments.http import events
from tournaments.http.front.exchange import Answer, encoded, too_busy

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
PUT_OFF_HEADERS = {"Cache-Control": "no-store", "Retry-After": "1"}
# How long a read may wait for a thread, in seconds.
PATIENCE = 20.0
REFRESH_PATIENCE = 2.0


class Lane(Enum):
    WRITE = auto()
    READ = auto()
    # A live region that already shows something, and asks for what is new.
    REFRESH = auto()
    # A refresh for which nothing has changed but other people's results, or a stream being opened.
    LEISURE = auto()


# Writes that wait for a lock leave threads to the reads, and all of the reads together leave some to writes.
SHARES = {Lane.WRITE: 5 / 8, Lane.READ: 4 / 8, Lane.REFRESH: 2 / 8, Lane.LEISURE: 1 / 8}


class Overdue(Exception):
    """A request waited for as long as it may."""


class Ticket:
    """A request's lane, and the moment at which it stops waiting."""

    def __init__(self, environ: WSGIEnvironment) -> None:
        self.environ = environ
        self.is_refresh = "HTTP_HX_REQUEST" in environ and "HTTP_IF_NONE_MATCH" in environ
        self.deadline: float | None = None
        if environ["REQUEST_METHOD"] not in SAFE_METHODS:
            self.lane = Lane.WRITE
            return
        self.lane = Lane.REFRESH if self.is_refresh else Lane.READ
        if environ.get("HTTP_ACCEPT") == events.CONTENT_TYPE:
            self.lane = Lane.LEISURE
        self.deadline = asyncio.get_running_loop().time() + (
            REFRESH_PATIENCE if self.is_refresh else PATIENCE
        )

    async def acquire(self, lock: asyncio.Lock | asyncio.Semaphore) -> None:
        if not lock.locked():
            await lock.acquire()
            return
        try:
            async with asyncio.timeout_at(self.deadline):
                await lock.acquire()
        except TimeoutError:
            raise Overdue from None

    def turn_away(self) -> Answer:
        """The answer to a request that waited too long: 204 for a refresh, which is sent again, or 503."""
        if self.is_refresh:
            return Answer.of(HttpResponse(status=204, headers=PUT_OFF_HEADERS))
        return too_busy(self.environ)


class Pool:
    """The threads that run Django. Each lasts as long as the process, with one database connection."""

    def __init__(self, django: WSGIApplication, threads: int) -> None:
        self._django = django
        self._threads = ThreadPoolExecutor(threads, "django")
        self._lanes = {
            lane: asyncio.Semaphore(max(1, int(threads * share))) for lane, share in SHARES.items()
        }

    async def ask(self, ticket: Ticket, environ: WSGIEnvironment) -> Answer:
        lane = self._lanes[ticket.lane]
        await ticket.acquire(lane)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, self._call, environ)
        finally:
            lane.release()

    def _call(self, environ: WSGIEnvironment) -> Answer:
        """The whole answer is taken at once, so that a client which reads slowly holds no thread."""
        started: list[Any] = []
        written: list[bytes] = []

        def start_response(
            status: str, headers: list[tuple[str, str]], *_: object
        ) -> Callable[[bytes], None]:
            started[:] = int(status[:3]), encoded(headers)
            return written.append

        parts = self._django(environ, start_response)
        try:
            written.extend(parts)
        finally:
            if hasattr(parts, "close"):
                parts.close()
        return Answer(started[0], started[1], b"".join(written))
