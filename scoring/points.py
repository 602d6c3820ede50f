"""Scales: the points that a place, a score, a bye and a forfeit earn, and how they make a total."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Any, TypeVar

from roundkeeper.messages import Listed, Message
from scoring.errors import SetupError

KINDS = ("places", "wins", "custom", "none")
TOTALS = ("sum", "mean")
MOST_BEST = 999
TABLE_SIZES = range(2, 9)
_SETTINGS = (
    "kind",
    "custom",
    "bye",
    "forfeit",
    "first",
    "last",
    "per_score",
    "score_base",
    "per_mean",
    "draw",
    "best",
    "total",
)
# The settings that are one number of points, and how an error names each.
_NUMBERS = {
    "bye": Message("The points for a bye"),
    "forfeit": Message("The points for a forfeit"),
    "first": Message("The points for first place"),
    "last": Message("The points for last place"),
    "per_score": Message("The points for each unit of score"),
    "score_base": Message("The score that earns nothing"),
    "per_mean": Message("The points for an average score"),
    "draw": Message("The points for a draw"),
}
# No exponents: Fraction("1e999999999") would take minutes to build.
_NUMBER = re.compile(r"[+-]?([0-9]{1,6}(\.[0-9]{0,6})?|\.[0-9]{1,6})")

Exact = TypeVar("Exact", bound=int | Fraction)


@dataclass(frozen=True)
class Scale:
    """A seat earns the points for its place, plus `per_score` times its score less `score_base`, plus
    `per_mean` times its score over the table's mean score.

    A `bye` of None earns what an average seat would, and a `draw` of None the mean of the places. A `best` of
    None counts every match.
    """

    kind: str = "places"
    custom: Mapping[int, tuple[Fraction, ...]] = field(default_factory=dict, hash=False)
    bye: Fraction | None = None
    forfeit: Fraction = Fraction(0)
    first: Fraction = Fraction(7)
    last: Fraction = Fraction(1)
    per_score: Fraction = Fraction(0)
    score_base: Fraction = Fraction(0)
    per_mean: Fraction = Fraction(0)
    draw: Fraction | None = None
    best: int | None = None
    total: str = "sum"

    @property
    def uses_scores(self) -> bool:
        return bool(self.per_score or self.per_mean)

    def place_points(self, size: int) -> tuple[Fraction, ...]:
        """The points for each unshared place at a table of `size`, first place first."""
        if self.kind == "places":
            return _spread((self.first, self.last), size)
        if self.kind == "wins":
            return tuple(Fraction(place == 0) for place in range(size))
        if self.kind == "none":
            return (Fraction(0),) * size
        self.check_sizes([size])
        return _spread(self.custom[min(listed for listed in self.custom if listed >= size)], size)

    def table_points(self, places: Sequence[int]) -> tuple[Fraction, ...]:
        """Each seat's points for its place. A shared place shares the points of the places that it covers."""
        if self.draw is not None and len(set(places)) == 1:
            return (self.draw,) * len(places)
        points = self.place_points(len(places))
        ordered = sorted(places)
        return tuple(_mean(points[ordered.index(place) :][: places.count(place)]) for place in places)

    def bye_points(self, table_size: int) -> Fraction:
        return _mean(self.place_points(table_size)) + self.per_mean if self.bye is None else self.bye

    def counting(self, earned: Sequence[Exact]) -> list[bool]:
        """Which of an entrant's results count. Of equal ones, the earlier does."""
        best = set(sorted(range(len(earned)), key=earned.__getitem__, reverse=True)[: self.best])
        return [index in best for index in range(len(earned))]

    def total_of(self, earned: Sequence[Exact], unit: int = 1) -> Fraction:
        """What an entrant's results come to, before penalties. They are given in parts of 1/`unit`."""
        counted = earned if self.best is None else sorted(earned, reverse=True)[: self.best]
        return Fraction(sum(counted), unit * (len(counted) or 1) if self.total == "mean" else unit)

    def check_sizes(self, sizes: Iterable[int]) -> None:
        """Refuse a custom scale that could not score a table of one of these sizes.

        Rules that pay for scores or for a draw are published for a full table only, so under those a smaller
        table takes the next larger one's points, spread evenly from first place to last.
        """
        covered = set(self.custom)
        if self.uses_scores or self.draw is not None:
            covered.update(range(max(covered, default=0)))
        if self.kind == "custom" and (missing := sorted(set(sizes) - covered)):
            raise SetupError(
                Message("The custom scale has no points for tables of {sizes}.", sizes=Listed(missing, "or"))
            )

    def to_json(self) -> dict[str, Any]:
        """`kind`, `custom`, `bye` and `forfeit`, and any other setting that is not at its default."""
        stored = {
            "kind": self.kind,
            "custom": {str(size): [_text(each) for each in row] for size, row in sorted(self.custom.items())},
            "bye": None if self.bye is None else _text(self.bye),
            "forfeit": _text(self.forfeit),
        }
        for name in _SETTINGS:
            if name not in stored and (value := getattr(self, name)) != getattr(Scale, name):
                stored[name] = _text(value) if name in _NUMBERS else value
        return stored


