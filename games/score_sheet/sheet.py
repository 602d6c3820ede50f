"""A match that is scored: each round's lines, the checks on them, and totals that are added exactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from games.game import Played, Position
from games.jsontypes import Json
from games.limits import MAX_ROUNDS
from games.places import places_by
from games.reading import LARGEST_NUMBER, json_number, read_list, read_number, read_object, read_per_seat
from games.refusal import Refusal
from games.score_sheet.rules import Rules
from roundkeeper.messages import Amount, Listed, Message, Plural, Seats

Numbers = tuple[Fraction, ...]


@dataclass(frozen=True)
class Sheet(Position):
    rules: Rules
    totals: Numbers
    lines: tuple[Numbers, ...]
    """For each seat, what it has entered in each category so far."""
    played: int = 0

    @classmethod
    def blank(cls, rules: Rules, players: int) -> "Sheet":
        return cls(rules, (Fraction(0),) * players, ((Fraction(0),) * len(rules.categories),) * players)

    @property
    def finished(self) -> bool:
        until = self.rules.until
        return self.played == (self.rules.rounds or MAX_ROUNDS) or (
            until is not None and max(self.totals) >= until
        )

    def play(self, raw: object) -> Played:
        round: Json
        if self.rules.categories:
            sheets = [
                self._read_lines(entry, seat)
                for seat, entry in self._seats(raw, "sheets", Message("The sheets"))
            ]
            scores = tuple(self._add_up(lines, seat) for seat, lines in enumerate(sheets, 1))
            round, lines = (
                {"sheets": [_written(each) for each in sheets]},
                tuple(map(_plus, self.lines, sheets)),
            )
        else:
            scores = tuple(
                read_number(entry, Message("{seat}'s score", seat=Seats(seat)), code="bad_score", seat=seat)
                for seat, entry in self._seats(raw, "scores", Message("The scores"))
            )
            round, lines = {"scores": _written(scores)}, self.lines
        _check_sum(sum(scores, Fraction(0)), self.rules.sums)
        after = Sheet(self.rules, _plus(self.totals, scores), lines, self.played + 1)
        # The engine knows nothing of the game behind the scores, so it can never say more than "checked".
        return Played(
            round,
            after,
            lambda: round | {"scores": _written(scores), "totals": _written(after.totals)},
            short=True,
        )

    def shortfall(self) -> Refusal | None:
        least, best = self.rules.winner_at_least, self._best
        if least is None or best >= least:
            return None
        message = Message(
            "The winner needs at least {least}, but the best here is {best}. "
            "If time ran out, the organiser must call time at this table first.",
            least=Amount(least),
            best=Amount(best),
        )
        return Refusal("winner_short", message)

    def places(self) -> tuple[int, ...]:
        return places_by(self._merits())

    def scores(self) -> Numbers:
        return self.totals

    def measures(self) -> Numbers:
        worst = max(self.totals) if self.rules.lowest_wins else min(self.totals)
        return tuple(abs(total - worst) for total in self.totals)

    def lead(self) -> Message:
        if self.rules.lowest_wins:
            lead = Message("with the lowest total, {total}", total=self._best)
        else:
            lead = Message("with the highest total, {total}", total=self._best)
        first, *others = sorted(set(self._merits()), reverse=True)
        if not others or others[0][0] != first[0]:
            return lead
        deciding = next(
            index
            for index, won, lost in zip(self.rules.ties, first[1:], others[0][1:], strict=True)
            if won != lost
        )
        return Message(
            "{lead}, after a tie that {category} decided",
            lead=lead,
            category=self.rules.categories[deciding].name,
        )

    def to_json(self) -> Json:
        rounds = self.rules.rounds
        return {
            "totals": _written(self.totals),
            "rounds": rounds,
            "rounds_left": 0 if self.finished else rounds and rounds - self.played,
            "lowest_wins": self.rules.lowest_wins,
        }

    @property
    def _best(self) -> Fraction:
        return min(self.totals) if self.rules.lowest_wins else max(self.totals)

    def _merits(self) -> list[Numbers]:
        """For each seat, its total and then what breaks a tie, signed so that more is better."""
        rules = self.rules
        signs = {
            index: -1 if rules.categories[index].wins_by_fewest(rules.lowest_wins) else 1
            for index in rules.ties
        }
        return [
            (-total if rules.lowest_wins else total, *(sign * lines[index] for index, sign in signs.items()))
            for total, lines in zip(self.totals, self.lines, strict=True)
        ]

    def _seats(self, raw: object, key: str, what: str) -> "enumerate[object]":
        return enumerate(
            read_per_seat(read_object(raw, Message("A round"), (key,)).get(key), what, len(self.totals)), 1
        )

    def _read_lines(self, raw: object, seat: int) -> Numbers:
        categories = self.rules.categories
        given = read_list(raw, Message("{seat}'s sheet", seat=Seats(seat)), seat=seat)
        if len(given) != len(categories):
            message = Plural(
                "{seat}'s sheet needs {count} line, not {given}.",
                "{seat}'s sheet needs {count} lines, not {given}.",
                len(categories),
                seat=Seats(seat),
                given=len(given),
            )
            raise Refusal("line_count", message, seat=seat)
        return tuple(category.read(value, seat) for category, value in zip(categories, given, strict=True))

    def _add_up(self, lines: Numbers, seat: int) -> Fraction:
        score = sum(
            (each.weight * value for each, value in zip(self.rules.categories, lines, strict=True)),
            Fraction(0),
        )
        if abs(score) > LARGEST_NUMBER:
            message = Message(
                "{seat}'s lines must add up to within {most} of zero.",
                seat=Seats(seat),
                most=Amount(LARGEST_NUMBER),
            )
            raise Refusal("bad_score", message, seat=seat)
        return score


def _check_sum(total: Fraction, sums: Sequence[Fraction]) -> None:
    if not sums or total in sums:
        return
    given, gap = Amount(total), Amount(abs(total - sums[0]))
    if len(sums) > 1:
        message = Message(
            "These add up to {total}, but a round comes to {sums}.",
            total=given,
            sums=Listed(map(Amount, sums), "or"),
        )
    elif total < sums[0]:
        message = Message("These add up to {total}, which is {gap} short.", total=given, gap=gap)
    else:
        message = Message("These add up to {total}, which is {gap} too many.", total=given, gap=gap)
    raise Refusal("wrong_sum", message)


def _plus(had: Numbers, more: Numbers) -> Numbers:
    return tuple(one + other for one, other in zip(had, more, strict=True))


def _written(numbers: Numbers) -> list[int | float]:
    return [json_number(number) for number in numbers]
