"""The arithmetic of a bracket: how many tables each heat needs, and who sits it out."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple


class Cut(NamedTuple):
    """One heat on one side: `seats` entrants play at `tables`, and `through` of those go on."""

    tables: int
    seats: int
    through: int


@dataclass(frozen=True)
class Shape:
    """A bracket's tables: from `smallest` to `size` seats, of which the best `advance` go on."""

    size: int
    smallest: int
    advance: int

    def even_field(self, target: int, at_least: int) -> int:
        """The smallest field of `at_least` or more that full tables bring down to exactly `target`."""
        while target < at_least:
            target = self._field_before(target)
        return target

    def cuts(self, field: int, *, fewest: int, most: int) -> tuple[Cut, ...]:
        """The heats that leave between `fewest` and `most` of `field`, which must be able to fill a table.

        The fewest heats win, then the fewest exceptions to `advance`, then byes as early as possible.
        """

        @cache
        def best(left: int) -> tuple[Cut, ...]:
            if left <= most:
                return ()
            routes = [
                (cut, *best(after))
                for after in self._next_fields(left, most)
                if fewest <= after < left and (after <= most or after >= self.smallest)
                if (cut := self._cut(left - after)).seats <= left
            ]
            return min(routes, key=lambda route: (len(route), sum(map(self._extra_through, route))))

        return best(field)

    def cuts_without_byes(self, field: int) -> tuple[Cut, ...] | None:
        """The heats down to one table, if the field happens to divide into full tables all the way."""
        cuts = []
        while field > self.size and field % self.size == 0:
            tables = field // self.size
            cuts.append(Cut(tables, field, tables * self.advance))
            field = tables * self.advance
        return tuple(cuts) if self.smallest <= field <= self.size else None

    def _field_before(self, field: int) -> int:
        tables, byes = divmod(field, self.advance)
        return tables * self.size + byes

    def _next_fields(self, field: int, target: int) -> list[int]:
        """Fields worth aiming at, best first.

        The even field below this one comes first. The game's smallest table can put it out of reach, so
        its near neighbours follow, and then the deepest cuts that one heat can make.
        """
        even = target
        while self._field_before(even) < field:
            even = self._field_before(even)
        full_tables = field // self.size
        return [
            *range(even, even - self.size, -1),
            (full_tables + 1) * self.advance,
            max(field - full_tables * (self.size - self.advance), self.smallest),
        ]

    def _cut(self, out: int) -> Cut:
        tables = -(-out // (self.size - self.advance))
        # A table too small for the game takes in entrants who had byes, and lets as many more through.
        seats = max(out + tables * self.advance, tables * self.smallest)
        return Cut(tables, seats, seats - out)

    def _extra_through(self, cut: Cut) -> int:
        return cut.through - cut.tables * self.advance
