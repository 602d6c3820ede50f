"""The geometry of a season's race: the leaders' totals after each night, as percentages of the chart."""

from itertools import count
from math import ceil, floor
from typing import NamedTuple

from scoring.seasons.table import running_totals
from tournaments.services.ranking.seasons import SeasonRow, SeasonTable

# As many as the stylesheet has colours and dashes for.
RUNNERS = 5
MOST_GRID_STEPS = 5
MOST_NIGHTS_LABELLED = 10


class Tick(NamedTuple):
    label: int
    at: str


class Runner(NamedTuple):
    row: SeasonRow
    line: str
    last_y: str


class Race(NamedTuple):
    grid: list[Tick]
    nights: list[Tick]
    runners: list[Runner]


def draw_race(table: SeasonTable) -> Race | None:
    """The chart of the leaders' totals, each starting from 0, or None until two nights count."""
    counted = [night for night in table.nights if night.counts]
    if len(counted) < 2 or not table.rows:
        return None
    leaders = table.rows[:RUNNERS]
    after_each = (running_totals(table.rules, row.ranked, len(table.nights)) for row in leaders)
    series = [[0.0, *(float(totals[night.number - 1]) for night in counted)] for totals in after_each]
    low, high = min(map(min, series)), max(map(max, series))
    steps = (first * 10**power for power in count() for first in (1, 2, 5))
    step = next(each for each in steps if high - low <= each * MOST_GRID_STEPS)
    bottom = floor(low / step) * step
    top = max(ceil(high / step) * step, bottom + step)

    def x(index: int) -> str:
        return f"{100 * index / len(counted):.2f}"

    def y(points: float) -> str:
        return f"{100 * (top - points) / (top - bottom):.2f}"

    every = ceil(len(counted) / MOST_NIGHTS_LABELLED)
    return Race(
        grid=[Tick(points, y(points)) for points in range(bottom, top + 1, step)],
        nights=[Tick(night.number, x(n)) for n, night in enumerate(counted, 1) if n % every == 0],
        runners=[
            Runner(row, " ".join(f"{x(n)},{y(points)}" for n, points in enumerate(totals)), y(totals[-1]))
            for row, totals in zip(leaders, series, strict=True)
        ],
    )
