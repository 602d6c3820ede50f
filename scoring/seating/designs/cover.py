"""Base heats for one symmetry, found as an exact cover.

The group sorts pairs of players into orbits. Nobody meets twice if the base heats use no orbit twice.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scoring.seating.arrays import Ints, Stream

# A column for each table: a word of its players, words of its pairs' orbits, and last its index.
Options = NDArray[np.uint64]

MOST_PLAYERS = WORD = 64
NODES_AN_ATTEMPT = 300
NODE_OVERHEAD = 4_000  # array cells


class Symmetry(NamedTuple):
    moves: Ints  # where each element of the group sends each player, the identity first
    bases: int  # how many base heats


class Cover:
    """A depth-first search in random order. It gives up early, because starting again pays better."""

    def __init__(self, symmetry: Symmetry, size: int, random: Stream) -> None:
        self._moves, self._bases = symmetry
        self._size, self._random = size, random
        self._players = self._moves.shape[1]
        self._tables, self._options = _possible_tables(self._moves, size)
        self._nodes = self.effort = 0

    @property
    def has_nodes_left(self) -> bool:
        """After a failed attempt, this means that it saw every possibility."""
        return self._nodes < NODES_AN_ATTEMPT

    def attempt(self) -> Ints | None:
        """A whole design, if this attempt finds one. `effort` then says what it cost."""
        self._nodes = self.effort = 0
        chosen = self._extend(self._options, 0, [])
        if chosen is None:
            return None
        bases = self._tables[chosen].reshape(self._bases, -1, self._size)
        return self._moves[:, bases].reshape(-1, *bases.shape[1:])

    def _extend(self, options: Options, unseated: int, chosen: list[int]) -> list[int] | None:
        if len(chosen) * self._size == self._bases * self._players:
            return chosen
        if not unseated:  # begin a base heat: everybody is free again, but the orbits used are not
            unseated = (1 << self._players) - 1
            used = np.bitwise_or.reduce(self._options[:, chosen], axis=1)
            used[0] = 0
            options = _compatible(self._options, used)
        if int(np.bitwise_or.reduce(options[0])) != unseated:
            return None
        # Seat the last player first: the fixed players are last, and have the fewest tables to choose from.
        has_last = options[0] >= np.uint64(1 << (unseated.bit_length() - 1))
        choices, rest = options.compress(has_last, axis=1), options.compress(~has_last, axis=1)
        for index in self._random.permutation(choices.shape[1]):
            if not self.has_nodes_left:
                break
            self._nodes += 1
            self.effort += NODE_OVERHEAD + rest.size
            table = choices[:, index]
            left = unseated & ~int(table[0])
            if found := self._extend(_compatible(rest, table), left, [*chosen, int(table[-1])]):
                return found
        return None


def _compatible(options: Options, used: Options) -> Options:
    return options.compress(~(options[:-1] & used[:-1, None]).any(axis=0), axis=1)


def _possible_tables(moves: Ints, size: int) -> tuple[Ints, Options]:
    """Every table whose pairs all lie in different orbits."""
    players = moves.shape[1]
    first, second = moves[:, :, None], moves[:, None, :]
    images = np.minimum(first, second) * players + np.maximum(first, second)
    # A pair that some move leaves in place would meet again in that move's heat.
    usable = np.triu((images == images[0]).sum(axis=0) == 1, 1)
    orbits = np.zeros((players, players), dtype=int)
    orbits[usable] = np.unique(images.min(axis=0)[usable], return_inverse=True)[1]
    tables = np.arange(players)[:, None]
    for _ in range(size - 1):
        rows, joining = np.nonzero(usable[tables].all(axis=1))
        tables = np.column_stack([tables[rows], joining])
    bits = [*tables.T, *(WORD + orbits[a, b] for a, b in combinations(tables.T, 2))]
    words = np.zeros((orbits.max() // WORD + 2, len(tables)), dtype=np.uint64)
    for bit in bits:
        words[bit // WORD, np.arange(len(tables))] |= np.uint64(1) << (bit % WORD).astype(np.uint64)
    sound = np.bitwise_count(words).sum(axis=0) == len(bits)
    return tables[sound], np.vstack([words[:, sound], np.arange(sound.sum(), dtype=np.uint64)])
