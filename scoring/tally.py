"""Each entrant's total, and what the tiebreaks need to know about how it came about."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from scoring.earnings import Parts, seat_parts
from scoring.points import Scale
from scoring.results import Table


@dataclass
class Tally:
    tables: Sequence[Table]
    table_size: int
    unit: int
    # What an entrant earned at each table that they sat at, in parts of 1/`unit`.
    earned: Mapping[int, Sequence[Parts]]
    # An entrant's points in the standings: the results that count, with penalties and bonuses.
    totals: Mapping[int, Fraction]

    @cached_property
    def places(self) -> list[dict[int, int]]:
        """Each table as entrant -> place, without house bots."""
        return [
            {seat.entrant: seat.place for seat in table if seat.entrant is not None} for table in self.tables
        ]


def tally_results(
    entrants: Iterable[int],
    tables: Iterable[Table],
    *,
    byes: Mapping[int, int],
    forfeits: Mapping[int, int],
    adjustments: Mapping[int, Fraction],
    scale: Scale,
    table_size: int,
) -> Tally:
    """Add up the results of `entrants`, and of anyone else who sat at one of the tables."""
    tables = list(tables)
    bye = scale.bye_points(table_size) if any(byes.values()) else Fraction(0)
    unit, parts = seat_parts(tables, scale, also=[bye])
    earned: defaultdict[int, list[Parts]] = defaultdict(list)
    for table, row in zip(tables, parts, strict=True):
        for seat, each in zip(table, row, strict=True):
            if seat.entrant is not None:
                earned[seat.entrant].append(each)

    results = {entrant: earned.get(entrant, []) for entrant in (*entrants, *earned)}
    for counts, points in ((byes, bye), (forfeits, scale.forfeit)):
        for entrant in results.keys() & counts.keys():
            results[entrant] = results[entrant] + [int(points * unit)] * counts[entrant]
    return Tally(tables, table_size, unit, dict(earned), _totals(results, adjustments, scale, unit))


class HeatResults(NamedTuple):
    """`byes` and `forfeits` are counted in this heat alone. `adjustments` are all those given by its end."""

    tables: Sequence[Table]
    byes: Mapping[int, int]
    forfeits: Mapping[int, int]
    adjustments: Mapping[int, Fraction]


def running_totals(
    entrants: Iterable[int], heats: Sequence[HeatResults], *, scale: Scale, table_size: int
) -> Iterator[dict[int, Fraction]]:
    """The totals of `entrants`, and of anyone else with a result, after each heat. A table is scored once."""
    bye = scale.bye_points(table_size)
    unit, parts = seat_parts([table for heat in heats for table in heat.tables], scale, also=[bye])
    rows = iter(parts)
    results: defaultdict[int, list[Parts]] = defaultdict(list, {entrant: [] for entrant in entrants})
    for heat in heats:
        for table in heat.tables:
            for seat, each in zip(table, next(rows), strict=True):
                if seat.entrant is not None:
                    results[seat.entrant].append(each)
        for counts, points in ((heat.byes, bye), (heat.forfeits, scale.forfeit)):
            for entrant, count in counts.items():
                results[entrant] += [int(points * unit)] * count
        yield _totals(results, heat.adjustments, scale, unit)


def _totals(
    results: Mapping[int, Sequence[Parts]], adjustments: Mapping[int, Fraction], scale: Scale, unit: int
) -> dict[int, Fraction]:
    totals = {entrant: scale.total_of(own, unit) for entrant, own in results.items()}
    for entrant in totals.keys() & adjustments.keys():
        totals[entrant] += adjustments[entrant]
    return totals
