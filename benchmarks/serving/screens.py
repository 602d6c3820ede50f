"""A screen that keeps itself up to date as static/site/js/live.js does: by a stream, or else by polling."""

import asyncio
import math
import random
import time
from collections import Counter, defaultdict
from itertools import count
from typing import NamedTuple

from benchmarks.events import Table
from benchmarks.stack.load import Follower, Visitor

# Beside an open stream.
SLOW_POLL_SECONDS = 30
PUT_OFF_SECONDS = 1
# The least between two fetches, unless the spread is longer.
GAP_SECONDS = 0.25

_numbers = count()


class Page(NamedTuple):
    kind: str
    path: str
    watch: str
    # The seconds between polls, where there are no streams.
    every: float


def pad_of(table: Table) -> Page:
    return Page("player's pad", f"/play/m/{table.match}/table/", f"match:{table.match}", 3)


def home_of(entrant: int) -> Page:
    return Page("player's home", f"/play/as/{entrant}/day/", f"entrant:{entrant}", 4)


class Tally:
    """What a set of screens met with."""

    def __init__(self) -> None:
        self.statuses: defaultdict[str, Counter[int]] = defaultdict(Counter)
        # The seconds from the start of each change until a screen showed it.
        self.lags: defaultdict[str, list[float]] = defaultdict(list)


class Screen:
    def __init__(self, visitor: Visitor, slug: str, page: Page, tally: Tally, *, streams: bool) -> None:
        self.visitor, self.slug, self.page, self.tally, self.streams = visitor, slug, page, tally, streams
        self.chance = random.Random(next(_numbers))
        self.follower: Follower | None = None
        self.etag, self.due, self.fetched_at = "", math.inf, -math.inf
        self.woken = asyncio.Event()
        # When each change that it has yet to show was sent, and when it was answered.
        self.owed: list[tuple[float, float]] = []
        self.shown_at = self.shown_from = -math.inf

    async def open(self, page: Page | None = None) -> None:
        self.close()
        self.page, self.etag = page or self.page, ""
        await self.fetch()
        if self.streams:
            self.follower = Follower(self._hear)
            await self.follower.open(self.visitor, self.slug, self.page.watch)

    def close(self) -> None:
        if self.follower:
            self.follower.close()
        self.visitor.close()

    def owe(self, sent: float, answered: float) -> None:
        """A change has been made. A stream can be so quick that it shows before its own answer is back."""
        if self.shown_from > sent and self.due > time.monotonic() + SLOW_POLL_SECONDS / 2:
            self.tally.lags[self.page.kind].append(self.shown_at - sent)
        else:
            self.owed.append((sent, answered))

    def give_up(self) -> None:
        self.tally.lags[self.page.kind] += [math.inf] * len(self.owed)
        self.owed.clear()

    async def run(self) -> None:
        """Until cancelled. It begins at a random point between two polls."""
        self.due = time.monotonic() + self.chance.uniform(0, self._interval)
        while True:
            self.woken.clear()
            if (wait := self.due - time.monotonic()) > 0:
                timer = asyncio.get_running_loop().call_later(wait, self.woken.set)
                await self.woken.wait()
                timer.cancel()
            else:
                await self.fetch()

    async def fetch(self) -> None:
        page, began = self.page, time.monotonic()
        self.fetched_at, self.due = began, began + self._interval * self.chance.uniform(0.9, 1.1)
        answer = await self.visitor.ask(page.kind, "GET", page.path, etag=self.etag)
        self.etag = answer.etag or self.etag
        self.tally.statuses[page.kind][answer.status] += 1
        if answer.status in (200, 304):
            self._settle(began, is_new=answer.status == 200)
        elif self.streams:
            self._fetch_within(PUT_OFF_SECONDS)

    @property
    def _interval(self) -> float:
        return SLOW_POLL_SECONDS if self.streams else self.page.every

    def _settle(self, began: float, *, is_new: bool) -> None:
        """A fetch that overlapped a change counts only if it brought news and no other is called for."""
        now = time.monotonic()
        if is_new:
            self.shown_from, self.shown_at = began, now
        final = is_new and self.due > now + SLOW_POLL_SECONDS / 2
        shown = [(sent, answered) for sent, answered in self.owed if began > (sent if final else answered)]
        self.tally.lags[self.page.kind] += [now - sent for sent, _ in shown]
        self.owed = [change for change in self.owed if change not in shown]

    def _hear(self, name: str, spread: float) -> None:
        if name not in ("ping", "end"):
            rested = self.fetched_at + max(GAP_SECONDS, spread) - time.monotonic()
            self._fetch_within(max(rested, self.chance.uniform(0, spread)))

    def _fetch_within(self, seconds: float) -> None:
        self.due = min(self.due, time.monotonic() + seconds)
        self.woken.set()
