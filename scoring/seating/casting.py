"""Who plays which part in a design. Parts left vacant make the short tables and the byes."""

from collections import deque
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from scoring.seating.arrays import Ints, any_lowest
from scoring.seating.field import Field
from scoring.seating.placing import Sketch

MOST_STEPS, EFFORT = 400, 1_000_000  # for the choice of vacant parts; effort is in array cells
CLASH = 1 << 40


def cast(field: Field, design: Ints) -> list[Sketch]:
    """The design's heats with players in its parts, by lot. Players beyond its parts are left out."""
    parts = _Parts(field, design)
    free = np.ones(parts.count, dtype=bool)
    free[parts.vacancies()] = False
    actors = np.full(parts.count, field.nobody)
    for player, part in parts.for_rivals(free).items():
        actors[part], free[part] = player, False
    others = np.setdiff1d(np.arange(field.count), actors)
    actors[free] = field.random.permutation(others)[: free.sum()]
    return [
        [[player for player in table if player != field.nobody] for table in heat.tolist()]
        for heat in actors[design]
    ]


class _Parts:
    def __init__(self, field: Field, design: Ints) -> None:
        self._field, self._design = field, design
        self.count = design[0].size
        self._table_of = design.reshape(len(design), -1).argsort(axis=1) // design.shape[2]

    def vacancies(self) -> list[int]:
        """Parts that never meet, so that no table is two short, and whose tables go round the rest."""
        wanted = self.count - self._field.count
        if wanted <= 1:
            return [0] if wanted == 1 else []
        # The first parts of a transversal design are one group: perhaps unfair, but sure not to meet.
        best = vacant = list(range(wanted))
        least = self._unevenness(best)
        recent: deque[int] = deque(maxlen=min(wanted, self.count - wanted - 1))
        for _ in range(min(MOST_STEPS, EFFORT // self._design.size)):
            vacant = vacant.copy()
            recent.append(vacant.pop(self._most_crowded(vacant)))
            vacant.append(self._least_overlap(vacant, barred=[*vacant, *recent]))
            if (unevenness := self._unevenness(vacant)) < least:
                best, least = vacant, unevenness
        return best

    def for_rivals(self, free: NDArray[np.bool_]) -> dict[int, int]:
        """Parts that meet seldom or never, for players kept apart or pinned to different tables."""
        field = self._field
        pins = list(field.pins.items())[: self._design.shape[1]]
        pinned = [(a, b) for (a, here), (b, there) in combinations(pins, 2) if here != there]
        rivals: dict[int, list[int]] = {}
        for first, second in [*pinned, *field.apart.tolist()]:
            rivals.setdefault(first, []).append(second)
            rivals.setdefault(second, []).append(first)
        parts: dict[int, int] = {}
        taken = CLASH * ~free
        for player in sorted(rivals, key=lambda player: -len(rivals[player]))[: free.sum()]:
            tables = [self._tables_of(parts[rival]) for rival in rivals[player] if rival in parts]
            meetings = np.bincount(np.array(tables, dtype=int).ravel(), minlength=self.count)
            parts[player] = any_lowest(taken + meetings, field.random)
            taken[parts[player]] = CLASH
        return parts

    def _tables_of(self, part: int) -> Ints:
        tables: Ints = self._design[np.arange(len(self._design)), self._table_of[:, part]]
        return tables

    def _short(self, vacant: list[int]) -> Ints:
        """How many of the vacant parts are at each part's table, in each heat."""
        short: Ints = (self._table_of[:, vacant, None] == self._table_of[:, None, :]).sum(axis=1)
        return short

    def _most_crowded(self, vacant: list[int]) -> int:
        """The index of the vacant part that meets the others most, leaving aside the newest."""
        return any_lowest(-self._short(vacant)[:, vacant[:-1]].sum(axis=0), self._field.random)

    def _least_overlap(self, vacant: list[int], barred: list[int]) -> int:
        """The part that meets the vacant ones least, and then whose tables have been short least."""
        short = self._short(vacant)
        heats = np.arange(len(short))[:, None]
        ahead = short.cumsum(axis=0)[::-1].cumsum(axis=0)[::-1]
        overlap = ahead[heats[:, :, None], self._design].sum(axis=2)[heats, self._table_of].sum(axis=0)
        costs = overlap + CLASH * short.sum(axis=0)
        costs[barred] = costs.max() + 1
        return any_lowest(costs, self._field.random)

    def _unevenness(self, vacant: list[int]) -> tuple[int, int]:
        short = self._short(vacant)
        return int((short > 1).sum()), int((short.cumsum(axis=0) ** 2).sum())
