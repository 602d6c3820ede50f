"""How quickly the web server keeps a hall up to date, on PostgreSQL and Redis with two web processes.

With --beside, another checkout is measured in the same run, on a database of its own. The two take turns, so
that whatever else the machine is doing falls on both.
"""

import asyncio
import time
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path

from benchmarks.serving import crowd, event_day, reading, rounds
from benchmarks.serving.sides import Side, another_side
from benchmarks.stack.deployment import ROOT
from benchmarks.stack.scratch import scratch_deployment
from tournaments.server.web import allow_many_connections

PARTS = ("showing", "saving", "reading", "streams", "day")


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.serving", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--beside", type=Path, metavar="PATH", help="another checkout, such as a release")
    parser.add_argument("--seconds", type=float, default=60, help="of the event day (default: %(default)s)")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    if options.beside and not (options.beside / "benchmarks" / "events.py").is_file():
        parser.error(f"{options.beside} is not a checkout of Roundkeeper")

    allow_many_connections()
    start = time.monotonic()
    with scratch_deployment() as deployment, ExitStack() as stack:
        sides = [Side("this checkout", ROOT, deployment)]
        if options.beside:
            sides.append(stack.enter_context(another_side(options.beside.resolve(), deployment)))
        asyncio.run(measure(sides, options.parts or PARTS, options.seconds))
    print(f"\nThat took {time.monotonic() - start:.0f} s.")


async def measure(sides: list[Side], parts: tuple[str, ...], seconds: float) -> None:
    await asyncio.gather(*(asyncio.to_thread(side.start, hall="day" in parts) for side in sides))
    if "saving" in parts:
        await rounds.saving(sides)
    if "showing" in parts:
        await rounds.showing(sides)
    if "reading" in parts:
        await reading.measure(sides)
    if "day" in parts:
        await event_day.measure(sides, seconds)
    if "streams" in parts:
        await crowd.measure(sides[0])


if __name__ == "__main__":
    main()
