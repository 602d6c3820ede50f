"""How soon a confirmed result reaches 5,000 open streams over two web processes, and what each costs."""

import asyncio
import time
from collections.abc import Sequence

from benchmarks.phones import put_round, use_pad
from benchmarks.serving.sides import CLUB_NIGHT, PROCESSES, Side
from benchmarks.stack.load import Follower, Timings, Visitor, percentile
from benchmarks.stack.scratch import family

STREAMS, WARMING_STREAMS = 5000, 200
DOORS = 8
RESULTS = 5
PATIENCE_SECONDS = 30


class Spectator:
    def __init__(self) -> None:
        self.heard: list[float] = []
        self.follower = Follower(self._hear)

    def _hear(self, name: str, spread: float) -> None:
        if name == "standings":
            self.heard.append(time.monotonic())


async def measure(side: Side) -> None:
    # A new server, in which no memory freed by another benchmark can hide what the streams take.
    web, event, timings = side.deployment.web(f"--processes={PROCESSES}"), side.events[CLUB_NIGHT], Timings()
    crowd = [Spectator() for _ in range(STREAMS)]

    async def admit(queue: Sequence[Spectator]) -> None:
        for spectator in queue:
            await spectator.follower.open(Visitor(web.port, timings), event.slug, "standings,seating")

    async def resident_with(some: Sequence[Spectator]) -> int:
        await asyncio.gather(*(admit(some[door::DOORS]) for door in range(DOORS)))
        await _until_told(some)
        return sum(each.memory_info().rss for each in family(web))

    before = await resident_with(crowd[:WARMING_STREAMS])
    await resident_with(crowd[WARMING_STREAMS:])
    lags: list[float] = []
    for table in event.take(RESULTS):
        for number in range(1, len(table.rounds) + 1):
            await put_round(web.port, timings, "saving", table, number)
        await asyncio.sleep(0.3)
        for spectator in crowd:
            spectator.heard.clear()
        sent = time.monotonic()
        await use_pad(web.port, timings, "confirming", table, "confirm", len(table.rounds), seat=2)
        await _until_told(crowd)
        lags += [spectator.heard[0] - sent for spectator in crowd]
    each = (await resident_with([]) - before) / (STREAMS - WARMING_STREAMS)
    for spectator in crowd:
        spectator.follower.close()
    middle, slowest = (percentile(lags, share) * 1000 for share in (50, 100))
    print(f"\nFrom sending a confirmation until it reaches each of {STREAMS:,} streams, {RESULTS} times")
    print(f"  {side.name:<16}median {middle:.0f} ms, slowest {slowest:.0f} ms, {each / 1024:.0f} KB a stream")


async def _until_told(crowd: Sequence[Spectator]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not all(spectator.heard for spectator in crowd):
            await asyncio.sleep(0.1)
