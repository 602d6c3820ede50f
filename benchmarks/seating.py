"""Speed and quality of Swiss and rotation seating: `python -m benchmarks.seating`.

Times are CPU seconds in one process. Each rotation is planned from cold, with no design cached.
"""

import random
import time
import tracemalloc
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from statistics import mean
from typing import NamedTuple, TypeVar

from scoring.points import Scale
from scoring.seating.designs.methods import find_design
from scoring.seating.meetings import meetings
from scoring.seating.request import PastHeat, Request
from scoring.seating.rotation import plan_rotation
from scoring.seating.swiss import seat_swiss

T = TypeVar("T")
Case = tuple[int, int, int]  # players, table size, heats

TIGHT: list[Case] = [
    *[(9, 3, 4), (12, 3, 4), (15, 3, 7), (18, 3, 8), (21, 3, 8), (24, 3, 8), (27, 3, 8)],
    *[(16, 4, 5), (20, 4, 5), (24, 4, 6), (28, 4, 8), (32, 4, 8), (36, 4, 8), (40, 4, 8), (64, 4, 8)],
    *[(25, 5, 6), (30, 5, 5), (1024, 4, 6), (64, 2, 63)],
    *[(24, 4, 7), (30, 5, 6), (35, 5, 7), (40, 5, 8)],
]
LONG: list[Case] = [(21, 3, 10), (24, 3, 11), (27, 3, 13), (28, 4, 9), (32, 4, 10), (36, 4, 11), (40, 4, 13)]
SWISS: list[Case] = [(16, 4, 4), (21, 4, 4), (32, 4, 4), (33, 4, 4), (64, 4, 4), (128, 4, 6), (32, 2, 5)]


class SwissHeat(NamedTuple):
    seated: PastHeat
    points: list[Fraction]  # before the heat, by entrant
    seconds: float


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def count_repeats(heats: Sequence[PastHeat]) -> int:
    met = Counter(pair for heat in heats for pair in meetings(heat.tables))
    return met.total() - len(met)


def roomy_heats(players: int, size: int) -> int:
    """Half of the heats that it would take to meet everybody, up to 8."""
    return min(8, (players - 1) // (size - 1) // 2)


def rotate(players: int, size: int, heats: int) -> tuple[int, float]:
    """Repeats and seconds."""
    find_design.cache_clear()
    plan, seconds = timed(
        lambda: plan_rotation(Request(range(players), size, 2, "short", (), "bench"), heats)
    )
    return count_repeats([heat.as_past() for heat in plan]), seconds


def play_swiss(players: int, size: int, heats: int, seed: int) -> Iterator[SwissHeat]:
    """An event in which each result is skill plus as much luck, both normally distributed."""
    chance = random.Random(seed)
    skill = sorted((chance.gauss(0, 1) for _ in range(players)), reverse=True)
    points, scale = [Fraction(0)] * players, Scale()
    history: list[PastHeat] = []
    for number in range(heats):
        order = sorted(range(players), key=lambda entrant: -points[entrant])
        request = Request(order, size, 2, "short", history, f"{seed} {number}", dict(enumerate(points)))
        seating, seconds = timed(partial(seat_swiss, request, heats - number - 1))
        history.append(replace(seating.as_past(), points=request.points))
        yield SwissHeat(history[-1], list(points), seconds)
        for table in seating.tables.values():
            people = [entrant for entrant in table if entrant is not None]
            people.sort(key=lambda entrant: -skill[entrant] - chance.gauss(0, 1))
            for entrant, earned in zip(people, scale.place_points(len(people)), strict=True):
                points[entrant] += earned
        for entrant in seating.byes:
            points[entrant] += scale.bye_points(size)


def spreads(heat: SwissHeat) -> tuple[float, float, float]:
    """The mean gap between a table's most and fewest points: as seated, in standings order, and by lot."""
    tables = [[heat.points[e] for e in table if e is not None] for table in heat.seated.tables]
    points = [each for table in tables for each in table]

    def spread(order: list[Fraction]) -> float:
        dealt = iter(order)
        redealt = [[next(dealt) for _ in table] for table in tables]
        return mean(float(max(table) - min(table)) for table in redealt)

    return spread(points), spread(sorted(points)), spread(random.Random(0).sample(points, len(points)))


def report_rotations(fields: int) -> None:
    print("Rotation: players/size/heats, repeats and seconds; then the same with one player fewer")
    for players, size, heats in TIGHT + LONG:
        figures = "".join("{:>6}{:>6.2f}".format(*rotate(players - less, size, heats)) for less in (0, 1))
        print(f"  {f'{players}/{size}/{heats}':<10}{figures}")
    print(
        f"\nRotation: the {fields} fields from size² up, for half the heats that meet everybody (at most 8)"
    )
    for size in range(2, 9):
        results = [rotate(n, size, roomy_heats(n, size)) for n in range(size * size, size * size + fields)]
        repeats, seconds = zip(*results, strict=True)
        print(f"  tables of {size}: {sum(repeats)} repeats, slowest {max(seconds):.2f} s")


def report_swiss(events: int) -> None:
    print(f"\nSwiss, {events} events each: events with a repeat; points spread as seated, in order, by lot")
    for players, size, heats in SWISS:
        played = [list(play_swiss(players, size, heats, seed)) for seed in range(events)]
        repeated = sum(count_repeats([heat.seated for heat in event]) > 0 for event in played)
        columns = zip(*(spreads(heat) for event in played for heat in event[1:]), strict=True)
        figures = "".join(f"{mean(column):>7.2f}" for column in columns)
        print(f"  {f'{players}/{size}/{heats}':<10}{repeated:>4}{figures}")


def report_growth() -> None:
    print("\nSeconds at fours: the slowest of 6 Swiss heats, and a rotation of 8")
    for players in (400, 1024, 4000):
        swiss = max(heat.seconds for heat in play_swiss(players, 4, 6, seed=0))
        print(f"  {players:>5}{swiss:>7.2f}{rotate(players, 4, 8)[1]:>7.3f}")
    tracemalloc.start()
    list(play_swiss(4000, 4, 2, seed=0))
    rotate(3999, 4, 8)
    print(f"Most memory allocated at 4,000: {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB")
    tracemalloc.stop()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100, help="simulated Swiss events for each field")
    parser.add_argument("--fields", type=int, default=100, help="fields swept at each table size")
    arguments = parser.parse_args()
    report_rotations(arguments.fields)
    report_swiss(arguments.events)
    report_growth()


if __name__ == "__main__":
    main()
