"""Swiss tables drawn close in the standings, by a tabu search over a few neighbouring tables at a time."""

from collections.abc import Callable

import numpy as np

from scoring.seating.arrays import Ints, any_lowest
from scoring.seating.field import APART, Field, Table
from scoring.seating.layout import Heat

# From players to a matrix of what it costs, up to about 2 ** 20, to seat each pair together.
Distance = Callable[[Ints], Ints]

WINDOW_PLAYERS, WINDOW_TABLES = 48, 8  # a window has at least this many of each
SWEEPS = 2
PATIENCE = 40  # steps without progress in a window
PATIENCE_ALONE = 8  # the same for each player, where one window holds the whole field
# Each weight is more than everything below it can add up to.
LESSER, GREATER, KEEP_APART, BARRED = 1 << 28, 1 << 40, 1 << 52, 1 << 62


def draw_together(
    field: Field, heat: Heat, distance: Distance, *, turns_first: bool, groups: Ints | None = None
) -> Heat:
    """Keep pairs apart, then weigh short-table turns and repeats in the order asked, then distance.

    `groups` has a number for each player, and lets only those with the same number change places.
    """
    met = field.met()
    turn, repeat = (GREATER, LESSER) if turns_first else (LESSER, GREATER)
    tables = list(heat.tables)
    span = max(WINDOW_TABLES, WINDOW_PLAYERS // field.width)
    alone = len(tables) <= span * 3 // 2
    starts = [0] if alone else [*range(0, len(tables) - span // 2, span // 2)] * SWEEPS
    for start in starts:
        if start == 0:
            tables.sort(key=lambda table: sum(table) / len(table))
        window = slice(None) if alone else slice(start, start + span)
        players = np.concatenate(tables[window])
        apart, meetings = np.divmod(met[np.ix_(players, players)].astype(np.int64), APART)
        costs = KEEP_APART * apart + repeat * meetings + distance(players)
        np.fill_diagonal(costs, 0)
        patience = PATIENCE_ALONE * len(players) if alone else PATIENCE
        tables[window] = _search(field, tables[window], heat.pinned, groups, costs, turn, patience)
    return heat._replace(tables=sorted(tables, key=len, reverse=True))


def _search(
    field: Field,
    tables: list[Table],
    pinned: frozenset[int],
    groups: Ints | None,
    costs: Ints,
    turn: int,
    patience: int,
) -> list[Table]:
    players, sizes = np.concatenate(tables), np.array([len(table) for table in tables])
    table_of = np.repeat(np.arange(len(tables)), sizes)
    at_table = np.add.reduceat(costs, sizes.cumsum() - sizes, axis=1)
    at_table += turn * np.outer(field.turns[players] - field.turns.min(), sizes < field.width)
    resting_until = np.where(np.isin(players, list(pinned)), BARRED, 0)
    strangers = False if groups is None else groups[players, None] != groups[players]
    rows, best = np.arange(len(players)), table_of.copy()
    above_best = improved = step = 0
    while (step := step + 1) - improved <= patience:
        now = at_table[rows, table_of]
        if not above_best and not now.any():
            break
        moving = at_table.take(table_of, axis=1) - now[:, None] - costs
        changes = moving + moving.T
        resting = resting_until > step
        changes[(table_of[:, None] == table_of) | resting[:, None] | resting | strangers] = BARRED
        first, second = divmod(any_lowest(changes, field.random), len(players))
        if changes[first, second] == BARRED:
            continue
        above_best += int(changes[first, second])
        here, there = table_of[first], table_of[second]
        table_of[first], table_of[second] = there, here
        at_table[:, here] += costs[second] - costs[first]
        at_table[:, there] += costs[first] - costs[second]
        resting_until[[first, second]] = step + field.random.randint(2, 4 + len(players) // 8, size=2)
        if above_best < 0:
            best, above_best, improved = table_of.copy(), 0, step
    return [players[best == table].tolist() for table in range(len(tables))]
