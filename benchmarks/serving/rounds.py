"""Saving a round, and how soon it shows on the table's other phones."""

import asyncio
import time
from collections.abc import Sequence
from statistics import median

from benchmarks.events import Table
from benchmarks.phones import phone, put_round, use_pad
from benchmarks.serving.screens import Screen, Tally, pad_of
from benchmarks.serving.sides import CLUB_NIGHT, Side
from benchmarks.stack.load import Timings
from benchmarks.stack.scratch import cpu_seconds

SAVING_TABLES, WARMING_TABLES = 32, 8
SHOWING_TABLES, SHOWING_TURNS = 16, 2
BETWEEN_SAVES_SECONDS = 0.2
PATIENCE_SECONDS = 15


async def saving(sides: Sequence[Side]) -> None:
    """One request at a time, each on a new connection. The checkouts take turns, a match each."""
    timings, processor = {side: Timings() for side in sides}, dict.fromkeys(sides, 0.0)
    for index in range(-WARMING_TABLES, SAVING_TABLES):
        for side in sides:
            [table], before = side.events[CLUB_NIGHT].take(1), cpu_seconds(side.web)
            own = timings[side] if index >= 0 else Timings()
            for number in range(1, len(table.rounds) + 1):
                if (index + number) % 2:
                    await use_pad(side.web.port, own, "pad", table, "save", number)
                else:
                    await put_round(side.web.port, own, "API", table, number)
            processor[side] += cpu_seconds(side.web) - before if index >= 0 else 0
    print("\nSaving a round: the median in ms, and the web server's processor time for each")
    for side, own in timings.items():
        api, pad = (median(own.seconds[way]) * 1000 for way in ("API", "pad"))
        each = processor[side] * 1000 / sum(map(len, own.seconds.values()))
        errors = own.errors.total()
        print(f"  {side.name:<16}API {api:.1f}, pad {pad:.1f}, processor {each:.1f}, errors {errors}")


async def showing(sides: Sequence[Side]) -> None:
    """From the moment that one phone sends a round until each of the other three has drawn it."""
    tallies = {side: Tally() for side in sides}
    tables = {side: side.events[CLUB_NIGHT].take(SHOWING_TABLES) for side in sides}
    for number in range(1, SHOWING_TURNS + 1):
        for side in sides:
            await _show(side, tables[side], number, tallies[side])
    print("\nA saved round shows on the table's other phones, in ms")
    for side, tally in tallies.items():
        [lags] = tally.lags.values()
        middle, slowest = median(lags) * 1000, max(lags) * 1000
        print(f"  {side.name:<16}median {middle:.0f}, slowest {slowest:.0f}, of {len(lags)}")


async def _show(side: Side, tables: Sequence[Table], number: int, tally: Tally) -> None:
    port, slug, timings = side.web.port, side.events[CLUB_NIGHT].slug, Timings()

    def screen_for(table: Table, token: str) -> Screen:
        return Screen(phone(port, timings, token), slug, pad_of(table), tally, streams=side.has_streams)

    others = [[screen_for(table, token) for token in table.tokens[1:]] for table in tables]
    screens = [screen for three in others for screen in three]
    for screen in screens:
        await screen.open()
    running = [asyncio.create_task(screen.run()) for screen in screens]
    for table, three in zip(tables, others, strict=True):
        await asyncio.sleep(BETWEEN_SAVES_SECONDS)
        sent = time.monotonic()
        await use_pad(port, timings, "saving", table, "save", number)
        for screen in three:
            screen.owe(sent, time.monotonic())
    while any(screen.owed for screen in screens) and time.monotonic() < sent + PATIENCE_SECONDS:
        await asyncio.sleep(0.05)
    for screen, task in zip(screens, running, strict=True):
        task.cancel()
        screen.give_up()
        screen.close()
    if timings.errors.total():
        raise SystemExit(f"Requests to {side.name} failed: {dict(timings.errors)}")
