"""The server's side of a polled region. The browser's side is static/site/js/live.js.

A new heat or a result changes the region on every phone at once. A busy process therefore puts a poll off
with a 204, which leaves the page as it is until it asks again. Otherwise a queue would grow until every
request in it, saved rounds included, had been given up.
"""

import threading
from collections.abc import Callable
from hashlib import blake2s

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response

# In each process.
MOST_DRAWN_AT_ONCE = 2

_drawing = threading.Semaphore(MOST_DRAWN_AT_ONCE)


def etag_for(*versions: object) -> str:
    """An ETag that changes whenever one of `versions` does, and gives none of them away."""
    return f'"{blake2s(repr(versions).encode(), digest_size=12).hexdigest()}"'


def fragment(request: HttpRequest, etag: str, build: Callable[[], str]) -> HttpResponse:
    """Answer 304 if the page already shows `etag`. Only otherwise is `build` called."""
    if unchanged := get_conditional_response(request, etag=etag):
        return tagged(unchanged, etag)
    # A browser that shows nothing yet has to wait.
    if not _drawing.acquire(blocking="HTTP_IF_NONE_MATCH" not in request.META):
        return put_off()
    try:
        return tagged(HttpResponse(build()), etag)
    finally:
        _drawing.release()


def tagged(response: HttpResponse, etag: str) -> HttpResponse:
    response["ETag"] = etag
    response["Cache-Control"] = "private, no-cache"
    return response


def put_off() -> HttpResponse:
    return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
