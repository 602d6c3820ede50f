"""The geometry of a rating chart. Positions are percentages, so it stretches while its text stays legible."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

STEPS = (10, 25, 50, 100, 250, 500, 1000)
MOST_GRID_LINES = 5
MOST_DOTS = 30


class Mark(NamedTuple):
    rating: int
    x: str
    y: str


class Chart(NamedTuple):
    grid: list[Mark]
    points: list[Mark]

    @property
    def dots(self) -> list[Mark]:
        return self.points if len(self.points) <= MOST_DOTS else self.points[-1:]

    @property
    def line(self) -> str:
        return " ".join(f"{point.x},{point.y}" for point in self.points)


def draw_chart(ratings: Sequence[int]) -> Chart:
    """Two ratings or more, oldest first, between grid lines at round numbers."""
    spread = max(ratings) - min(ratings)
    step = next((step for step in STEPS if spread <= step * (MOST_GRID_LINES - 2)), STEPS[-1])
    bottom = floor(min(ratings) / step) * step
    top = max(ceil(max(ratings) / step) * step, bottom + step)

    def mark(rating: int, across: float = 0) -> Mark:
        return Mark(rating, f"{100 * across:.2f}", f"{100 * (top - rating) / (top - bottom):.2f}")

    return Chart(
        grid=[mark(rating) for rating in range(bottom, top + 1, step)],
        points=[mark(rating, index / (len(ratings) - 1)) for index, rating in enumerate(ratings)],
    )
