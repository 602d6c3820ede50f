"""How each tiebreak's figure is worked out. Every match that was played is in it, whether or not it counts
toward the points.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import lcm
from typing import TypeAlias

from scoring.earnings import LARGEST_UNIT, Parts, score_total
from scoring.results import SeatResult
from scoring.tally import Tally

# A number; for countback, how many of each place; or None where it takes a match and there was none.
Value: TypeAlias = Fraction | int | tuple[int, ...] | None
Values: TypeAlias = Mapping[int, Value]
# The whole field, as groups of entrants whom nothing has separated yet.
Ties: TypeAlias = Sequence[Sequence[int]]
Lots: TypeAlias = Mapping[int, int]


def wins(tally: Tally, ties: Ties, lots: Lots) -> Values:
    sums = _Sums()
    for table in tally.tables:
        first = [seat for seat in table if seat.place == 1]
        for seat in first:
            if not seat.forfeited:
                sums.add(seat.entrant, 1, len(first))
    return {entrant: sums.of(entrant) for entrant in lots}


def opponents(tally: Tally, ties: Ties, lots: Lots) -> Values:
    common = lcm(*{len(earned) for earned in tally.earned.values()})
    averages = {entrant: sum(earned) * (common // len(earned)) for entrant, earned in tally.earned.items()}
    sums, meetings = _over_opponents(tally, averages)
    mean = cache(Fraction)
    return {entrant: mean(sums[entrant], tally.unit * common * (meetings[entrant] or 1)) for entrant in lots}


def opponents_total(tally: Tally, ties: Ties, lots: Lots) -> Values:
    ratios = {entrant: total.as_integer_ratio() for entrant, total in tally.totals.items()}
    unit = lcm(*{bottom for _, bottom in ratios.values()})
    parts: Mapping[int, Parts]
    if unit > LARGEST_UNIT:
        unit, parts = 1, tally.totals
    else:
        parts = {entrant: top * (unit // bottom) for entrant, (top, bottom) in ratios.items()}
    sums, _ = _over_opponents(tally, parts)
    return {entrant: Fraction(sums[entrant], unit) for entrant in lots}


def share(tally: Tally, ties: Ties, lots: Lots) -> Values:
    sums = _Sums()
    for table in tally.tables:
        measures = [seat.measure for seat in table if seat.entrant is not None]
        total, total_unit = sum(measures).as_integer_ratio()
        weight = len(measures) * total_unit
        for entrant, _, measure, _, _ in table:
            if total:
                sums.add(entrant, measure.numerator * weight, measure.denominator * total)
            else:
                sums.add(entrant, 1, 1)
    return {entrant: sums.of(entrant, over=len(tally.earned.get(entrant, ())) or 1) for entrant in lots}


def head_to_head(tally: Tally, ties: Ties, lots: Lots) -> Values:
    values = dict.fromkeys(lots, 0)
    tie_of = {entrant: index for index, tied in enumerate(ties) if len(tied) > 1 for entrant in tied}
    for places in tally.places if tie_of else ():
        tied = [(entrant, place, tie_of[entrant]) for entrant, place in places.items() if entrant in tie_of]
        for entrant, place, tie in tied:
            for _, others_place, others_tie in tied:
                if tie == others_tie:
                    values[entrant] += (place < others_place) - (place > others_place)
    return values


def lot(tally: Tally, ties: Ties, lots: Lots) -> Values:
    return lots


def score(tally: Tally, ties: Ties, lots: Lots) -> Values:
    sums: defaultdict[int | None, Parts] = defaultdict(int)
    for table in tally.tables:
        for seat in table:
            sums[seat.entrant] += seat.score or 0
    return {entrant: sums[entrant] for entrant in lots}


def score_percent(tally: Tally, ties: Ties, lots: Lots) -> Values:
    """A short table is made up with average scores. Where a total is not positive, everyone is average."""
    sums = _Sums()
    for table in tally.tables:
        total, seats = score_total(table), max(len(table), tally.table_size)
        weight, divisor = 100 * len(table), total * seats
        for seat in table:
            if total > 0:
                sums.add(seat.entrant, weight * (seat.score or 0), divisor)
            else:
                sums.add(seat.entrant, 100, seats)
    return {entrant: sums.of(entrant) for entrant in lots}


def countback(tally: Tally, ties: Ties, lots: Lots) -> Values:
    width = max([tally.table_size, *map(len, tally.tables)])
    counts: defaultdict[int | None, list[int]] = defaultdict(lambda: [0] * width)
    for table in tally.tables:
        for seat in table:
            counts[seat.entrant][(len(table) if _all_left(seat) else seat.place) - 1] += 1
    return {entrant: tuple(counts[entrant]) for entrant in lots}


def mean_place(tally: Tally, ties: Ties, lots: Lots) -> Values:
    # Counted in half places. A place that k seats share covers itself and the k - 1 after it.
    halves: defaultdict[int | None, int] = defaultdict(int)
    for table in tally.tables:
        places = [seat.place for seat in table]
        for seat in table:
            halves[seat.entrant] += (
                2 * len(table) if _all_left(seat) else 2 * seat.place + places.count(seat.place) - 1
            )
    mean = cache(Fraction)
    return {
        entrant: mean(halves[entrant], 2 * len(earned)) if (earned := tally.earned.get(entrant)) else None
        for entrant in lots
    }


def _all_left(seat: SeatResult) -> bool:
    """Where every seat forfeits, they all share first place on paper. It counts as last."""
    return seat.forfeited and seat.place == 1


def _over_opponents(
    tally: Tally, values: Mapping[int, Parts]
) -> tuple[Mapping[int, Parts], Mapping[int, int]]:
    """For each entrant, the sum of their opponents' values over every meeting, and how many meetings."""
    sums: defaultdict[int, Parts] = defaultdict(int)
    meetings: defaultdict[int, int] = defaultdict(int)
    for places in tally.places:
        at_table, others = sum([values[entrant] for entrant in places]), len(places) - 1
        for entrant in places:
            sums[entrant] += at_table - values[entrant]
            meetings[entrant] += others
    return sums, meetings


class _Sums:
    """A running sum of fractions for each entrant, which is reduced only once, when it is read."""

    def __init__(self) -> None:
        self._tops: dict[int, Parts] = {}
        self._bottoms: dict[int, Parts] = {}
        # Many entrants come to the same sum, and a fraction is slow to make.
        self._reduced = cache(Fraction)

    def add(self, entrant: int | None, top: Parts, bottom: Parts) -> None:
        if entrant is not None:
            before = self._bottoms.get(entrant, 1)
            self._tops[entrant] = self._tops.get(entrant, 0) * bottom + top * before
            self._bottoms[entrant] = before * bottom

    def of(self, entrant: int, over: int = 1) -> Fraction:
        return self._reduced(self._tops.get(entrant, 0), self._bottoms.get(entrant, 1) * over)
