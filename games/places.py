"""Competition ranking: equal seats share a place, and the places that they cover are skipped."""

from collections.abc import Sequence
from typing import Any

from games.reading import read_per_seat, read_whole
from games.refusal import Refusal
from roundkeeper.messages import Message, Seats


def places_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """Each seat's place, where a greater merit is better: (9, 5, 5, 2) gives (1, 2, 2, 4)."""
    best_first = sorted(merits, reverse=True)
    return tuple([best_first.index(merit) + 1 for merit in merits])


def leaders(places: Sequence[int]) -> list[int]:
    """The seats in first place."""
    return [seat for seat, place in enumerate(places, 1) if place == 1]


def read_places(raw: object, what: str, players: int) -> tuple[int, ...]:
    """A place for each seat, as `places_by` would give them."""
    places = tuple(
        read_whole(
            place, Message("{seat}'s place", seat=Seats(seat)), 1, players, code="bad_places", seat=seat
        )
        for seat, place in enumerate(read_per_seat(raw, what, players), 1)
    )
    ranking = places_by([-place for place in places])
    if places != ranking:
        message = Message(
            "Places start at 1, and skip only those that a shared place covers: write {right}, not {given}.",
            right=str(list(ranking)),
            given=str(list(places)),
        )
        raise Refusal("bad_places", message)
    return places
