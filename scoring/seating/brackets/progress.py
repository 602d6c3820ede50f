"""Results flowing through a bracket: who sits where, and who finishes where."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from sys import maxsize
from typing import NamedTuple

from scoring.seating.brackets.tree import Bracket, Node, Orders, Source

_ABSENT = maxsize


class _Finish(NamedTuple):
    """Sorts best first. The field names are what `bracket_ranks` reports."""

    progress: int
    place: int
    seed: int


def lineups(bracket: Bracket, seeds: Sequence[int], orders: Orders) -> dict[str, tuple[int | None, ...]]:
    """The entrant in each slot of each node: None if undecided, and no slots for a needless reset."""
    filled: dict[str, tuple[int | None, ...]] = {}

    def occupant(source: Source) -> int | None:
        if source.seed is not None:
            return seeds[source.seed - 1]
        if source.node is None or source.rank is None or source.node not in orders:
            return None
        return filled[source.node][orders[source.node][source.rank - 1]]

    for node in bracket.nodes:
        filled[node.key] = tuple(map(occupant, node.sources)) if _is_needed(node, orders) else ()
    return filled


def finishing_order(lineup: Sequence[int], places: Mapping[int, int], seeds: Mapping[int, int]) -> list[int]:
    """A table's slots, best first. A shared place goes to the higher seed; whoever did not play is last."""
    keys = [(places.get(entrant, _ABSENT), seeds[entrant]) for entrant in lineup]
    return sorted(range(len(lineup)), key=keys.__getitem__)


def is_over(bracket: Bracket, seeds: Sequence[int], orders: Orders) -> bool:
    return all(node.key in orders for node in bracket.nodes if _is_needed(node, orders))


def bracket_ranks(
    bracket: Bracket, seeds: Sequence[int], orders: Orders, places: Mapping[str, Mapping[int, int]]
) -> list[tuple[int, str | None]]:
    """Every entrant, best first, with what separates them from the next: progress, place or seed.

    Those still in come first, the unbeaten ahead of those who have been sent down.
    """
    seed_of = {entrant: seed for seed, entrant in enumerate(seeds, 1)}
    unbeaten, sent_down = -bracket.heats - 2, -bracket.heats - 1
    finishes = {entrant: _Finish(unbeaten, 0, seed) for entrant, seed in seed_of.items()}
    filled = lineups(bracket, seeds, orders)
    onward = {source for node in bracket.nodes if filled[node.key] for source in node.sources}
    for node in bracket.nodes:
        if node.key not in orders or not filled[node.key]:
            continue
        order = [filled[node.key][slot] for slot in orders[node.key]]
        taken = _places_taken(order, places.get(node.key, {}), seed_of)
        for rank, (entrant, place) in enumerate(zip(order, taken, strict=True), 1):
            if entrant is None:
                continue
            if Source(node=node.key, rank=rank) not in onward:
                finishes[entrant] = _Finish(-node.heat, place, seed_of[entrant])
            elif rank > node.advance:
                finishes[entrant] = _Finish(sent_down, 0, seed_of[entrant])

    ranked = sorted(seeds, key=finishes.__getitem__)
    return [
        (entrant, None if below is None else _first_difference(finishes[entrant], finishes[below]))
        for entrant, below in zip_longest(ranked, ranked[1:])
    ]


def _is_needed(node: Node, orders: Orders) -> bool:
    """Only the reset can be needless: when the unbeaten finalist, who holds slot 0, has won."""
    return node.side != "reset" or "final" not in orders or orders["final"][0] != 0


def _places_taken(
    order: Sequence[int | None], places: Mapping[int, int], seed_of: Mapping[int, int]
) -> Sequence[int]:
    """The place of each entrant in `order`.

    After a correction upstream a slot can hold someone who never sat at the table. The recorded places
    then contradict the order, and the order wins, because it is what the bracket followed.
    """
    keys = [(places.get(entrant, _ABSENT), seed_of[entrant]) for entrant in order if entrant is not None]
    if len(keys) == len(order) and keys == sorted(keys):
        return [place for place, _ in keys]
    return range(1, len(order) + 1)


def _first_difference(above: _Finish, below: _Finish) -> str:
    return next(name for name, a, b in zip(_Finish._fields, above, below, strict=True) if a != b)
