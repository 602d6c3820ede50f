"""Answering a phone's poll with one small query. A full hall sends several hundred a second.

Drawing a region costs far more, and a new heat changes every phone's at once. A busy process therefore puts
a poll off with a 204, which leaves the page as it is until it asks again. Otherwise a queue would grow until
every request in it, saved rounds included, had been given up.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified

from tournaments.web.live import etag_for, tagged

View = Callable[..., HttpResponse]

MOST_VISITORS = 8192
# These limits are for each process.
MOST_AT_ONCE = 3
# One result moves nearly everybody's rank, and a hall cannot be redrawn for each result.
MOST_REDRAWS = 20
REDRAW_SECONDS = 2


class Stamp(NamedTuple):
    """Between them, these change whenever a region does, or who may see it."""

    urgent: Hashable
    # A change in this alone waits for a later poll while the process is busy.
    leisurely: Hashable = None


@dataclass
class _Visitor:
    answered: tuple[Stamp, str] | None = None


_redraws: deque[float] = deque(maxlen=MOST_REDRAWS)
_drawing = threading.Semaphore(MOST_AT_ONCE)


def polled(stamp_of: Callable[..., Stamp]) -> Callable[[View], View]:
    """Say 304 without the view, to a browser which holds what the view last gave it under the same stamp.

    `stamp_of` takes the view's keyword arguments. It is read first, so no answer is older than its stamp.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def answer(request: HttpRequest, **arguments: object) -> HttpResponse:
            stamp = stamp_of(**arguments)
            visitor = _visitor(etag_for(request.get_full_path(), request.META.get("HTTP_COOKIE")))
            shown = request.META.get("HTTP_IF_NONE_MATCH", "")
            before, etag = visitor.answered or (None, "")
            if before and etag in shown:
                if before == stamp:
                    return tagged(HttpResponseNotModified(), etag)
                if before.urgent == stamp.urgent and not _may_redraw():
                    return _put_off()
            # A browser that shows nothing yet has to wait.
            if not _drawing.acquire(blocking=not shown):
                return _put_off()
            try:
                response = view(request, **arguments)
            finally:
                _drawing.release()
            visitor.answered = (stamp, response["ETag"]) if "ETag" in response else None
            return response

        return answer

    return decorate


@lru_cache(MOST_VISITORS)
def _visitor(digest: str) -> _Visitor:
    return _Visitor()


def _put_off() -> HttpResponse:
    return HttpResponse(status=204, headers={"Cache-Control": "no-store"})


def _may_redraw() -> bool:
    now = time.monotonic()
    if len(_redraws) == MOST_REDRAWS and now - _redraws[0] < REDRAW_SECONDS:
        return False
    _redraws.append(now)
    return True
