"""Answering a phone's poll with one small query. A full hall sends several hundred a second."""

import time
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified

from tournaments.web.live import etag_for, put_off, tagged

View = Callable[..., HttpResponse]

MOST_VISITORS = 8192
# One result moves nearly everybody's rank, and a hall cannot be redrawn for each. This is for each process.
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
                    return put_off()
            response = view(request, **arguments)
            visitor.answered = (stamp, response["ETag"]) if "ETag" in response else None
            return response

        return answer

    return decorate


@lru_cache(MOST_VISITORS)
def _visitor(digest: str) -> _Visitor:
    return _Visitor()


def _may_redraw() -> bool:
    now = time.monotonic()
    if len(_redraws) == MOST_REDRAWS and now - _redraws[0] < REDRAW_SECONDS:
        return False
    _redraws.append(now)
    return True
