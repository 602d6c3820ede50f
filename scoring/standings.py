"""Standings: the field in order of points, then of each tiebreak in turn."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from scoring.points import Scale
from scoring.results import Table
from scoring.tally import tally_results
from scoring.tiebreaks import Tiebreak, Ties, Value, Values, tiebreaks_for


class Row(NamedTuple):
    """`played` counts matches at a table. `decided_by` names what separates this row from the next."""

    rank: int
    entrant: int
    points: Fraction
    played: int
    tiebreaks: dict[str, Value]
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
    lowest_wins: bool = False,
) -> list[Row]:
    """Rank the entrants in `lots`, whose order is kept within a shared rank.

    `byes` and `forfeits` count those away from any table. Someone at a table but not in `lots` gets no row,
    and still counts as an opponent. `lowest_wins` says that in this game a lower score is a better one.
    """
    tally = tally_results(
        lots,
        tables,
        byes=byes,
        forfeits=forfeits,
        adjustments=adjustments,
        scale=scale,
        table_size=table_size,
    )
    rules = tiebreaks_for(None, lowest_wins=lowest_wins)
    return order_rows(
        points={entrant: tally.totals[entrant] for entrant in lots},
        played={entrant: len(earned) for entrant, earned in tally.earned.items()},
        tiebreaks={name: rules[name] for name in tiebreaks},
        figures=lambda name, ties: rules[name].values(tally, ties, lots),
    )


def order_rows(
    *,
    points: Mapping[int, Fraction],
    played: Mapping[int, int],
    tiebreaks: Mapping[str, Tiebreak],
    figures: Callable[[str, Ties], Values],
) -> list[Row]:
    """Rank everyone in `points`. `figures` gives a tiebreak's values, told who is still tied before it."""
    ties, parted = _split([list(points)], points, lowest_first=False)
    decided_by = dict.fromkeys(parted, "points")
    values: dict[str, Values] = {}
    for name, tiebreak in tiebreaks.items():
        values[name] = figures(name, ties)
        ties, parted = _split(ties, values[name], lowest_first=tiebreak.lowest_first)
        decided_by.update(dict.fromkeys(parted, name))

    rows: list[Row] = []
    for tied in ties:
        shared_rank = len(rows) + 1
        for entrant in tied:
            shown = {name: column[entrant] for name, column in values.items()}
            matches = played.get(entrant, 0)
            rows.append(Row(shared_rank, entrant, points[entrant], matches, shown, decided_by.get(len(rows))))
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
    """The tied entrants in groups of equal value, best first. Those who have no value come last."""
    keys: dict[int, int | tuple[int, ...]] = {}
    ratios, without = {}, []
    for entrant in tied:
        if (value := values[entrant]) is None:
            without.append(entrant)
        elif isinstance(value, tuple):
            keys[entrant] = value
        else:
            ratios[entrant] = value.as_integer_ratio()
    # Fractions compare slowly. Two that differ, with denominators below 2**b, differ by more than 2**-2b,
    # so scaled by 2**2b their whole parts are in exactly the same order, ties included.
    shift = 2 * max((bottom for _, bottom in ratios.values()), default=0).bit_length()
    keys.update({entrant: (top << shift) // bottom for entrant, (top, bottom) in ratios.items()})
    ordered = sorted(keys, key=keys.__getitem__, reverse=not lowest_first)
    groups: list[Sequence[int]] = [list(group) for _, group in groupby(ordered, keys.__getitem__)]
    return [*groups, without] if without else groups
