"""Who has shared a table with whom."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from scoring.seating.request import PastHeat


def meetings(tables: Iterable[Sequence[int | None]]) -> Iterator[tuple[int, int]]:
    """Every pair of entrants at a table, low id first. House bots meet nobody."""
    for table in tables:
        yield from combinations(sorted(entrant for entrant in table if entrant is not None), 2)


def repeat_meetings(
    tables: Iterable[Sequence[int | None]], history: Iterable[PastHeat]
) -> set[tuple[int, int]]:
    """The pairs in `tables` who have met before."""
    pairs = set(meetings(tables))
    return {pair for heat in history for pair in meetings(heat.tables) if pair in pairs}