def read_scale(raw: object) -> Scale:
    """Check a scale as a user sent it. `{}` is the default scale."""
    if not isinstance(raw, Mapping) or any(key not in _SETTINGS for key in raw):
        raise SetupError(
            Message(
                "A scale must be an object with only these settings: {keys}.", keys=Listed(_SETTINGS, "comma")
            )
        )
    custom = _read_custom(raw.get("custom"))
    kind = raw.get("kind", "custom" if custom else "places")
    if kind not in KINDS:
        raise SetupError(Message("The kind of scale must be one of: {kinds}.", kinds=Listed(KINDS, "comma")))
    if kind == "custom" and not custom:
        raise SetupError(Message("A custom scale needs points for at least one table size."))
    given: dict[str, Any] = {
        name: read_points(raw[name], subject)
        for name, subject in _NUMBERS.items()
        if raw.get(name) is not None
    }
    scale = Scale(
        kind, custom, best=_read_best(raw.get("best")), total=_read_total(raw.get("total")), **given
    )
    if kind == "places" and scale.last > scale.first:
        raise SetupError(Message("Last place cannot earn more than first place."))
    return scale


def read_points(raw: object, subject: str = Message("Points")) -> Fraction:
    """The exact value of a number as it was written, so 0.1 is one tenth. `subject` opens the error."""
    text = ""
    if isinstance(raw, str | Decimal):
        text = str(raw).strip()
    elif isinstance(raw, int | float) and not isinstance(raw, bool) and abs(raw) < 10**6:
        text = format(Decimal(repr(raw)), "f")
    if not _NUMBER.fullmatch(text):
        raise SetupError(
            Message(
                "{subject} must be a plain number such as 4 or 2.5, "
                "with at most six digits on either side of the point.",
                subject=subject,
            )
        )
    return Fraction(text)


def _read_best(raw: object) -> int | None:
    if raw is None:
        return None
    if isinstance(raw, str) and re.fullmatch("[0-9]{1,9}", raw.strip()):
        raw = int(raw)
    if isinstance(raw, bool) or not isinstance(raw, int) or not 1 <= raw <= MOST_BEST:
        raise SetupError(
            Message(
                "The number of matches that count must be a whole number from 1 to {most}.", most=MOST_BEST
            )
        )
    return raw


def _read_total(raw: object) -> str:
    if raw is not None and raw not in TOTALS:
        raise SetupError(Message("The total must be {totals}.", totals=Listed(TOTALS, "or")))
    return str(raw or Scale.total)


def _read_custom(raw: object) -> dict[int, tuple[Fraction, ...]]:
    if raw is None:
        return {}
    sizes = {key: size for size in TABLE_SIZES for key in (size, str(size))}
    if not isinstance(raw, Mapping) or any(key not in sizes for key in raw):
        raise SetupError(
            Message(
                "A custom scale must list points by table size, from {low} to {high}, such as {example}.",
                low=TABLE_SIZES[0],
                high=TABLE_SIZES[-1],
                example='{"4": [7, 5, 3, 1]}',
            )
        )
    return {sizes[key]: _read_row(row, sizes[key]) for key, row in raw.items()}


def _read_row(raw: object, size: int) -> tuple[Fraction, ...]:
    if not isinstance(raw, list | tuple) or len(raw) != size:
        raise SetupError(
            Message("The scale for tables of {size} must list {size} numbers, first place first.", size=size)
        )
    row = tuple(
        read_points(each, Message("The points for place {place} at tables of {size}", place=place, size=size))
        for place, each in enumerate(raw, 1)
    )
    for place, (better, worse) in enumerate(pairwise(row), 1):
        if worse > better:
            raise SetupError(
                Message(
                    "At tables of {size}, place {worse} cannot earn more than place {better}.",
                    size=size,
                    worse=place + 1,
                    better=place,
                )
            )
    return row


def _spread(row: Sequence[Fraction], size: int) -> tuple[Fraction, ...]:
    """`size` evenly spaced readings along the row, from its first entry to its last."""
    steps = (divmod(Fraction(place * (len(row) - 1), size - 1), 1) for place in range(size))
    return tuple(row[at] + past * (row[at + 1] - row[at]) if past else row[at] for at, past in steps)


def _mean(points: Sequence[Fraction]) -> Fraction:
    return Fraction(sum(points), len(points))


def _text(points: Fraction) -> str:
    return format(Decimal(points.numerator) / points.denominator, "f")
