"""What a night is worth to a season, and which nights count."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from roundkeeper.messages import Message
from scoring.errors import SetupError
from scoring.points import read_points

EARNED = "earned"
MOST_RANKS = 500
MOST_NIGHTS = 400
NOTHING = Fraction()


@dataclass(frozen=True)
class Rules:
    """`by_rank` is None where a night is worth the points earned there. A `best` of None counts them all."""

    by_rank: tuple[Fraction, ...] | None = None
    best: int | None = None
    attendance: Fraction = NOTHING
    minimum: int = 0

    def worth(self, rank: int, earned: Fraction = NOTHING) -> Fraction:
        if self.by_rank is None:
            return earned
        return self.by_rank[rank - 1] if rank <= len(self.by_rank) else NOTHING


def read_by_rank(raw: object) -> tuple[Fraction, ...] | None:
    """From a list of numbers, first place first, or the word "earned"."""
    if raw == EARNED:
        return None
    if not isinstance(raw, list | tuple) or not 1 <= len(raw) <= MOST_RANKS:
        raise SetupError(
            Message(
                "The points must be {earned}, or a list of 1 to {most} numbers with the winner's first.",
                earned=f'"{EARNED}"',
                most=MOST_RANKS,
            )
        )
    points = tuple(
        read_points(each, Message("The points for rank {rank}", rank=rank))
        for rank, each in enumerate(raw, 1)
    )
    for rank, (better, worse) in enumerate(pairwise(points), 1):
        if worse > better:
            raise SetupError(
                Message("Rank {worse} cannot earn more than rank {better}.", worse=rank + 1, better=rank)
            )
    if points[-1] < 0:
        raise SetupError(Message("No rank can earn less than 0, which is what those past the list earn."))
    return points


def read_attendance(raw: object) -> Fraction:
    points = read_points(raw, Message("The points for attending"))
    if points < 0:
        raise SetupError(Message("The points for attending cannot be less than 0."))
    return points
