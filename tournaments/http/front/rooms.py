"""The open streams of one tournament, and what each has yet to be sent."""

import asyncio
import time
from collections import Counter
from collections.abc import Collection, Hashable

from tournaments.http.events import ending, event, news
from tournaments.services.reports.watching import Kind, Mark, Sight, Topic, Watch

PING_SECONDS = 10
PING = event("ping", {})
# Those who are told together are asked to spread their reading over this many seconds for each of them. A
# shared answer is sent from memory, and one's own has to be drawn. A rank comes again with every result.
SPREAD_SHARED, SPREAD_OWN, SPREAD_RANK, LONGEST_SPREAD = 0.005, 0.025, 0.075, 2.0
SHARED = (Kind.STANDINGS, Kind.SEATING)


class Stream:
    """One reader's open stream.

    Only the latest news of each topic waits, so a slow reader costs no more than a quick one.
    """

    __slots__ = ("ended", "ping_due", "unsent", "watch", "woken")

    def __init__(self, watch: Watch) -> None:
        self.watch, self.ended = watch, False
        self.unsent: dict[Hashable, bytes] = {}
        self.woken = asyncio.Event()
        self.ping_due = time.monotonic() + PING_SECONDS

    def tell(self, about: Hashable, text: bytes) -> None:
        if not self.ended:
            self.unsent[about] = text
            self.woken.set()

    def end(self, reason: str) -> None:
        self.tell("end", ending(reason))
        self.ended = True

    async def next(self) -> bytes:
        await self.woken.wait()
        self.woken.clear()
        unsent, self.unsent = self.unsent, {}
        return b"".join(unsent.values())


class Room:
    def __init__(self) -> None:
        self.streams: set[Stream] = set()
        # Those that have not yet been told how things stand.
        self.newcomers: set[Stream] = set()
        self.followers: dict[Topic, set[Stream]] = {}
        self.seen: Sight | None = None

    def add(self, stream: Stream) -> None:
        self.streams.add(stream)
        self.newcomers.add(stream)
        for topic in stream.watch.topics:
            self.followers.setdefault(topic, set()).add(stream)

    def remove(self, stream: Stream) -> None:
        self.streams.remove(stream)
        self.newcomers.discard(stream)
        for topic in stream.watch.topics:
            self.followers[topic].remove(stream)
            if not self.followers[topic]:
                del self.followers[topic]

    def hear(self, sight: Sight, newcomers: Collection[Stream]) -> None:
        """Tell the streams what has changed since the last sight.

        `newcomers` are the streams that have heard nothing yet, and were opened before this sight was taken.
        """
        seen, self.seen = self.seen, sight
        self.newcomers.difference_update(newcomers)
        same_terms = seen and sight.admits_the_same_as(seen)
        # A stream that came later may hold a link that is newer than the sight.
        for stream in newcomers if same_terms else self.streams - self.newcomers:
            if not sight.admits(stream.watch):
                stream.end("forbidden")
        if seen:
            self._tell_changes(seen, sight)
        for stream in newcomers:
            for topic in () if stream.ended else stream.watch.topics:
                stream.tell(topic, news(topic, sight.marks[topic]))

    def ping(self) -> None:
        now = time.monotonic()
        for stream in self.streams:
            if stream.ping_due <= now:
                stream.ping_due = now + PING_SECONDS
                stream.tell("ping", PING)

    def _tell_changes(self, seen: Sight, sight: Sight) -> None:
        changes: list[tuple[Topic, Mark, tuple[Kind, bool]]] = []
        crowds: Counter[tuple[Kind, bool]] = Counter()
        for topic, followers in self.followers.items():
            before, mark = seen.marks.get(topic), sight.marks.get(topic)
            if before and mark and before != mark:
                # A table whose own result has come in does not queue with the hall, whose ranks it has moved.
                crowd = topic.kind, before.revision == mark.revision and topic.kind == Kind.ENTRANT
                changes.append((topic, mark, crowd))
                crowds[crowd] += len(followers)
        for topic, mark, crowd in changes:
            each = SPREAD_SHARED if topic.kind in SHARED else SPREAD_RANK if crowd[1] else SPREAD_OWN
            text = news(topic, mark, round(min((crowds[crowd] - 1) * each, LONGEST_SPREAD), 2))
            for stream in self.followers[topic] - self.newcomers:
                stream.tell(topic, text)
