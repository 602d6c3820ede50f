"""Standings: the field in order of points, then of each tiebreak in turn."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from scoring.points import Scale
from scoring.results import Table
from scoring.tally import tally_tables
from scoring.tiebreaks import TIEBREAKS, Ties, Values


class Row(NamedTuple):
    """`played` counts matches at a table. `decided_by` names what separates this row from the next."""

    rank: int
    entrant: int
    points: Fraction
    played: int
    tiebreaks: dict[str, Fraction | int]
    decided_by: str | None


def rank(
    *,
    lots: Mapping[int, int],
    tables: Iterable[Table],
    byes: Mapping[int, int],
    forfeits: Mapping[int, int],
    adjustments: Mapping[int, Fraction],
    scale: Scale,
    table_size: int,
    tiebreaks: Sequence[str],
) -> list[Row]:
    """Rank the entrants in `lots`, whose order is kept within a shared rank.

    `byes` and `forfeits` count those away from any table. Someone at a table but not in `lots` gets no row,
    and still counts as an opponent.
    """
    tally = tally_tables(tables, scale)
    points = {entrant: Fraction(tally.points[entrant], tally.unit) for entrant in lots}
    for entrant in points.keys() & byes.keys():
        points[entrant] += byes[entrant] * scale.bye_points(table_size)
    for entrant in points.keys() & forfeits.keys():
        points[entrant] += forfeits[entrant] * scale.forfeit
    for entrant in points.keys() & adjustments.keys():
        points[entrant] += adjustments[entrant]

    ties, parted = _split([list(lots)], points, lowest_first=False)
    decided_by = dict.fromkeys(parted, "points")
    values: dict[str, Values] = {}
    for name in tiebreaks:
        tiebreak = TIEBREAKS[name]
        values[name] = tiebreak.values(tally, ties, lots)
        ties, parted = _split(ties, values[name], lowest_first=tiebreak.lowest_first)
        decided_by.update(dict.fromkeys(parted, name))

    rows: list[Row] = []
    for tied in ties:
        shared_rank = len(rows) + 1
        for entrant in tied:
            shown = {name: column[entrant] for name, column in values.items()}
            played = len(tally.matches[entrant])
            rows.append(Row(shared_rank, entrant, points[entrant], played, shown, decided_by.get(len(rows))))
    return rows


def _split(ties: Ties, values: Values, *, lowest_first: bool) -> tuple[Ties, list[int]]:
    """Break each tie by `values`. Also gives the index of every row newly parted from the next."""
    groups: list[Sequence[int]] = []
    parted: list[int] = []
    index = -1
    for tied in ties:
        if len(tied) < 2:
            groups.append(tied)
            index += len(tied)
            continue
        for part in _group(tied, values, lowest_first=lowest_first):
            groups.append(part)
            index += len(part)
            parted.append(index)
        parted.pop()  # something earlier parted the tie's last row from the next
    return groups, parted


def _group(tied: Sequence[int], values: Values, *, lowest_first: bool) -> list[Sequence[int]]:
    # Fractions compare slowly. Two that differ, with denominators below 2**b, differ by more than 2**-2b,
    # so scaled by 2**2b their whole parts are in exactly the same order, ties included.
    ratios = {entrant: values[entrant].as_integer_ratio() for entrant in tied}
    shift = 2 * max(bottom for _, bottom in ratios.values()).bit_length()
    key = {entrant: (top << shift) // bottom for entrant, (top, bottom) in ratios.items()}.__getitem__
    return [list(group) for _, group in groupby(sorted(tied, key=key, reverse=not lowest_first), key)]
