"""1,024 players on 256 tables, and 500 spectators: `python -m benchmarks.event_day`.

It watches a stretch of the fourth heat, with the tables spread over all stages of their matches. Each table
checks and saves a round on its pad at a set pace, and a second player confirms the result. A phone whose
screen is on polls as its page does: the pad, and then the player's home once the result is confirmed.
Half of the spectators poll the public page, and half the API's standings.
"""

import asyncio
import math
import random
import time
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from benchmarks.events import Table, analyse, played, publish, tables_of
from benchmarks.phones import phone, use_pad
from benchmarks.stack.deployment import Web
from benchmarks.stack.load import Timings, Visitor
from benchmarks.stack.scratch import cpu_seconds, family, scratch_deployment
from tournaments.models import Match
from tournaments.services.base.actors import SERVER
from tournaments.services.matches.rounds import submit_round

PLAYERS, SPECTATORS = 1024, 500
PAD_SECONDS, HOME_SECONDS, SPECTATOR_SECONDS = 3, 4, 5
CONFIRMING_SECONDS = 5
# People arrive a few at a time, and until all are in only errors are counted.
DOORS = 2
MOST_ARRIVING_SECONDS = 120

# The kind of request, its path, and the seconds until the next.
Poll = tuple[str, str, int]


class Day:
    def __init__(self, web: Web, slug: str, *, seconds: float, pace: float, screens: int) -> None:
        self.web, self.port, self.slug = web, web.port, slug
        self.seconds, self.pace, self.screens = seconds, pace, screens
        self.door, self.arrived = asyncio.Semaphore(DOORS), 0
        self.ends, self.cores = math.inf, 0.0
        self.timings, self.chance = Timings(), random.Random(0)
        self.statuses: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self.confirmed: set[int] = set()

    async def run(self, tables: Sequence[tuple[Table, int]]) -> None:
        """Each table comes with the number of rounds that it has saved already."""
        tasks = [self.hold_phone(table, seat) for table, _ in tables for seat in range(self.screens)]
        tasks += [self.watch(number) for number in range(SPECTATORS)]
        self.chance.shuffle(tasks)
        polling = asyncio.gather(*tasks)
        async with asyncio.timeout(MOST_ARRIVING_SECONDS):
            while self.arrived < len(tasks):
                await asyncio.sleep(0.1)
        self.timings.seconds.clear()
        self.statuses.clear()
        self.ends, before = time.monotonic() + self.seconds, cpu_seconds(self.web)
        await asyncio.gather(polling, *(self.play(table, saved) for table, saved in tables))
        self.cores = (cpu_seconds(self.web) - before) / self.seconds

    async def pause(self, seconds: float) -> bool:
        """Whether there is any of the day left afterwards."""
        await asyncio.sleep(min(seconds, self.ends - time.monotonic()))
        return time.monotonic() < self.ends

    async def play(self, table: Table, saved: int) -> None:
        wait = self.chance.uniform(0, self.pace)
        for number in range(saved + 1, len(table.rounds) + 1):
            if not await self.pause(wait):
                return
            await use_pad(self.port, self.timings, "checking a round", table, "check", number)
            await use_pad(self.port, self.timings, "saving a round", table, "save", number)
            wait = self.pace
        if await self.pause(CONFIRMING_SECONDS):
            await use_pad(self.port, self.timings, "confirming", table, "confirm", len(table.rounds), seat=2)
            self.confirmed.add(table.match)

    async def hold_phone(self, table: Table, seat: int) -> None:
        pad = ("player's pad", f"/play/m/{table.match}/table/", PAD_SECONDS)
        home = ("player's home", f"/play/as/{table.entrants[seat]}/day/", HOME_SECONDS)
        visitor = phone(self.port, self.timings, table.tokens[seat])
        await self.poll(visitor, lambda: home if table.match in self.confirmed else pad)

    async def watch(self, number: int) -> None:
        page = ("spectator's page", f"/t/{self.slug}/?live=1", SPECTATOR_SECONDS)
        api = ("spectator's API", f"/api/v1/tournaments/{self.slug}/standings/", SPECTATOR_SECONDS)
        visitor = Visitor(self.port, self.timings, {"Accept-Encoding": "gzip"})
        await self.poll(visitor, lambda: api if number % 2 else page)

    async def poll(self, visitor: Visitor, wanted: Callable[[], Poll]) -> None:
        etags: dict[str, str] = {}

        async def ask() -> float:
            kind, path, every = wanted()
            answer = await visitor.ask(kind, "GET", path, etag=etags.get(path, ""))
            etags[path] = answer.etag or etags.get(path, "")
            self.statuses[kind][answer.status] += 1
            return every * self.chance.uniform(0.9, 1.1)

        async with self.door:
            wait = self.chance.uniform(0, await ask())
        self.arrived += 1
        while await self.pause(wait):
            wait = await ask()
        visitor.close()


def begin(table: Table, chance: random.Random) -> tuple[Table, int]:
    match, saved = Match.objects.get(pk=table.match), chance.randrange(len(table.rounds))
    for number, data in enumerate(table.rounds[:saved], 1):
        match = submit_round(actor=SERVER, match=match, number=number, data=data)
    return table, saved


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="measured for (default: %(default)s)")
    parser.add_argument("--pace", type=float, default=120, help="seconds a round (default: %(default)s)")
    parser.add_argument(
        "--screens", type=int, choices=range(5), default=2, help="on at each table (default: %(default)s)"
    )
    options = parser.parse_args()
    with scratch_deployment() as deployment:
        tournament, chance = played(PLAYERS, heats=3), random.Random(0)
        tables = [begin(table, chance) for table in tables_of(publish(tournament))]
        analyse()
        web = deployment.web("--processes=2")
        deployment.worker()
        deployment.scheduler()
        day = Day(web, tournament.slug, **vars(options))
        asyncio.run(day.run(tables))
        memory = ", ".join(f"{each.memory_info().rss / 1e6:.0f}" for each in family(web))
    day.timings.report()
    for kind, statuses in sorted(day.statuses.items()):
        print(f"  {kind}: {statuses[200]} new, {statuses[304]} unchanged, {statuses[204]} put off")
    rate = sum(map(len, day.timings.seconds.values())) / options.seconds
    print(f"{rate:.0f} requests a second. The web server used {day.cores:.2f} cores.")
    print(f"Resident memory of its supervisor and of each process, in MB: {memory}")


if __name__ == "__main__":
    main()
