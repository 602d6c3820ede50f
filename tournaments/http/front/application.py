"""The ASGI application: decides which part of the process answers each request."""

import asyncio
import logging
import signal
import threading
import time
from collections.abc import Callable
from functools import partial
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.conf import settings

from tournaments.http import first_phone
from tournaments.http.events import HANDOVER
from tournaments.http.front.bodies import Bodies, Gone, has_body
from tournaments.http.front.checks import Checks
from tournaments.http.front.exchange import Answer, Message, Receive, Send, environ_of, route_of
from tournaments.http.front.kept import Kept
from tournaments.http.front.pool import Overdue, Pool, Ticket
from tournaments.http.front.streams import Streams
from tournaments.http.keeping import keeping_of
from tournaments.http.middleware import visitors
from tournaments.http.middleware.builds import is_poll_of_first_release
from tournaments.http.middleware.health import alive
from tournaments.services.reports.watching import Watch

ALIVE_PATHS = ("/healthz", "/healthz/")


class Front:
    def __init__(self, django: WSGIApplication, *, threads: int = 8, streams: int | None = None) -> None:
        self._streams = Streams(settings.MOST_STREAMS if streams is None else streams)
        self._pool, self._checks = Pool(django, threads), Checks()
        self._bodies, self._kept = Bodies(), Kept(self._pool, self._checks)
        self._alive = Answer.of(alive())
        self._awaits_phone = bool(first_phone.listening_on())

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
            return
        environ, start = environ_of(scope), time.perf_counter()
        watches: list[Watch] = []
        environ.update({visitors.LOGGED_BY_FRONT: True, HANDOVER: watches})
        try:
            answer = await self._answer(environ, receive)
        except Gone:
            return
        if self._awaits_phone and answer.status < 400:
            self._awaits_phone = not first_phone.notice(environ)
        held = bool(watches) and answer.status == 200
        if held and (full := self._streams.refusal(environ, answer)):
            answer, held = full, False
        if visitors.logger.isEnabledFor(logging.INFO):
            visitors.log(visitors.address_in(environ), scope["method"], scope["path"], answer.status, start)
        await (self._streams.hold(watches[0], answer, receive, send) if held else answer.send_to(send))

    async def _answer(self, environ: WSGIEnvironment, receive: Receive) -> Answer:
        if environ["PATH_INFO"] in ALIVE_PATHS:
            return self._alive
        if not has_body(environ):
            may_keep = environ["REQUEST_METHOD"] == "GET" and not is_poll_of_first_release(environ)
            return await self._ask(environ, may_keep=may_keep)
        async with self._bodies.read(environ, receive) as refusal:
            return refusal or await self._ask(environ, may_keep=False)

    async def _ask(self, environ: WSGIEnvironment, *, may_keep: bool) -> Answer:
        ticket = Ticket(environ)
        try:
            if may_keep and (route := route_of(environ)) and (keeping := keeping_of(route.func)):
                return await self._kept.answer(ticket, route, keeping)
            return await self._pool.ask(ticket, environ)
        except Overdue:
            return ticket.turn_away()

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        # A server waits for every answer to end before it says that it is stopping, and a stream never would.
        _when_asked_to_stop(self._streams.end_all)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self._streams.close()
        await self._checks.close()
        await send({"type": "lifespan.shutdown.complete"})


def _when_asked_to_stop(callback: Callable[[], None]) -> None:
    """On a signal to stop, run `callback` on the event loop, as well as the server's own handler."""
    loop = asyncio.get_running_loop()

    def handle(usual: Callable[..., object], *arguments: object) -> None:
        loop.call_soon_threadsafe(callback)
        usual(*arguments)

    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            if callable(usual := signal.getsignal(number)):
                signal.signal(number, partial(handle, usual))
