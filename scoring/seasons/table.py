"""A season's table, from each night's final standings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from heapq import heappop, heappush
from math import lcm
from typing import NamedTuple, Protocol, TypeAlias

from scoring.earnings import LARGEST_UNIT, Parts
from scoring.seasons.rules import Rules

# Whether a player has enough nights, their total, and their single nights from the best down. More is better.
Merit: TypeAlias = tuple[bool, Parts, list[Parts]]
# What each part of a merit is called, where it decides between two rows.
PARTS_OF_MERIT = ("minimum", "points", "nights")


class Finish(Protocol):
    """How one player's night ended."""

    @property
    def rank(self) -> int: ...

    @property
    def points(self) -> Fraction: ...


class Row(NamedTuple):
    """`worth` has each night that was played, by its index. `dropped` are those not among the best.

    `decided_by` is what parts this row from the next, or None if nothing does.
    """

    rank: int
    player: int
    points: Fraction
    qualified: bool
    worth: Mapping[int, Fraction]
    dropped: frozenset[int]
    decided_by: str | None


def merit_of(rules: Rules, nights: Iterable[Parts], attendance: Parts | None = None) -> Merit:
    """Give `attendance` if the nights are counted in some other unit than points."""
    singles = sorted(nights, reverse=True)
    for_attending = len(singles) * (rules.attendance if attendance is None else attendance)
    return len(singles) >= rules.minimum, sum(singles[: rules.best]) + for_attending, singles


def rank_season(rules: Rules, nights: Sequence[Mapping[int, Finish]]) -> list[Row]:
    """Each night maps the players who played in it to their finish. Level rows are in order of player."""
    worth: defaultdict[int, dict[int, Fraction]] = defaultdict(dict)
    for index, night in enumerate(nights):
        for player, finish in night.items():
            worth[player][index] = rules.worth(finish.rank, finish.points)
    # Whole numbers of a common unit sort and add many times faster than fractions.
    unit = common_unit(rules, worth.values())
    attendance = in_units({0: rules.attendance}, unit)[0]
    parts = {player: in_units(own, unit) for player, own in worth.items()}
    merits = {player: merit_of(rules, own.values(), attendance) for player, own in parts.items()}
    order = sorted(sorted(merits), key=merits.__getitem__, reverse=True)

    rows: list[Row] = []
    for index, player in enumerate(order):
        merit, own = merits[player], parts[player]
        below = merits[order[index + 1]] if index + 1 < len(order) else merit
        differing = (name for name, a, b in zip(PARTS_OF_MERIT, merit, below, strict=True) if a != b)
        rank = rows[-1].rank if rows and rows[-1].decided_by is None else index + 1
        # Of two nights that are worth the same, the earlier counts.
        dropped = sorted(own, key=own.__getitem__, reverse=True)[rules.best :] if rules.best else ()
        total = Fraction(merit[1], unit or 1)
        rows.append(
            Row(rank, player, total, merit[0], worth[player], frozenset(dropped), next(differing, None))
        )
    return rows


def running_totals(rules: Rules, row: Row, nights: int) -> list[Fraction]:
    """A player's total after each of the first so many nights."""
    counted: list[Fraction] = []
    total, totals = Fraction(), []
    for index in range(nights):
        if index in row.worth:
            heappush(counted, row.worth[index])
            total += row.worth[index] + rules.attendance
            if rules.best and len(counted) > rules.best:
                total -= heappop(counted)
        totals.append(total)
    return totals


def common_unit(rules: Rules, worth: Iterable[Mapping[int, Fraction]]) -> int | None:
    """None where it would be so large that fractions are quicker."""
    unit = rules.attendance.denominator
    for denominator in {each.denominator for own in worth for each in own.values()}:
        if (unit := lcm(unit, denominator)) > LARGEST_UNIT:
            return None
    return unit


def in_units(worth: Mapping[int, Fraction], unit: int | None) -> Mapping[int, Parts]:
    if unit is None:
        return worth
    return {index: each.numerator * (unit // each.denominator) for index, each in worth.items()}
