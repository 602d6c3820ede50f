"""The bag. A kind of chip is an index into `BAG`, because printings colour the kinds differently."""

from collections.abc import Sequence

BAG = (7, 6, 5, 4, 3)
KINDS = range(len(BAG))
CHIPS_DRAWN = 14
SEEN_AT_CHOICE = (5, 9, 12)
"""How many chips are on the table at each of the three choices."""
BOARDS = (5, 4, 3, 2)

Counts = tuple[int, ...]


def count_chips(chips: Sequence[int]) -> Counts:
    return tuple(map(chips.count, KINDS))
