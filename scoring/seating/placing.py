"""A first seating for the searches to mend: legal, with pins honoured and byes given fairly."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from scoring.seating.arrays import Ints
from scoring.seating.field import Field, Table, add_meetings
from scoring.seating.layout import Heat

Sketch = Sequence[Table]  # tables to keep as far as they fit; it may be empty, or leave players out

TURN_COST = 1 << 16  # more than any table's meetings, so that short tables go to those who are due one
SEATED = 1 << 30


class Placer:
    """Places one heat after another, each in the light of those before."""

    def __init__(self, field: Field) -> None:
        self._field = field
        self._met = field.met()
        self._turns = field.turns.copy()

    def place(self, sketch: Sketch, order: Ints, byes: Table | None = None) -> Heat:
        """Keep what fits of the sketch and seat the rest in `order`. Turns go to the last who are due one."""
        field = self._field
        if byes is None:
            byes = self.most_due(order, sketch)[: field.byes] if field.byes else []
        tables = sorted(_without(sketch, byes), key=len, reverse=True) + [[] for _ in field.sizes]
        tables = [table[:size] for table, size in zip(tables, field.sizes, strict=False)]
        pinned = self._pin(tables, byes, order) if field.pins else frozenset()
        placed = np.zeros(field.count, dtype=bool)
        placed[[player for table in (*tables, byes) for player in table]] = True
        self._fill(tables, order[~placed[order]])
        heat = Heat(tables, byes, pinned)
        self.record(heat)
        return heat

    def record(self, heat: Heat) -> None:
        """Take a heat into account for those placed after it."""
        width = self._field.width
        add_meetings(self._met, self._field.grid(heat.tables, width))
        self._turns[
            heat.byes + [player for table in heat.tables if len(table) < width for player in table]
        ] += 1

    def most_due(self, order: Ints, sketch: Sketch = ()) -> Table:
        """Everyone, by fewest turns, then smallest table in the sketch, then unpinned, then last in order."""
        company = np.zeros(self._field.count, dtype=int)
        for table in sketch:
            company[table] = len(table)
        order = order[::-1]
        pinned = np.isin(order, list(self._field.pins))
        return list(order[np.lexsort((pinned, company[order], self._turns[order]))].tolist())

    def _pin(self, tables: list[Table], byes: Table, order: Ints) -> frozenset[int]:
        """Give each pinned number a table of its own, for as long as tables and seats last."""
        field = self._field
        groups = defaultdict(list)
        for player, number in field.pins.items():
            if player not in byes:
                groups[number].append(player)
        short_seats = sum(size for size in field.sizes if size < field.width)
        due = set(self.most_due(order)[:short_seats])
        sketched = {player: index for index, table in enumerate(tables) for player in table}
        sizes = np.array(field.sizes)
        claims: dict[int, Table] = {}
        for group in sorted(groups.values(), key=len, reverse=True)[: len(tables)]:
            # A table must be unclaimed; then large enough; then the sketch's; then short if that is due.
            objections = 4 * np.maximum(0, len(group) - sizes) + ((sizes < field.width) != (group[0] in due))
            objections += 2 * (np.arange(len(tables)) != sketched.get(group[0], -1))
            objections[list(claims)] = SEATED
            index = int(objections.argmin())
            claims[index] = group[: sizes[index]]
        pinned = frozenset(player for group in claims.values() for player in group)
        for index, others in enumerate(_without(tables, pinned)):
            tables[index] = (claims.get(index, []) + others)[: sizes[index]]
        return pinned

    def _fill(self, tables: list[Table], waiting: Ints) -> None:
        """Give each empty seat to the first in line who has met that table least. Short tables pick first."""
        seated = np.zeros(len(waiting), dtype=np.int32)
        for table, size in sorted(zip(tables, self._field.sizes, strict=True), key=lambda pair: pair[1]):
            if len(table) == size:
                continue
            short = size < self._field.width
            costs = seated + TURN_COST * self._turns[waiting] if short else seated.copy()
            for player in table:
                costs += self._met[player].take(waiting)
            while len(table) < size:
                index = len(waiting) - 1 - int(costs[::-1].argmin()) if short else int(costs.argmin())
                table.append(int(waiting[index]))
                costs[index] = seated[index] = SEATED
                if len(table) < size:
                    costs += self._met[table[-1]].take(waiting)


def _without(tables: Sketch, players: Iterable[int]) -> list[Table]:
    gone = set(players)
    return [[player for player in table if player not in gone] for table in tables]
