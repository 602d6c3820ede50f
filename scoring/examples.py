"""A scale explained to people: a worked table, and its rules as sentences."""

from fractions import Fraction
from typing import NamedTuple

from roundkeeper.messages import Amount, Listed, Message, Plural
from scoring.earnings import seat_points
from scoring.points import Scale
from scoring.results import SeatResult

# Example scores, best first: small ones, and for a scale with a base, 300ths of that base.
SCORES = (13, 10, 9, 7, 6, 5, 3, 2)
AROUND_A_BASE = (452, 310, 278, 160, 150, 120, 90, 60)


class WorkedSeat(NamedTuple):
    place: int
    score: int
    for_place: Fraction
    for_score: Fraction
    points: Fraction


def worked_table(scale: Scale, size: int, *, lowest_wins: bool = False) -> list[WorkedSeat]:
    """What each seat would earn at one table with no shared place."""
    scores = [*SCORES, *[SCORES[-1]] * size][:size]
    if scale.per_score and scale.score_base >= 30 and size <= len(AROUND_A_BASE):
        scores = [round(scale.score_base * share / 300) for share in AROUND_A_BASE[:size]]
    table = [
        SeatResult(place, place, 0, score=score)
        for place, score in enumerate(sorted(scores, reverse=not lowest_wins), 1)
    ]
    (earned,) = seat_points([table], scale)
    return [
        WorkedSeat(seat.place, int(seat.score or 0), for_place, points - for_place, points)
        for seat, for_place, points in zip(table, scale.place_points(size), earned, strict=True)
    ]


def earning_in_words(scale: Scale, size: int) -> list[Message]:
    """What a seat at a full table of `size` earns."""
    places = Listed(map(_rounded, scale.place_points(size)))
    sentences = [
        Message("Places earn no points.")
        if scale.kind == "none"
        else Message("At a full table the places earn {points} points.", points=places)
    ]
    rate, base = Amount(scale.per_score), Amount(scale.score_base)
    if scale.per_score and scale.score_base:
        sentences.append(Message("A score earns (score − {base}) × {rate}.", base=base, rate=rate))
    elif scale.per_score:
        sentences.append(Message("A score earns score × {rate}.", rate=rate))
    if scale.per_mean:
        sentences.append(
            Message("A score earns {rate} × score ÷ the table's mean score.", rate=Amount(scale.per_mean))
        )
    return sentences


def counting_in_words(scale: Scale, size: int) -> list[Message]:
    """What a draw and a bye earn, and how results make a total."""
    sentences = []
    if scale.draw is not None:
        sentences.append(Message("A draw earns {points} each.", points=_rounded(scale.draw)))
    sentences.append(Message("A bye earns {points}.", points=_rounded(scale.bye_points(size))))
    if scale.best:
        sentences.append(
            Plural("Only the best result counts.", "Only the best {count} results count.", scale.best)
        )
    if scale.total == "mean":
        sentences.append(Message("The total is the mean of the results that count."))
    return sentences


def _rounded(points: Fraction) -> Amount:
    return Amount(round(points, 2))
