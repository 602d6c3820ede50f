"""Each entrant's totals from the tables that they sat at.

Adding Fractions costs a greatest common divisor each time, so sums are kept as whole numbers over a common
denominator and become Fractions once, at the end. Nothing is rounded.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import lcm

from scoring.points import Scale
from scoring.results import Table


@dataclass
class Tally:
    """`points` maps an entrant to what they earned at tables, counted in parts of 1/`unit`."""

    unit: int
    points: defaultdict[int, int] = field(default_factory=lambda: defaultdict(int))
    # Each table that an entrant sat at, as entrant -> place, without house bots.
    matches: defaultdict[int, list[dict[int, int]]] = field(default_factory=lambda: defaultdict(list))
    # For each first place, how many seats shared it.
    firsts: defaultdict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    # For each match, the numerator and denominator of the entrant's share.
    shares: defaultdict[int, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))


def tally_tables(tables: Iterable[Table], scale: Scale) -> Tally:
    # A table's points depend only on its sorted places, and few such patterns exist.
    patterned = [(table, tuple(sorted([seat.place for seat in table]))) for table in tables]
    points = {pattern: scale.table_points(pattern) for pattern in {pattern for _, pattern in patterned}}
    unit = lcm(scale.forfeit.denominator, *(each.denominator for row in points.values() for each in row))
    parts = {
        pattern: {place: int(each * unit) for place, each in zip(pattern, row, strict=True)}
        for pattern, row in points.items()
    }
    forfeit = int(scale.forfeit * unit)

    tally = Tally(unit)
    for table, pattern in patterned:
        earned = parts[pattern]
        measures = [measure for entrant, _, measure, _ in table if entrant is not None]
        total, total_unit = sum(measures).as_integer_ratio()
        weight = len(measures) * total_unit
        places: dict[int, int] = {}
        for entrant, place, measure, forfeited in table:
            if entrant is None:
                continue
            places[entrant] = place
            tally.matches[entrant].append(places)
            tally.points[entrant] += forfeit if forfeited else earned[place]
            if place == 1 and not forfeited:
                tally.firsts[entrant].append(pattern.count(1))
            share = (measure.numerator * weight, measure.denominator * total) if total else (1, 1)
            tally.shares[entrant].append(share)
    return tally
