"""Reads a request's body whole, under a deadline and the size limits, before Django hears of the request."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import WSGIEnvironment

from tournaments.http.front.exchange import Answer, Receive, refusal, route_of, too_busy
from tournaments.http.limits import JSON_BODY, KB, MB, most_bytes
from tournaments.http.middleware.body_size import INCOMPLETE

logger = logging.getLogger(__name__)

# A body is given up after this long a silence, or once it is this far behind the slowest rate.
SILENT_SECONDS = 15
SLOWEST_BYTES_A_SECOND = 1 * KB
# Up to this size a body stays in memory, and is always taken. A larger one goes to a temporary file.
SMALL = 64 * KB
MOST_HELD = 1024 * MB
# Most clients read no answer until they have sent everything, so too large a body is read and dropped.
MOST_DROPPED = 1024 * MB
DROPPING_SILENT_SECONDS = 3


class Gone(Exception):
    """The client hung up, so there is nobody to answer."""


class Bodies:
    def __init__(self) -> None:
        self._held = 0

    @asynccontextmanager
    async def read(self, environ: WSGIEnvironment, receive: Receive) -> AsyncIterator[Answer | None]:
        """Put the body into `environ` for the length of the block, or else yield the refusal to send.

        A body over its limit is left out, with its stated length or none. Django's middleware refuses that.
        """
        with SpooledTemporaryFile(SMALL) as file:
            body = _Arrival(receive)
            try:
                yield await self._fill(environ, body, file)
            finally:
                self._held -= body.kept

    async def _fill(self, environ: WSGIEnvironment, body: "_Arrival", file: IO[bytes]) -> Answer | None:
        chunked = "HTTP_TRANSFER_ENCODING" in environ
        # HTTP allows the one length to be repeated, as in "5, 5".
        stated = 0 if chunked else int(environ["CONTENT_LENGTH"].partition(",")[0])
        environ["CONTENT_LENGTH"] = str(stated)
        most = JSON_BODY.size if chunked else stated
        if stated > JSON_BODY.size and stated > _limit_of(environ):
            # A client that asks first has sent nothing, and is spared sending it.
            if "HTTP_EXPECT" not in environ and stated <= MOST_DROPPED:
                await body.drop()
            return None
        try:
            while body.more and body.size <= most:
                chunk = await body.next(SILENT_SECONDS)
                if body.size > SMALL and self._held > MOST_HELD:
                    raise OSError("Too many large bodies are on their way in.")
                self._held += len(chunk)
                body.kept += len(chunk)
                file.write(chunk)
            file.seek(0)
        except TimeoutError:
            return refusal(environ, **INCOMPLETE)
        except OSError as error:
            logger.error("An upload could not be held: %s", error)
            await body.drop()
            return too_busy(environ)
        if body.size > most:
            await body.drop()
            environ["CONTENT_LENGTH"] = ""
        elif body.size < stated:
            return refusal(environ, **INCOMPLETE)
        else:
            environ.pop("HTTP_TRANSFER_ENCODING", None)
            environ.update({"wsgi.input": file, "CONTENT_LENGTH": str(body.size)})
        return None


class _Arrival:
    """One body on its way in."""

    def __init__(self, receive: Receive) -> None:
        self._receive, self._clock = receive, asyncio.get_running_loop().time
        self._began = self._clock()
        self.size, self.kept, self.more = 0, 0, True

    async def next(self, silence: float) -> bytes:
        due = self._began + self.size / SLOWEST_BYTES_A_SECOND
        async with asyncio.timeout_at(min(self._clock(), due) + silence):
            message = await self._receive()
        if message["type"] != "http.request":
            raise Gone
        chunk: bytes = message.get("body", b"")
        self.size += len(chunk)
        self.more = message.get("more_body", False)
        return chunk

    async def drop(self) -> None:
        with suppress(TimeoutError):
            while self.more and self.size <= MOST_DROPPED:
                await self.next(DROPPING_SILENT_SECONDS)


def has_body(environ: WSGIEnvironment) -> bool:
    return "HTTP_TRANSFER_ENCODING" in environ or environ.get("CONTENT_LENGTH", "0") != "0"


def _limit_of(environ: WSGIEnvironment) -> int:
    route = route_of(environ)
    kind = environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
    return most_bytes(route.func, kind) if route else 0
