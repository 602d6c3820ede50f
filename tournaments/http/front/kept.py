"""The answers that a process keeps, and serves again without Django while their stamp is the same.

A stamp is read after the request arrives and before the view runs, so no answer is older than its request.
A public answer is kept whole and shared. Of anyone's own nothing is kept: its ETag carries a seal instead.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from functools import lru_cache, partial
from typing import NamedTuple
from urllib.parse import parse_qs
from weakref import WeakValueDictionary
from wsgiref.types import WSGIEnvironment

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.middleware.gzip import re_accepts_gzip
from django.urls import ResolverMatch
from django.utils.translation import get_language_from_request

from tournaments.http.front.checks import Checks
from tournaments.http.front.exchange import Answer
from tournaments.http.front.pool import Lane, Pool, Ticket
from tournaments.http.front.seals import Seal, unchanged, unseal
from tournaments.http.keeping import STAMP_ON_ARRIVAL, Keeping, Stamp, already_has
from tournaments.http.limits import KB, MB

MOST_BYTES = 48 * MB
# Roughly what an entry's key and headers take.
OVERHEAD = 3 * KB
ABOUT_THE_BODY = (b"content-length", b"content-type", b"content-encoding")
# With the language and the encoding, these are all that Django is shown of a request whose answer is shared.
TELLING_HEADERS = ("HTTP_HOST", "HTTP_X_FORWARDED_PROTO", "HTTP_ORIGIN")

_Check = Callable[[], Awaitable[Stamp | None]]


class _Entry(NamedTuple):
    stamp: Stamp
    asked_at: float
    etag: str
    unchanged: Answer
    whole: Answer
    size: int

    def answer(self, stamp: Stamp, arrived: float, if_none_match: str) -> Answer | None:
        # What Django was asked for after a request arrived is new enough for it, whatever has happened since.
        if self.stamp != stamp and self.asked_at <= arrived:
            return None
        return self.unchanged if already_has(if_none_match, self.etag) else self.whole


class Kept:
    def __init__(self, pool: Pool, checks: Checks) -> None:
        self._pool, self._checks = pool, checks
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._size = 0
        self._turns: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def answer(self, ticket: Ticket, route: ResolverMatch, keeping: Keeping) -> Answer:
        environ, arrived = ticket.environ, time.perf_counter()
        address = environ["PATH_INFO"], environ["QUERY_STRING"]
        # Only Django can tell whether a token still works.
        wanted = "HTTP_AUTHORIZATION" not in environ and _has_parameter(address[1], keeping.only_with)
        check = partial(self._checks.stamp, keeping.stamp_of, route.kwargs.values())
        stamp = await check() if wanted else None
        sent = environ.get("HTTP_IF_NONE_MATCH", "")
        shown, held = unseal(sent)
        if held:
            environ["HTTP_IF_NONE_MATCH"] = shown
        if stamp is None:
            return await self._in_turn(ticket, address)
        if stamp.public:
            return await self._shared(ticket, address, stamp, arrived, check)

        seal = Seal.of((address, _told(environ), environ.get("HTTP_COOKIE", "")), stamp)
        if held == seal:
            return unchanged(sent)
        if ticket.lane is Lane.REFRESH and held and held.revision == seal.revision:
            ticket.lane = Lane.LEISURE
        environ[STAMP_ON_ARRIVAL] = stamp
        return seal.put_on(await self._in_turn(ticket, address))

    async def _in_turn(self, ticket: Ticket, address: Hashable) -> Answer:
        async with _Turn(self._turns, address, ticket):
            return await self._pool.ask(ticket, ticket.environ)

    async def _shared(
        self, ticket: Ticket, address: Hashable, stamp: Stamp, arrived: float, check: _Check
    ) -> Answer:
        told, shown = _told(ticket.environ), ticket.environ.get("HTTP_IF_NONE_MATCH", "")
        key = address, told
        if entry := self._entries.get(key):
            if answer := entry.answer(stamp, arrived, shown):
                self._entries.move_to_end(key)
                return answer
            if ticket.lane is Lane.REFRESH:
                # A crowd may be waiting behind this one, so it does not queue with the pads.
                ticket.lane = Lane.LEISURE if entry.stamp.revision == stamp.revision else Lane.READ
        async with _Turn(self._turns, address, ticket) as waited:
            if (entry := self._entries.get(key)) and (answer := entry.answer(stamp, arrived, shown)):
                return answer
            if waited:
                # Under the stamp of its arrival, the answer would not do for those who have come since.
                latest = await check()
                if latest is None or not latest.public:
                    return await self._pool.ask(ticket, ticket.environ)
                stamp = latest
            asked_at = time.perf_counter()
            answer = await self._pool.ask(ticket, _anonymous(ticket.environ, told))
            entry = self._keep(key, stamp, asked_at, answer)
            return entry.unchanged if entry and already_has(shown, entry.etag) else answer

    def _keep(self, key: Hashable, stamp: Stamp, asked_at: float, answer: Answer) -> _Entry | None:
        if old := self._entries.pop(key, None):
            self._size -= old.size
        etag = answer.header(b"etag")
        if answer.status != 200 or not etag or answer.header(b"set-cookie"):
            return None
        bare = Answer(304, answer.headers_without(*ABOUT_THE_BODY))
        size = OVERHEAD + len(repr(key)) + len(answer.body)
        entry = self._entries[key] = _Entry(stamp, asked_at, etag, bare, answer, size)
        self._size += size
        while self._size > MOST_BYTES:
            self._size -= self._entries.popitem(last=False)[1].size
        return entry


class _Turn:
    """Readers of one address go to Django one at a time. While the first builds, the rest hold no thread."""

    def __init__(
        self, turns: WeakValueDictionary[Hashable, asyncio.Lock], address: Hashable, ticket: Ticket
    ) -> None:
        self._lock, self._ticket = turns.setdefault(address, asyncio.Lock()), ticket

    async def __aenter__(self) -> bool:
        """Take the turn, and say whether it had to be waited for."""
        taken = self._lock.locked()
        await self._ticket.acquire(self._lock)
        return taken

    async def __aexit__(self, *_: object) -> None:
        self._lock.release()


def _has_parameter(query: str, name: str) -> bool:
    return not name or (name in query and name in parse_qs(query, keep_blank_values=True))


def _told(environ: WSGIEnvironment) -> tuple[tuple[str, str], ...]:
    """The request headers that an answer may vary by, normalised so that more readers share an answer."""
    cookies = environ.get("HTTP_COOKIE", "")
    told = [(name, environ[name]) for name in TELLING_HEADERS if name in environ]
    if re_accepts_gzip.search(environ.get("HTTP_ACCEPT_ENCODING", "")):
        told.append(("HTTP_ACCEPT_ENCODING", "gzip"))
    chosen = cookies if settings.LANGUAGE_COOKIE_NAME in cookies else ""
    return *told, ("HTTP_ACCEPT_LANGUAGE", _language(environ.get("HTTP_ACCEPT_LANGUAGE", ""), chosen))


@lru_cache(maxsize=256)
def _language(accepted: str, cookies: str) -> str:
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"], request.COOKIES = accepted, parse_cookie(cookies)
    return get_language_from_request(request)


def _anonymous(environ: WSGIEnvironment, told: tuple[tuple[str, str], ...]) -> WSGIEnvironment:
    """The request without its cookies, so that nothing meant for one visitor can be served to the next."""
    # The log takes the visitor's address from X-Forwarded-For.
    unsaid = [name for name in environ if name.startswith("HTTP_") and name != "HTTP_X_FORWARDED_FOR"]
    return {name: value for name, value in environ.items() if name not in unsaid} | dict(told)
