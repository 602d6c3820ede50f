"""Which method to try for a design, cheapest first."""

from functools import lru_cache

import numpy as np

from scoring.seating.arrays import Ints
from scoring.seating.designs.circle import by_circle
from scoring.seating.designs.symmetry import by_symmetry
from scoring.seating.designs.transversal import by_algebra, by_shifts


@lru_cache(maxsize=16)
def find_design(tables: int, size: int, heats: int) -> Ints:
    """As many heats as can be found, up to `heats`, and always one.

    The searches take no seed, so whether a design is found never depends on a tournament's luck.
    """
    players = tables * size
    heats = min(heats, (players - 1) // (size - 1))
    if heats <= 1 or tables < size:
        return np.arange(players).reshape(1, tables, size)
    if size == 2:
        return by_circle(tables, heats)
    sliding = by_algebra(tables, size, heats)
    if len(sliding) == heats:
        return sliding
    within = _within_groups(tables, size, heats - len(sliding))
    if len(sliding) + len(within) < heats:
        if (searched := by_shifts(tables, size, heats - len(within))) is not None:
            sliding = searched
        elif (symmetric := by_symmetry(tables, size, heats)) is not None:
            return symmetric
    return np.concatenate([sliding, within])


def _within_groups(tables: int, size: int, heats: int) -> Ints:
    """The members of a transversal design's group never meet, so each can hold a rotation of its own."""
    if tables % size:
        return np.zeros((0, tables, size), dtype=int)
    inner = find_design(tables // size, size, heats)
    return np.concatenate([inner + group * tables for group in range(size)], axis=1)
