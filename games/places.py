"""Competition ranking: equal seats share a place, and the places that they cover are skipped."""

from collections.abc import Sequence
from typing import Any


def places_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """Each seat's place, where a greater merit is better: (9, 5, 5, 2) gives (1, 2, 2, 4)."""
    best_first = sorted(merits, reverse=True)
    return tuple([best_first.index(merit) + 1 for merit in merits])


def leaders(places: Sequence[int]) -> list[int]:
    """The seats in first place."""
    return [seat for seat, place in enumerate(places, 1) if place == 1]
