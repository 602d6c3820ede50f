"""What seating is asked, and what it answers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction


@dataclass(frozen=True)
class PastHeat:
    """A heat already seated. Each table is in seat order, with None for a house bot.

    `points` are those that the entrants had going into it. A Swiss reads from them who was seated below
    their points.
    """

    tables: Sequence[Sequence[int | None]]
    byes: Sequence[int] = ()
    points: Mapping[int, Fraction] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class Request:
    """The field to seat. Only the order of the entrants matters, never the values of their ids."""

    entrants: Sequence[int]  # those present, best first
    size: int
    smallest: int  # the smallest table that the game allows
    fill: str  # one of sizes.FILLS
    history: Sequence[PastHeat]
    seed: str
    points: Mapping[int, Fraction] = field(default_factory=dict)
    pins: Mapping[int, int] = field(default_factory=dict)  # entrant -> table number
    apart: Collection[tuple[int, int]] = ()
    teams: Mapping[int, str] = field(default_factory=dict)  # entrant -> team, for those who have one
    # How often pairs have met on other nights. It comes after every other priority.
    met_before: Mapping[tuple[int, int], int] = field(default_factory=dict)


@dataclass(frozen=True)
class Seating:
    """One heat: seats in order by table number, with None for a house bot. A pin may leave gaps."""

    tables: dict[int, tuple[int | None, ...]]
    byes: tuple[int, ...]

    def as_past(self) -> PastHeat:
        return PastHeat(tuple(self.tables.values()), self.byes)
