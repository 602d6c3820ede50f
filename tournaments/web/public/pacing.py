"""While results pour in, a page that is left open is not drawn again for each of them.

Its poll gets the latest drawing instead, a few seconds old at most. A page that is loaded afresh, and any
change but a change of standings, is always drawn as things stand.
"""

import time
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from tournaments.models import Tournament
from tournaments.web.live import etag_for, fragment, put_off, tagged
from tournaments.web.public.pages import version_of

# For each page, in each process.
MOST_DRAWINGS = 2
WITHIN_SECONDS = 5


class _Drawing(NamedTuple):
    standings: int
    etag: str
    html: str


@dataclass
class _Pace:
    latest: _Drawing | None = None
    drawn_at: deque[float] = field(default_factory=lambda: deque(maxlen=MOST_DRAWINGS))

    @property
    def is_spent(self) -> bool:
        return len(self.drawn_at) == MOST_DRAWINGS and time.monotonic() - self.drawn_at[0] < WITHIN_SECONDS


def paced_fragment(
    request: HttpRequest, tournament: Tournament, page: Hashable, build: Callable[[], str]
) -> HttpResponse:
    def etag_at(standings: int) -> str:
        return etag_for(version_of(tournament, standings))

    def draw() -> str:
        html = build()
        if pace.latest is None or pace.latest.etag != etag_at(now):
            pace.latest = _Drawing(now, etag_at(now), html)
            pace.drawn_at.append(time.monotonic())
        return html

    pace, now = _pace(tournament.uid, page), tournament.revision.standings
    latest, shown = pace.latest, request.META.get("HTTP_IF_NONE_MATCH", "")
    behind = latest and latest.standings < now and latest.etag == etag_at(latest.standings)
    if not (latest and behind and shown and pace.is_spent):
        return fragment(request, etag_at(now), draw)
    # Another process may have given this browser a later one.
    if any(etag_at(standings) in shown for standings in range(latest.standings, now + 1)):
        return put_off()
    return tagged(HttpResponse(latest.html), latest.etag)


@lru_cache(maxsize=64)
def _pace(tournament: Hashable, page: Hashable) -> _Pace:
    return _Pace()
