"""Who earns rewards in a round, and how many end the match."""

from collections.abc import Sequence

from games.places import places_by

RoundResult = tuple[bool, int]
"""Whether the seat escaped the sudden loss, then its score. Greater is better."""


def target(players: int) -> int:
    return 3 if players == 2 else 4


def prizes(players: int) -> tuple[int, int]:
    """The rewards for first and second place in a round."""
    return (1, 0) if players == 2 else (2, 1)


def earned(results: Sequence[RoundResult]) -> tuple[int, ...]:
    """A shared first place covers the second, so nobody is second then; a shared second pays each."""
    first, second = prizes(len(results))
    return tuple([first if place == 1 else second if place == 2 else 0 for place in places_by(results)])
