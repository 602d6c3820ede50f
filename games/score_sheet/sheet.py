"""Totals over a fixed number of rounds, added exactly so that 0.1 + 0.2 ties with 0.3."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from games.game import Played, Position
from games.jsontypes import Json
from games.places import places_by
from games.reading import number_spelling, read_object, read_per_seat
from games.refusal import Refusal
from games.wording import quote
from roundkeeper.messages import Amount, Message, Seats

LARGEST_SCORE = 10**9
DECIMALS = 3

_DECIMAL = re.compile(r"[+-]?([0-9]{1,18}(\.[0-9]{0,18})?|\.[0-9]{1,18})")


@dataclass(frozen=True)
class Sheet(Position):
    rounds: int
    lowest_wins: bool
    totals: tuple[Fraction, ...]
    played: int = 0

    @property
    def finished(self) -> bool:
        return self.played == self.rounds

    def play(self, raw: object) -> Played:
        given = read_per_seat(
            read_object(raw, Message("A round"), ("scores",)).get("scores"),
            Message("The scores"),
            len(self.totals),
        )
        scores = [_read_score(score, seat) for seat, score in enumerate(given, 1)]
        totals = tuple(total + score for total, score in zip(self.totals, scores, strict=True))
        round = {"scores": [_number(score) for score in scores]}
        after = replace(self, totals=totals, played=self.played + 1)
        # The engine knows nothing of the game behind the scores, so it can never say more than "checked".
        return Played(round, after, lambda: round | {"totals": after.to_json()["totals"]}, short=True)

    def places(self) -> tuple[int, ...]:
        return places_by(self.measures())

    def measures(self) -> tuple[Fraction, ...]:
        worst = max(self.totals) if self.lowest_wins else min(self.totals)
        return tuple(abs(total - worst) for total in self.totals)

    def lead(self) -> str:
        best = self.totals[self.places().index(1)]
        if self.lowest_wins:
            return Message("with the lowest total, {total}", total=best)
        return Message("with the highest total, {total}", total=best)

    def to_json(self) -> Json:
        return {
            "totals": [_number(total) for total in self.totals],
            "rounds": self.rounds,
            "rounds_left": self.rounds - self.played,
            "lowest_wins": self.lowest_wins,
        }


def _read_score(raw: object, seat: int) -> Fraction:
    number = float(text) if isinstance(raw, str) and _DECIMAL.fullmatch(text := number_spelling(raw)) else raw
    # NaN fails the comparison too.
    if isinstance(number, int | float) and not isinstance(number, bool) and abs(number) <= LARGEST_SCORE:
        score = round(Fraction(number), DECIMALS)
        # A spreadsheet's 0.30000000000000004 is 0.3, but 0.3333 is not 0.333.
        if abs(score - number) < 1e-6:
            return score
    message = Message(
        "{seat}'s score must be a number within {most} of zero, "
        "with at most {decimals} decimals, not {given}.",
        seat=Seats(seat),
        most=Amount(LARGEST_SCORE),
        decimals=DECIMALS,
        given=quote(raw),
    )
    raise Refusal("bad_score", message, seat=seat)


def _number(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)
