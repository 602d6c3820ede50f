"""Every way in which the bag can be drawn, with its exact probability.

Only the counts and the last chip decide a card, so a whole draw comes down to one of some 2,700 *finals*.
"""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from games.bag_of_chips.bag import BAG, CHIPS_DRAWN, KINDS, Counts

Floats = NDArray[np.floating]
Indexes = NDArray[np.integer]


@cache
def states(drawn: int) -> dict[Counts, int]:
    """The possible counts after so many chips, numbered."""
    possible = (counts for counts in product(*(range(held + 1) for held in BAG)) if sum(counts) == drawn)
    return {counts: index for index, counts in enumerate(possible)}


@cache
def finals() -> dict[tuple[Counts, int], int]:
    """The possible counts of all fourteen chips, each with a last chip, numbered."""
    possible = ((counts, last) for counts in states(CHIPS_DRAWN) for last in KINDS if counts[last])
    return {final: index for index, final in enumerate(possible)}


@cache
def next_chip(drawn: int) -> tuple[Indexes, Floats]:
    """For each state and kind of chip: where it leads (a final, for the last chip), and how likely it is."""
    leads = np.zeros((len(states(drawn)), len(BAG)), np.intp)
    for counts, index in states(drawn).items():
        for kind in KINDS:
            if counts[kind] < BAG[kind]:
                after = (*counts[:kind], counts[kind] + 1, *counts[kind + 1 :])
                is_last = drawn + 1 == CHIPS_DRAWN
                leads[index, kind] = finals()[after, kind] if is_last else states(drawn + 1)[after]
    return leads, (np.array(BAG) - np.array(list(states(drawn)))) / (sum(BAG) - drawn)


def expectation(values: Floats, known: int, drawn: int) -> Floats:
    """From a row for each state (or final) at `known` chips, the expected row for each at `drawn`."""
    for step in reversed(range(drawn, known)):
        leads, chances = next_chip(step)
        values = np.matmul(chances.astype(values.dtype)[:, None, :], values.take(leads, axis=0))[:, 0]
    return values


@cache
def ahead(drawn: int, until: int, state: int) -> tuple[Indexes, Floats]:
    """The states (or finals) at `until` chips that can follow a state, in order, and their chances."""
    reached: Indexes = np.array([state])
    likelihoods: NDArray[np.number] = np.ones(1)
    for step in range(drawn, until):
        leads, chances = next_chip(step)
        spread = np.bincount(leads[reached].ravel(), (chances[reached] * likelihoods[:, None]).ravel())
        reached = np.flatnonzero(spread)
        likelihoods = spread[reached]
    return reached, likelihoods.astype(np.float32)
