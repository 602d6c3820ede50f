"""Holds the open streams, and watches the database for them on one thread with a connection of its own."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar
from wsgiref.types import WSGIEnvironment

from django.db import Error as DatabaseError
from django.db import connections
from django.utils.translation import gettext_lazy as _

from tournaments.http.events import retry
from tournaments.http.front.exchange import Answer, Receive, Send, refusal
from tournaments.http.front.rooms import Room, Stream
from tournaments.http.outage import first_line
from tournaments.services.base.notices import Listener
from tournaments.services.reports.watching import Sight, Subject, Topic, Watch, look

logger = logging.getLogger(__name__)

T = TypeVar("T")

LISTEN_SECONDS = 0.1
# This often, notice or none, every tournament is looked at and organisers' tokens and sessions are tried.
SWEEP_SECONDS = 2.0
# After looking, the watcher rests for this many times as long, so that a rush of writes is told in batches.
REST, LONGEST_REST = 8, 0.15
RECONNECT_SECONDS = 1.0
# The second header stops nginx from holding events back.
STREAM_HEADERS = [(b"cache-control", b"private, no-store, no-transform"), (b"x-accel-buffering", b"no")]


class Streams:
    def __init__(self, most: int) -> None:
        self._most, self._count, self._closed = most, 0, False
        self._rooms: dict[Subject, Room] = {}
        self._thread, self._listener = ThreadPoolExecutor(1, "watcher"), Listener()
        self._watching: asyncio.Task[None] | None = None

    def refusal(self, environ: WSGIEnvironment, accepted: Answer) -> Answer | None:
        """The 503 for a stream that Django has accepted but this process has no room for, or else None."""
        if self._count < self._most and not self._closed:
            return None
        detail = _("This server holds as many streams as it can. Poll instead, and try again later.")
        full = refusal(
            environ, status=503, code="too_many_streams", heading=_("Too busy"), detail=detail, retry_after=30
        )
        full.headers.extend(each for each in accepted.headers if each[0].startswith(b"access-control-"))
        return full

    async def hold(self, watch: Watch, accepted: Answer, receive: Receive, send: Send) -> None:
        """Keep a stream open and send it events, until the reader goes or may read no more."""
        stream, room = Stream(watch), self._rooms.setdefault(watch.subject, Room())
        room.add(stream)
        self._count += 1
        self._watching = self._watching or asyncio.create_task(self._watch())
        leaving = asyncio.create_task(_until_gone(receive))
        leaving.add_done_callback(lambda _: stream.woken.set())
        try:
            headers = accepted.headers_without(b"content-length", b"etag", b"cache-control") + STREAM_HEADERS
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            await send({"type": "http.response.body", "body": retry(), "more_body": True})
            more = True
            while more:
                text = await stream.next()
                if leaving.done():
                    break
                more = not stream.ended
                await send({"type": "http.response.body", "body": text, "more_body": more})
        finally:
            leaving.cancel()
            self._count -= 1
            room.remove(stream)
            if not room.streams:
                del self._rooms[watch.subject]

    def end_all(self) -> None:
        self._closed = True
        for room in self._rooms.values():
            for stream in room.streams:
                stream.end("restart")

    async def close(self) -> None:
        self.end_all()
        if self._watching:
            await self._watching

    async def _watch(self) -> None:
        """Listen for changes and update the rooms, for as long as any stream is open.

        During an outage the streams stay open but hear nothing, not even pings, so their readers poll.
        """
        failing, sweep_due = False, 0.0
        while self._rooms and not self._closed:
            try:
                heeded = {pk for subject, room in self._rooms.items() for pk in _tournaments(subject, room)}
                changed = await self._on_thread(self._listener.wait, heeded, LISTEN_SECONDS)
                if sweep := time.monotonic() >= sweep_due:
                    sweep_due = time.monotonic() + SWEEP_SECONDS
                spent = 0.0
                for subject, room in list(self._rooms.items()):
                    if sweep or room.newcomers or not changed.isdisjoint(_tournaments(subject, room)):
                        spent += await self._update(subject, room, sweep=sweep)
                failing = False
                await asyncio.sleep(min(spent * REST, LONGEST_REST))
            except Exception as error:
                if not isinstance(error, DatabaseError):
                    logger.exception("Streams could not be brought up to date.")
                elif not failing:
                    logger.error("Streams are waiting for the database: %s", first_line(error))
                failing, sweep_due = True, 0.0
                await self._on_thread(_disconnect)
                await asyncio.sleep(RECONNECT_SECONDS)
        # PostgreSQL would keep every notice for a listener that no longer reads them.
        self._watching, closing = None, self._on_thread(_disconnect)
        await closing

    async def _update(self, subject: Subject, room: Room, *, sweep: bool) -> float:
        """Look at a room's subject and tell its streams. Returns the processor time that looking took."""
        if sweep:
            proofs = {stream.watch.proof for stream in room.streams if stream.watch.proof}
            failed = (
                await self._on_thread(lambda: {proof for proof in proofs if not proof()}) if proofs else ()
            )
            for stream in room.streams:
                if stream.watch.proof in failed:
                    stream.end("forbidden")
        # With no wait between this and the list of topics, or one who left meanwhile would have no mark.
        newcomers = list(room.newcomers)
        links = any(stream.watch.link for stream in room.streams)
        sight, spent = await self._on_thread(_look, subject, list(room.followers), links, room.seen)
        room.hear(sight, newcomers)
        if sweep:
            room.ping()
        return spent

    def _on_thread(self, work: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)


def _tournaments(subject: Subject, room: Room) -> Collection[int]:
    """The tournaments whose notices concern a room. A season with no nights yet waits for the sweep."""
    return (subject,) if isinstance(subject, int) else room.seen.nights if room.seen else ()


def _look(
    subject: Subject, topics: Collection[Topic], links: bool, before: Sight | None
) -> tuple[Sight, float]:
    start = time.thread_time()
    return look(subject, topics, links=links, before=before), time.thread_time() - start


def _disconnect() -> None:
    with suppress(DatabaseError):
        connections.close_all()


async def _until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
