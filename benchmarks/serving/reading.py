"""The standings of 256 against a bare Django view on granian's WSGI interface, in requests a second.

The bare view does one primary-key SELECT and returns the same bytes. No request carries an ETag or takes
gzip, so that all send the whole body. The routes take turns, and each figure is the median of its turns.
"""

import asyncio
import json
import sys
import time
from collections.abc import Sequence
from statistics import median

from benchmarks.phones import put_round, use_pad
from benchmarks.serving.sides import CLUB_NIGHT, PROCESSES, Side
from benchmarks.stack.deployment import Web
from benchmarks.stack.load import Timings, Visitor
from benchmarks.stack.processes import free_port
from benchmarks.stack.scratch import cpu_seconds

CONNECTIONS = 16
TURNS = 5
SECONDS_A_TURN = 0.8
RESULTS = 3


async def measure(sides: Sequence[Side]) -> None:
    ours = sides[0]
    routes = {f"the standings, {side.name}": (side.web, _standings(side)) for side in sides}
    body = ours.web.get(_standings(ours)).content
    (ours.deployment.folder / "standings.json").write_bytes(body)
    bare = {"the bare view": _bare(ours), "the bare view, with no middleware": _bare(ours, middleware=False)}
    routes |= {
        name: (web.wait_until_ready(), f"/bare/{ours.events[CLUB_NIGHT].id}/") for name, web in bare.items()
    }
    _warm_up, *turns = [[await _turn(*route) for route in routes.values()] for _ in range(TURNS + 1)]
    for web in bare.values():
        web.stop()
    print(
        f"\nReading {len(body):,} bytes: requests a second, the first row's ratio to it, and processor time"
    )
    figures = [[median(each) for each in zip(*column, strict=True)] for column in zip(*turns, strict=True)]
    for name, (rate, processor) in zip(routes, figures, strict=True):
        print(f"  {name:<36}{rate:>7.0f}{figures[0][0] / rate:>6.2f}{processor * 1000:>7.2f} ms")
    stale, reads = await _stale_reads(ours)
    print(
        f"  Of {reads:,} more reads while {RESULTS} results came in, {stale} were older than their request."
    )


def _standings(side: Side) -> str:
    return f"/api/v1/tournaments/{side.events[CLUB_NIGHT].slug}/standings/"


def _bare(side: Side, *, middleware: bool = True) -> Web:
    port, folder = free_port(), side.deployment.folder
    command = f"-m granian --interface wsgi --http 1 --blocking-threads 8 --workers {PROCESSES} --port {port}"
    own = {
        "DJANGO_SETTINGS_MODULE": "benchmarks.bare.settings",
        "BARE_WITHOUT_MIDDLEWARE": "1" * (not middleware),
    }
    web = Web(
        [sys.executable, *command.split(), "tournaments.site.wsgi:application"],
        port=port,
        probe="/api/v1/games/",
        log=folder / f"bare-{port}.log",
        env=side.variables | own,
        cwd=folder,
    )
    side.deployment.processes.append(web)
    return web.start()


async def _turn(web: Web, path: str) -> tuple[float, float]:
    body, timings = web.get(path).content, Timings()
    start, before = time.perf_counter(), cpu_seconds(web)

    async def read() -> None:
        visitor = Visitor(web.port, timings)
        while time.perf_counter() - start < SECONDS_A_TURN:
            if (await visitor.ask(path, "GET", path)).body != body or b'"standings"' not in body[:100]:
                raise SystemExit(f"{path} did not answer with the standings.")
        visitor.close()

    await asyncio.gather(*(read() for _ in range(CONNECTIONS)))
    count = len(timings.seconds[path])
    return count / (time.perf_counter() - start), (cpu_seconds(web) - before) / count


async def _stale_reads(side: Side) -> tuple[int, int]:
    """A read that begins after a confirmation has been answered must have a later revision than before it."""
    port, timings, path = side.web.port, Timings(), _standings(side)
    least, stale = side.web.get(path).json()["revision"], 0

    async def read() -> None:
        nonlocal stale
        visitor = Visitor(port, timings)
        while not playing.done():
            wanted, answer = least, await visitor.ask("reading", "GET", path)
            stale += json.loads(answer.body.partition(b",")[0] + b"}")["revision"] < wanted
        visitor.close()

    async def play() -> None:
        nonlocal least
        for table in side.events[CLUB_NIGHT].take(RESULTS):
            for number in range(1, len(table.rounds) + 1):
                await put_round(port, timings, "saving", table, number)
            await use_pad(port, timings, "confirming", table, "confirm", len(table.rounds), seat=2)
            least += 1
        await asyncio.sleep(0.2)

    playing = asyncio.create_task(play())
    await asyncio.gather(playing, *(read() for _ in range(CONNECTIONS)))
    return stale, len(timings.seconds["reading"])
