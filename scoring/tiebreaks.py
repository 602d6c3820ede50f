"""The tiebreaks: what each is called, and how it is worked out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import TypeAlias

from roundkeeper.messages import Listed, Message
from scoring.errors import SetupError
from scoring.tally import Tally

Values: TypeAlias = Mapping[int, Fraction | int]
# The whole field, as groups of entrants whom nothing has separated yet.
Ties: TypeAlias = Sequence[Sequence[int]]
Lots: TypeAlias = Mapping[int, int]


@dataclass(frozen=True)
class Tiebreak:
    label: str
    explanation: str
    values: Callable[[Tally, Ties, Lots], Values]
    lowest_first: bool = False


def _wins(tally: Tally, ties: Ties, lots: Lots) -> Values:
    firsts = {entrant: tuple(tally.firsts[entrant]) for entrant in lots}
    wins = {each: _sum_over(1, [(1, sharing) for sharing in each]) for each in set(firsts.values())}
    return {entrant: wins[each] for entrant, each in firsts.items()}


def _opponents(tally: Tally, ties: Ties, lots: Lots) -> Values:
    played = {entrant: len(matches) for entrant, matches in tally.matches.items() if matches}
    common = lcm(*set(played.values()))
    averages = {entrant: tally.points[entrant] * (common // count) for entrant, count in played.items()}
    values = {}
    for entrant in lots:
        met = [averages[other] for places in tally.matches[entrant] for other in places if other != entrant]
        values[entrant] = Fraction(sum(met), tally.unit * common * (len(met) or 1))
    return values


def _share(tally: Tally, ties: Ties, lots: Lots) -> Values:
    return {entrant: _sum_over(len(tally.shares[entrant]) or 1, tally.shares[entrant]) for entrant in lots}


def _head_to_head(tally: Tally, ties: Ties, lots: Lots) -> Values:
    values = dict.fromkeys(lots, 0)
    for tied in (set(group) for group in ties if len(group) > 1):
        for entrant in tied:
            values[entrant] = sum(
                (places[entrant] < place) - (places[entrant] > place)
                for places in tally.matches[entrant]
                for other, place in places.items()
                if other in tied
            )
    return values


def _lot(tally: Tally, ties: Ties, lots: Lots) -> Values:
    return lots


def _sum_over(divisor: int, fractions: Iterable[tuple[int, int]]) -> Fraction:
    """The sum of (numerator, denominator) pairs over `divisor`, reduced only once."""
    top, bottom = 0, 1
    for numerator, denominator in fractions:
        top, bottom = top * denominator + numerator * bottom, bottom * denominator
    return Fraction(top, bottom * divisor)


TIEBREAKS: Mapping[str, Tiebreak] = {
    "wins": Tiebreak(
        Message("Wins"), Message("First places. One shared by two counts a half, by three a third."), _wins
    ),
    "opponents": Tiebreak(
        Message("Opponents"),
        Message("How well the opponents did: the average of their points per match played."),
        _opponents,
    ),
    "share": Tiebreak(
        Message("Share"), Message("The average share of the table's total score. An even share is 1."), _share
    ),
    "head_to_head": Tiebreak(
        Message("Head to head"),
        Message("Among those still tied, times placed above minus times placed below."),
        _head_to_head,
    ),
    "lot": Tiebreak(
        Message("Lot"),
        Message("A number drawn on entry. The lower number goes first."),
        _lot,
        lowest_first=True,
    ),
}
DEFAULT_TIEBREAKS: tuple[str, ...] = tuple(TIEBREAKS)


def read_tiebreaks(raw: object) -> tuple[str, ...]:
    """Check the organiser's order. None is the default order; an empty list lets ties stand."""
    if raw is None:
        return DEFAULT_TIEBREAKS
    choices = Listed(TIEBREAKS, "comma")
    if not isinstance(raw, list | tuple) or not all(isinstance(name, str) for name in raw):
        raise SetupError(Message("Tiebreaks must be a list of names from: {choices}.", choices=choices))
    for index, name in enumerate(raw):
        if name not in TIEBREAKS:
            raise SetupError(
                Message(
                    "There is no tiebreak called {name}. Choose from: {choices}.",
                    name=repr(name[:40]),
                    choices=choices,
                )
            )
        if name in raw[:index]:
            raise SetupError(Message("The tiebreak '{name}' is listed twice.", name=name))
    return tuple(raw)
