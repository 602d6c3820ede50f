"""The draw for one heat: a snake by seed, bent only to part those who have just met.

The field is dealt in rows of one slot a table, strongest row first. Slots move only within their row,
which keeps the best seeds apart for as long as possible.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from scoring.seating.brackets.tree import Source

# How many neighbours a slot tries to change places with. More finds nothing better and bends the snake.
_REACH = 8


class Slot(NamedTuple):
    """Someone still in the bracket, not yet known by name."""

    source: Source
    seed: int  # who it will be if every result follows the seeding
    heat: int = 0  # the heat that they come from
    # For the lower bracket, sets of upper tables:
    fell_from: frozenset[str] = frozenset()  # those that may have sent them down
    just_left: frozenset[str] = frozenset()  # on arrival, their last table and those that fed it


def snake(playing: Sequence[Slot], count: int) -> list[list[Slot]]:
    """Deal `playing`, best first, to `count` tables, spreading each earlier table's players evenly.

    This is edge colouring of a bipartite graph: a slot joins its row to its group of tablemates, and its
    colour is its table. By Kőnig's theorem it always succeeds, given groups no larger than `count`.
    """
    seen: Counter[Hashable] = Counter()
    ends: list[tuple[Hashable, Hashable]] = []
    taken: defaultdict[Hashable, dict[int, int]] = defaultdict(dict)  # row or group -> table -> slot index
    for index, slot in enumerate(playing):
        origin = slot.source.node or slot.source
        row, column = divmod(index, count)
        group = (origin, seen[origin] // count)
        seen[origin] += 1
        ends.append((row, group))
        wanted = count - 1 - column if row % 2 else column
        table = next(each for each in _outwards(wanted, count) if each not in taken[row])
        if table in taken[group]:
            free = [each for each in islice(_outwards(wanted, count), _REACH) if each not in taken[group]]
            open_to_both = [each for each in free if each not in taken[row]]
            if open_to_both:
                table = open_to_both[0]
            else:
                _vacate(group, table, free[0], ends, taken)
        taken[row][table] = taken[group][table] = index
    rows = [taken[row] for row in range(-(-len(playing) // count))]
    tables = [[playing[row[table]] for row in rows if table in row] for table in range(count)]
    return sorted(tables, key=lambda table: table[0].seed)


def avoid_rematches(tables: list[list[Slot]], byes: list[Slot]) -> None:
    """Move arrivals in the lower bracket away from anyone whom they may just have sent down there."""
    for number, table in enumerate(tables):
        for row in reversed(range(len(table))):
            if not _clashes(table[row], table, row):
                continue
            nearby = islice(_outwards(number, len(tables)), 1, _REACH)
            options = [(tables[other], row) for other in nearby if row < len(tables[other])]
            # A bye changes hands only between equals: the same place in the same heat.
            options += [
                (byes, index)
                for index in reversed(range(len(byes))[-_REACH:])
                if (byes[index].heat, byes[index].source.rank) == (table[row].heat, table[row].source.rank)
            ]
            for other, index in options:
                mine, theirs, company = table[row], other[index], [] if other is byes else other
                before = _clashes(mine, table, row) + _clashes(theirs, company, index)
                if _clashes(theirs, table, row) + _clashes(mine, company, index) < before:
                    table[row], other[index] = theirs, mine


def _clashes(slot: Slot, table: Sequence[Slot], row: int) -> int:
    """The cost of seating `slot` in `row`. One certain rematch outweighs any number of possible ones."""
    cost = 0
    for index, other in enumerate(table):
        if index == row:
            continue
        if slot.source.node == other.source.node:
            cost += 100
        elif slot.just_left & other.fell_from or other.just_left & slot.fell_from:
            cost += 1
    return cost


def _outwards(start: int, count: int) -> Iterator[int]:
    yield start
    for distance in range(1, count):
        yield from (each for each in (start - distance, start + distance) if 0 <= each < count)


def _vacate(
    group: Hashable,
    table: int,
    spare: int,
    ends: Sequence[tuple[Hashable, Hashable]],
    taken: dict[Hashable, dict[int, int]],
) -> None:
    """Free `table` for `group` by exchanging it with `spare` along the chain of slots that this displaces."""
    chain = []
    end, old, new = group, table, spare
    while old in taken[end]:
        index = taken[end][old]
        chain.append((index, old, new))
        end = next(each for each in ends[index] if each != end)
        old, new = new, old
    for index, old, _ in chain:
        for end in ends[index]:
            del taken[end][old]
    for index, _, new in chain:
        for end in ends[index]:
            taken[end][new] = index
