"""What scoring needs to know about a finished match."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias


class SeatResult(NamedTuple):
    """One seat's outcome. A house bot has no entrant; `measure` is never negative, and more is better."""

    entrant: int | None
    place: int
    measure: int | Fraction
    forfeited: bool = False


Table: TypeAlias = Sequence[SeatResult]
