"""Saving a round at 32 and at 4,096 entrants: `python -m benchmarks.saving`.

One request at a time, each on a new connection, through whole matches in the second heat. The two sizes take
turns, and share one database and one server.
"""

import asyncio
from collections.abc import Mapping, Sequence
from statistics import median

from benchmarks.events import Table, played, publish, tables_of
from benchmarks.phones import put_round, use_pad
from benchmarks.stack.load import Timings
from benchmarks.stack.scratch import scratch_deployment

SMALL, LARGE = 32, 4096
TABLES = 64


def open_tables(entrants: int) -> list[Table]:
    """From as many tournaments of that size as it takes."""
    tables: list[Table] = []
    while len(tables) < TABLES:
        tables += tables_of(publish(played(entrants, heats=1)))
    return tables


async def save_rounds(port: int, tables: Mapping[int, Sequence[Table]]) -> Timings:
    timings = Timings()
    for index in range(TABLES):
        for entrants, own in tables.items():
            for number in range(1, len(own[index].rounds) + 1):
                if index % 2:
                    await use_pad(port, timings, f"pad, {entrants}", own[index], "save", number)
                else:
                    await put_round(port, timings, f"API, {entrants}", own[index], number)
    return timings


def main() -> None:
    with scratch_deployment() as deployment:
        tables = {entrants: open_tables(entrants) for entrants in (SMALL, LARGE)}
        timings = asyncio.run(save_rounds(deployment.web().port, tables))
    timings.report()
    for way in ("API", "pad"):
        small, large = (median(timings.seconds[f"{way}, {entrants}"]) for entrants in tables)
        print(f"Through the {way}, the median at {LARGE:,} is {large / small:.2f} times that at {SMALL}.")


if __name__ == "__main__":
    main()
