"""What scoring needs to know about a finished match."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias


class SeatResult(NamedTuple):
    """One seat's outcome. A house bot has no entrant; `measure` is never negative, and more is better.

    `score` is the one that players know, such as victory points. A result that has only places has none.
    """

    entrant: int | None
    place: int
    measure: int | Fraction
    forfeited: bool = False
    score: int | Fraction | None = None


Table: TypeAlias = Sequence[SeatResult]
