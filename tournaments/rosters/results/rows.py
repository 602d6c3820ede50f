"""What the reader of results gives back."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Outcome = Literal["played", "bye", "forfeit", "unplayed"]


@dataclass(frozen=True, slots=True)
class ResultRow:
    """One person in one heat. `number` is their row in the file; the seats of a table may share it.

    A bye has no table, and nor has a forfeit by someone who was never seated. Whoever played has a score, a
    place or both. "unplayed" is a seat at a table that has no result yet.

    Where the sheet numbers no heat, they count from 1, and `heat_given` says if it has names like "Final".
    """

    number: int
    heat: int
    table: int | None
    name: str
    score: Fraction | None = None
    place: int | None = None
    seat: int | None = None
    outcome: Outcome = "played"
    team: str = ""
    game: str = ""
    heat_given: Literal["number", "name", "nothing"] = "number"


@dataclass(frozen=True, slots=True)
class Results:
    """`rows` are in the file's order. `notes` has every guess that was made."""

    rows: tuple[ResultRow, ...]
    notes: tuple[str, ...] = ()
