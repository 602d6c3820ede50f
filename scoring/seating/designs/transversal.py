"""Transversal designs: each table takes one player from each of `size` groups, and the groups slide.

`shifts[heat, group]` says how far a group has slid. Nobody meets twice if, for any two groups, the
difference between their shifts is different in every heat: a difference matrix.
"""

from math import gcd

import numpy as np

from scoring.seating.arrays import Ints, any_lowest, stream
from scoring.seating.designs.finite_fields import addition_table, multiplication_table, prime_factors

EFFORT = 25_000_000  # array cells
STEP_OVERHEAD = 4_000


def by_algebra(tables: int, size: int, heats: int) -> Ints:
    """As many of the heats as multiplication gives: shift = heat × group, in a field or modulo `tables`."""
    # Two groups `gap` apart come together again after tables / gcd(gap, tables) heats.
    period = min(tables // gcd(gap, tables) for gap in range(1, size))
    primes = prime_factors(tables)
    if period < min(heats, tables) and size <= tables and len(set(primes)) == 1:
        shifts = multiplication_table(primes[0], len(primes))[:heats, :size]
        return _slide(addition_table(primes)[shifts])
    shifts = np.outer(np.arange(min(heats, period)), np.arange(size))
    return _slide((shifts[:, :, None] + np.arange(tables)) % tables)


def by_shifts(tables: int, size: int, heats: int) -> Ints | None:
    """A tabu search for the shifts, for numbers of tables such as 10, 12 and 14 that have no field."""
    if max(size, heats) > tables:
        return None
    random = stream("shifts")
    add = addition_table(prime_factors(tables))
    subtract = add[:, add.argmin(axis=1)]
    shifts = random.randint(tables, size=(heats, size))
    # Each rectangle in the matrix forbids one value at its corner: the one that makes its sides equal.
    heat, group, other_heat, other_group = np.nonzero(
        ~np.eye(heats, dtype=bool)[:, None, :, None] & ~np.eye(size, dtype=bool)[None, :, None, :]
    )
    corner, beside = heat * size + group, heat * size + other_group
    below, opposite = other_heat * size + group, other_heat * size + other_group
    flat, cells = shifts.reshape(-1), np.arange(shifts.size)
    barred_until = np.zeros((shifts.size, tables), dtype=int)
    for step in range(EFFORT // (STEP_OVERHEAD + len(corner))):
        forbidden = add.take(subtract.take(flat[below] * tables + flat[opposite]) * tables + flat[beside])
        clashes = np.bincount(corner * tables + forbidden, minlength=barred_until.size).reshape(-1, tables)
        now = clashes[cells, flat]
        if not now.any():
            return _slide(add[shifts])
        costs = clashes - now[:, None]
        costs[barred_until > step] = costs[now == 0] = costs[cells, flat] = len(corner)
        cell, value = divmod(any_lowest(costs, random), tables)
        barred_until[cell, flat[cell]] = step + 4 + random.randint(8)
        flat[cell] = value
    return None


def _slide(members: Ints) -> Ints:
    """From `members[heat, group, table]` to `design[heat, table, seat]`. Groups take the seats in turn."""
    _, size, tables = members.shape
    design = (members + tables * np.arange(size)[:, None]).transpose(0, 2, 1)
    return np.array([np.roll(heat, number, axis=1) for number, heat in enumerate(design)])
