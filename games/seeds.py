"""Chance that anyone can reproduce from a random seed, on any machine and any version of Python."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_SPARE = 1 << 64


def derive(seed: str, *labels: object) -> str:
    """A new seed for one purpose. It reveals nothing of `seed`, nor of seeds with other labels."""
    # Lengths keep ("ab", "c") apart from ("a", "bc").
    text = "".join([f"{len(part)}:{part}," for part in map(str, (seed, *labels))])
    return hashlib.sha256(text.encode()).hexdigest()


def commitment(seed: str) -> str:
    """The hash to publish before play, so that the seed cannot be changed afterwards."""
    return hashlib.sha256(seed.encode()).hexdigest()


class Stream:
    """Random numbers for one purpose. `random.Random` may shuffle otherwise in another Python."""

    def __init__(self, seed: str, *labels: object) -> None:
        self._seed, self._labels = seed, labels
        self._blocks = 0
        self._pool = 0
        self._span = 1

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1. The pool keeps 64 bits to spare, so the bias is negligible."""
        while self._span < limit * _SPARE:
            self._pool = self._pool << 256 | int(derive(self._seed, *self._labels, self._blocks), 16)
            self._span <<= 256
            self._blocks += 1
        self._pool, number = divmod(self._pool, limit)
        self._span //= limit
        return number

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def draw(self, items: Sequence[T], number: int) -> list[T]:
        """So many items without replacement. Drawing more never changes the earlier ones."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(number)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.draw(items, len(items))
