"""The order of seats at a table, evened out so that everybody has each seat as often as the others."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from scoring.seating.arrays import Ints
from scoring.seating.field import Field, Table

SEAT_HAD = 1 << 16  # outweighs any difference in how early someone has sat


def order_seats(field: Field, table: Table) -> Table:
    """The best order for one heat: seats had least, and then early seats for those who have sat late."""
    chairs: Table = field.random.permutation(field.chairs(table)).tolist()
    had, seats = field.seats_had[chairs], np.arange(field.request.size)
    lateness = had @ (2 * seats - seats[-1])
    costs = (SEAT_HAD * had + np.outer(lateness, seats)).tolist()
    # The cheapest way to put each set of players in the first seats, one more seat at a time.
    best: dict[int, tuple[int, Table]] = {0: (0, [])}
    for seat in range(len(chairs)):
        longer: dict[int, tuple[int, Table]] = {}
        for used, (cost, order) in best.items():
            for index, player in enumerate(chairs):
                more, total = used | 1 << index, cost + costs[index][seat]
                if more != used and (more not in longer or total < longer[more][0]):
                    longer[more] = (total, [*order, player])
        best = longer
    return best.popitem()[1][1]


def balance_seats(field: Field, heats: Sequence[Sequence[Table]]) -> list[list[Table]]:
    """Order the seats of several heats together.

    With full tables and no history, everybody has each seat once in every `size` heats. This is an
    equitable edge colouring of the graph of players and tables.
    """
    seated = [[field.chairs(table) for table in tables] for tables in heats]
    had, size = field.seats_had.copy(), field.request.size
    for start in range(0, len(seated), size):
        block = [table for tables in seated[start : start + size] for table in tables]
        # House bots are balanced like one more player, or they would push the entrants out of balance.
        for seat in range(size):
            np.add.at(had[:, seat], [table[seat] for table in block if seat < len(table)], 1)
        even_out(block, had)
    even_out([table for tables in seated for table in tables], had)
    return seated


def even_out(tables: list[Table], had: Ints) -> None:
    """Reorder the tables in place. `had` counts everyone's seats, with these among them."""
    changed = True
    while changed:
        changes = [_trade(tables, had, *seats) for seats in combinations(range(had.shape[1]), 2)]
        changed = any(changes)


def _trade(tables: list[Table], had: Ints, early: int, late: int) -> bool:
    """Exchange two seats along chains of tables, from someone who has had too much of `early` to someone
    who has had too much of `late`. Those in between give one up and take one back."""
    surpluses = had[:, early] - had[:, late]
    if np.ptp(surpluses) <= 2:
        return False
    surplus = surpluses.tolist()
    sits_early: dict[int, list[Table]] = defaultdict(list)
    for table in tables:
        if late < len(table):
            sits_early[table[early]].append(table)
    stuck: set[int] = set()
    changed = False
    for level in range(max(surplus), min(surplus) + 2, -1):
        for first in [player for player, more in enumerate(surplus) if more == level]:
            chain = _chain(first, sits_early, late, surplus, stuck)
            if not chain:
                continue
            for player, change in ((first, -1), (chain[0][late], 1)):
                had[player, early] += change
                had[player, late] -= change
                surplus[player] += 2 * change
            for table in chain:
                sits_early[table[early]] = [other for other in sits_early[table[early]] if other is not table]
                sits_early[table[late]].append(table)
                table[early], table[late] = table[late], table[early]
            changed = True
    return changed


def _chain(
    first: int, sits_early: dict[int, list[Table]], late: int, surplus: list[int], stuck: set[int]
) -> list[Table]:
    """The shortest chain worth trading along, from its far end. Failing that, all who were seen are stuck."""
    reached_by: dict[int, tuple[int, Table]] = {first: (first, [])}
    queue = [first]
    for player in queue:
        for table in sits_early[player]:
            other = table[late]
            if other in reached_by or other in stuck:
                continue
            reached_by[other] = (player, table)
            queue.append(other)
            if surplus[other] < surplus[first] - 2:
                chain = []
                while other != first:
                    other, link = reached_by[other]
                    chain.append(link)
                return chain
    stuck.update(queue)
    return []
