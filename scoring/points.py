"""Scales: the points that a place, a bye and a forfeit earn."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Any

from roundkeeper.messages import Listed, Message
from scoring.errors import SetupError

KINDS = ("places", "wins", "custom")
TABLE_SIZES = range(2, 9)
_SETTINGS = ("kind", "custom", "bye", "forfeit")
# No exponents: Fraction("1e999999999") would take minutes to build.
_NUMBER = re.compile(r"[+-]?([0-9]{1,6}(\.[0-9]{0,6})?|\.[0-9]{1,6})")


@dataclass(frozen=True)
class Scale:
    """A `bye` of None earns the scale's mean."""

    kind: str = "places"
    custom: Mapping[int, tuple[Fraction, ...]] = field(default_factory=dict, hash=False)
    bye: Fraction | None = None
    forfeit: Fraction = Fraction(0)

    def place_points(self, size: int) -> tuple[Fraction, ...]:
        """The points for each unshared place at a table of `size`, first place first."""
        places = range(1, size + 1)
        if self.kind == "places":
            return tuple(1 + Fraction(6 * (size - place), size - 1) for place in places)
        if self.kind == "wins":
            return tuple(Fraction(place == 1) for place in places)
        self.check_sizes([size])
        return self.custom[size]

    def table_points(self, places: Sequence[int]) -> tuple[Fraction, ...]:
        """Each seat's points. A shared place shares the points of the places that it covers."""
        points = self.place_points(len(places))
        ordered = sorted(places)
        return tuple(_mean(points[ordered.index(place) :][: places.count(place)]) for place in places)

    def bye_points(self, table_size: int) -> Fraction:
        return _mean(self.place_points(table_size)) if self.bye is None else self.bye

    def check_sizes(self, sizes: Iterable[int]) -> None:
        """Refuse a custom scale that could not score a table of one of these sizes."""
        if self.kind == "custom" and (missing := sorted(set(sizes) - set(self.custom))):
            raise SetupError(
                Message("The custom scale has no points for tables of {sizes}.", sizes=Listed(missing, "or"))
            )

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "custom": {str(size): [_text(each) for each in row] for size, row in sorted(self.custom.items())},
            "bye": None if self.bye is None else _text(self.bye),
            "forfeit": _text(self.forfeit),
        }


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
    bye, forfeit = raw.get("bye"), raw.get("forfeit")
    return Scale(
        kind=kind,
        custom=custom,
        bye=None if bye is None else read_points(bye, Message("The points for a bye")),
        forfeit=Fraction(0) if forfeit is None else read_points(forfeit, Message("The points for a forfeit")),
    )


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


def _mean(points: Sequence[Fraction]) -> Fraction:
    return Fraction(sum(points), len(points))


def _text(points: Fraction) -> str:
    return format(Decimal(points.numerator) / points.denominator, "f")
