"""A bracket as a tree of tables, with nobody's name in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

Side: TypeAlias = Literal["upper", "lower", "final", "reset"]
# Node key -> its slots (indexes into its sources), best first. Slots rather than entrants, so that a
# correction upstream cannot leave anyone in two places.
Orders: TypeAlias = Mapping[str, Sequence[int]]


class Source(NamedTuple):
    """Who fills a slot: seed `seed`, or whoever came `rank`-th at `node`. Both count from 1."""

    seed: int | None = None
    node: str | None = None
    rank: int | None = None


class Node(NamedTuple):
    """One table. Its best `advance` stay on their side of the bracket."""

    key: str
    heat: int
    side: Side
    sources: tuple[Source, ...]
    advance: int


@dataclass(frozen=True)
class Bracket:
    """`nodes` run by heat, then by table."""

    nodes: tuple[Node, ...]
    heats: int

    def node(self, key: str) -> Node:
        return self._by_key[key]

    def in_heat(self, number: int) -> tuple[Node, ...]:
        return tuple(node for node in self.nodes if node.heat == number)

    @cached_property
    def _by_key(self) -> dict[str, Node]:
        return {node.key: node for node in self.nodes}
