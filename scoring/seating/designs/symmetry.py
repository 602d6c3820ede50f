"""Search under a symmetry: seat a few base heats, and let a group turn them into all the others."""

from collections import deque
from collections.abc import Iterator
from math import comb

import numpy as np

from scoring.seating.arrays import Ints, stream
from scoring.seating.designs.cover import MOST_PLAYERS, Cover, Symmetry
from scoring.seating.designs.finite_fields import addition_table, prime_factors

MOST_TABLES = 400_000  # every possible table is listed, so only small fields can be searched
EFFORT = 130_000_000  # array cells


def by_symmetry(tables: int, size: int, heats: int) -> Ints | None:
    """Try the symmetries in turn, a little at a time, since many have no solution and are slow to say so."""
    if tables * size > MOST_PLAYERS or comb(tables * size, size) > MOST_TABLES:
        return None
    random = stream("symmetry")
    untried = (Cover(symmetry, size, random) for symmetry in _symmetries(tables, size, heats))
    tried: deque[Cover] = deque()
    effort = 0
    while effort < EFFORT and (cover := next(untried, None) or (tried.popleft() if tried else None)):
        design = cover.attempt()
        if design is not None:
            return design[:heats]
        effort += cover.effort
        if not cover.has_nodes_left:
            tried.append(cover)
    return None


def _symmetries(tables: int, size: int, heats: int) -> Iterator[Symmetry]:
    """The groups that would give enough heats, those with the smallest search first."""
    players = tables * size
    for bases in (1, 2, 3):
        for order in range((players - 1) // (size - 1) // bases, 2, -1):
            cycles, fixed = divmod(players, order)
            # Each fixed player needs a table without the others, and can meet only one of each cycle.
            if fixed and (fixed > tables or bases * (size - 1) > cycles):
                continue
            if heats <= bases * order < heats + order:
                primes = prime_factors(order)
                if len(set(primes)) < len(primes):  # otherwise this is the cyclic group again
                    yield Symmetry(_moves(players, primes), bases)
                yield Symmetry(_moves(players, [order]), bases)


def _moves(players: int, factors: list[int]) -> Ints:
    """The group moves the players round in cycles as long as itself, and leaves the last few fixed."""
    add = addition_table(factors)
    moves = np.tile(np.arange(players), (len(add), 1))
    for start in range(0, players - len(add) + 1, len(add)):
        moves[:, start : start + len(add)] = start + add
    return moves
