"""The ASGI application: decides which part of the process answers each request."""

import logging
import time
from wsgiref.types import WSGIApplication, WSGIEnvironment

from tournaments.http.front.bodies import Bodies, Gone, has_body
from tournaments.http.front.checks import Checks
from tournaments.http.front.exchange import Answer, Message, Receive, Send, environ_of, route_of
from tournaments.http.front.kept import Kept
from tournaments.http.front.pool import Overdue, Pool, Ticket
from tournaments.http.keeping import keeping_of
from tournaments.http.middleware import visitors
from tournaments.http.middleware.health import alive

THREADS = 8
ALIVE_PATHS = ("/healthz", "/healthz/")


class Front:
    def __init__(self, django: WSGIApplication, *, threads: int = THREADS) -> None:
        self._pool, self._checks = Pool(django, threads), Checks()
        self._bodies, self._kept = Bodies(), Kept(self._pool, self._checks)
        self._alive = Answer.of(alive())

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
            return
        environ, start = environ_of(scope), time.perf_counter()
        environ[visitors.LOGGED_BY_FRONT] = True
        try:
            answer = await self._answer(environ, receive)
        except Gone:
            return
        if visitors.logger.isEnabledFor(logging.INFO):
            visitors.log(visitors.address_in(environ), scope["method"], scope["path"], answer.status, start)
        await answer.send_to(send)

    async def _answer(self, environ: WSGIEnvironment, receive: Receive) -> Answer:
        if environ["PATH_INFO"] in ALIVE_PATHS:
            return self._alive
        if not has_body(environ):
            return await self._ask(environ, may_keep=environ["REQUEST_METHOD"] == "GET")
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
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self._checks.close()
        await send({"type": "lifespan.shutdown.complete"})
