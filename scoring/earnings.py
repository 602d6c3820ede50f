"""What each seat at a table earns: the points for its place, and those for its score.

Adding Fractions costs a greatest common divisor each time, so points are counted in whole parts of a common
unit wherever the scale allows. Nothing is rounded.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm
from typing import TypeAlias

from scoring.points import Scale
from scoring.results import Table

Parts: TypeAlias = int | Fraction

# Beyond this, a common denominator for the whole field costs more than it saves.
LARGEST_UNIT = 1 << 256


def seat_points(tables: Sequence[Table], scale: Scale) -> list[list[Fraction]]:
    """For each table, what each of its seats earns."""
    unit, parts = seat_parts(tables, scale)
    return [[Fraction(each, unit) for each in row] for row in parts]


def seat_parts(
    tables: Sequence[Table], scale: Scale, also: Iterable[Fraction] = ()
) -> tuple[int, list[list[Parts]]]:
    """A unit, and what each seat earns in parts of 1/unit. The numbers in `also` are whole parts too."""
    # The points for places depend only on the pattern of places, and few patterns exist.
    patterns = [tuple([seat.place for seat in table]) for table in tables]
    by_pattern = {
        pattern: scale.table_points(pattern) for pattern in {tuple(sorted(p)) for p in set(patterns)}
    }
    rates = (scale.forfeit, scale.per_score, scale.per_score * scale.score_base, scale.per_mean)
    numbers = (*rates, *also, *(each for row in by_pattern.values() for each in row))
    unit = lcm(*(each.denominator for each in numbers))
    if scale.per_mean:
        totals = lcm(*{score_total(table).numerator or 1 for table in tables})
        unit *= totals if totals <= LARGEST_UNIT else 1
    forfeit, per_score, base, per_mean = (int(each * unit) for each in rates)
    by_place = {
        pattern: {place: int(each * unit) for place, each in zip(pattern, row, strict=True)}
        for pattern, row in by_pattern.items()
    }
    for_places = {pattern: by_place[tuple(sorted(pattern))] for pattern in set(patterns)}

    rows: list[list[Parts]] = []
    for table, pattern in zip(tables, patterns, strict=True):
        earned = for_places[pattern]
        row: list[Parts] = [forfeit if seat.forfeited else earned[seat.place] for seat in table]
        if per_score or per_mean:
            total = score_total(table)
            for index, seat in enumerate(table):
                if seat.forfeited:
                    continue
                if seat.score is not None:
                    row[index] += per_score * seat.score - base
                if per_mean and total > 0:
                    row[index] += _divided(per_mean * (seat.score or 0) * len(table), total)
                else:
                    row[index] += per_mean
        rows.append(row)
    return unit, rows


def score_total(table: Table) -> int | Fraction:
    """The sum of a table's scores, a house bot's included. It is 0 for a result that has only places."""
    return sum([seat.score or 0 for seat in table])


def _divided(top: Parts, bottom: Parts) -> Parts:
    whole, left = divmod(top, bottom)
    return Fraction(top, bottom) if left else whole
