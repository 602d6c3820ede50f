"""1,024 players with their screens on, at 256 tables, and 500 spectators.

It watches a stretch of the fourth heat, with the tables spread over all stages of their matches. Each table
checks and saves a round on its pad every two minutes, and a second player confirms the result. A phone shows
the pad, and then the player's home once the result is confirmed. Half of the spectators have the public page
open, and half read the API's standings.
"""

import asyncio
import gc
import random
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial

from benchmarks.events import Table
from benchmarks.phones import phone, put_round, use_pad
from benchmarks.serving.screens import Page, Screen, Tally, home_of, pad_of
from benchmarks.serving.sides import HALL, Side
from benchmarks.stack.load import Timings, Visitor
from benchmarks.stack.scratch import cpu_seconds, family

SPECTATORS = 500
ROUND_SECONDS, CONFIRMING_SECONDS = 120, 5
TURNS = 2
# After a turn the screens stay on, untimed, to show the last changes. One that has not by then never did.
SETTLING_SECONDS = 6
CURRENT_SECONDS = 3
DOORS = 4

Action = Callable[[], Awaitable[None]]


class Day:
    def __init__(self, side: Side) -> None:
        self.side, self.port, self.event = side, side.web.port, side.events[HALL]
        self.timings, self.tally, self.processor = Timings(), Tally(), 0.0
        self.running: dict[Screen, asyncio.Task[None]] = {}
        self.phones = {
            table.match: [
                self._screen(phone(self.port, self.timings, t), pad_of(table)) for t in table.tokens
            ]
            for table in self.event.tables
        }
        slug = self.event.slug
        pages = [
            Page("spectator's page", f"/t/{slug}/?live=1", "standings,seating", every=5),
            Page("spectator's API", f"/api/v1/tournaments/{slug}/standings/", "standings", every=5),
        ]
        headers = [{"Accept-Encoding": "gzip", "HX-Request": "true"}, {"Accept-Encoding": "gzip"}]
        # Every screen that shows a rank.
        self.ranked = [
            self._screen(Visitor(self.port, self.timings, headers[number % 2]), pages[number % 2])
            for number in range(SPECTATORS)
        ]
        self.screens = [*self.ranked, *(screen for table in self.phones.values() for screen in table)]
        # The seconds into the day at which each thing is done.
        self.programme: list[tuple[float, Action]] = []

    def _screen(self, visitor: Visitor, page: Page) -> Screen:
        return Screen(visitor, self.event.slug, page, self.tally, streams=self.side.has_streams)

    async def prepare(self) -> None:
        chance, earlier = random.Random(0), []
        for table in self.event.tables:
            saved, at = chance.randrange(len(table.rounds)), chance.uniform(0, ROUND_SECONDS)
            earlier.append(partial(self._catch_up, table, saved))
            self.programme.append((at, partial(self._save, table, saved + 1)))
            if saved + 1 == len(table.rounds):
                self.programme.append((at + CONFIRMING_SECONDS, partial(self._confirm, table)))
        await _a_few_at_a_time(earlier)
        await _a_few_at_a_time(screen.open for screen in self.screens)
        self.timings.seconds.clear()
        self.tally.statuses.clear()

    async def turn(self, start: float, seconds: float) -> None:
        async def at(moment: float, action: Action) -> None:
            await asyncio.sleep(moment - start)
            await action()

        self.running = {screen: asyncio.create_task(screen.run()) for screen in self.screens}
        before = cpu_seconds(self.side.web)
        due = [at(moment, action) for moment, action in self.programme if start <= moment < start + seconds]
        await asyncio.gather(asyncio.sleep(seconds), *due)
        self.processor += cpu_seconds(self.side.web) - before
        timed, ends = {kind: len(each) for kind, each in self.timings.seconds.items()}, time.monotonic()
        while any(screen.owed for screen in self.screens) and time.monotonic() < ends + SETTLING_SECONDS:
            await asyncio.sleep(0.1)
        for screen, task in self.running.items():
            task.cancel()
            screen.give_up()
        await asyncio.wait(self.running.values())
        for kind, each in self.timings.seconds.items():
            del each[timed.get(kind, 0) :]

    async def _catch_up(self, table: Table, rounds: int) -> None:
        for number in range(1, rounds + 1):
            await put_round(self.port, self.timings, "saving a round", table, number)

    async def _save(self, table: Table, number: int) -> None:
        await use_pad(self.port, self.timings, "checking a round", table, "check", number)
        sent = time.monotonic()
        await use_pad(self.port, self.timings, "saving a round", table, "save", number)
        for screen in self.phones[table.match][1:]:
            screen.owe(sent, time.monotonic())

    async def _confirm(self, table: Table) -> None:
        sent = time.monotonic()
        await use_pad(self.port, self.timings, "confirming", table, "confirm", len(table.rounds), seat=2)
        answered = time.monotonic()
        for screen in self.ranked:
            screen.owe(sent, answered)
        await asyncio.gather(*map(self._go_home, self.phones[table.match], table.entrants))

    async def _go_home(self, screen: Screen, entrant: int) -> None:
        await asyncio.sleep(screen.chance.uniform(0.5, 2))
        self.running[screen].cancel()
        await asyncio.wait([self.running[screen]])
        await screen.open(home_of(entrant))
        self.ranked.append(screen)
        self.running[screen] = asyncio.create_task(screen.run())

    def report(self, seconds: float) -> None:
        print(f"\nAn event day, {self.side.name}")
        self.timings.report()
        for kind, statuses in sorted(self.tally.statuses.items()):
            line = f"  {kind}: {statuses[200]} new, {statuses[304]} unchanged, {statuses[204]} put off"
            if lags := self.tally.lags[kind]:
                share = sum(lag <= CURRENT_SECONDS for lag in lags) / len(lags)
                line += f"; {share:.1%} current within {CURRENT_SECONDS} s, all within {max(lags):.1f} s"
            print(line)
        rate = sum(map(len, self.timings.seconds.values())) / seconds
        memory = max(each.memory_info().rss for each in family(self.side.web)) / 1e6
        cores = self.processor / seconds
        print(f"  {rate:.0f} requests a second, on {cores:.2f} cores. The largest process: {memory:.0f} MB.")


async def measure(sides: Sequence[Side], seconds: float) -> None:
    days = [Day(side) for side in sides]
    await asyncio.gather(*(day.prepare() for day in days))
    # A search for garbage would halt all of these screens at once, and count as the server's delay.
    gc.disable()
    for turn in range(TURNS):
        for day in days:
            await day.turn(turn * seconds / TURNS, seconds / TURNS)
    gc.enable()
    for day in days:
        day.report(seconds)
        for screen in day.screens:
            screen.close()


async def _a_few_at_a_time(actions: Iterable[Action]) -> None:
    queue = iter(actions)

    async def door() -> None:
        for action in queue:
            await action()

    await asyncio.gather(*(door() for _ in range(DOORS)))
