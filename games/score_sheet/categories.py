"""The lines of a sheet, and the order in which they break a tie."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize

from games.jsontypes import Json
from games.reading import json_number, read_flag, read_line, read_number, read_object
from games.refusal import Refusal
from games.wording import quote
from roundkeeper.messages import Amount, Message, Seats

MOST_CATEGORIES = 20
LONGEST_NAME = 40


class Category(NamedTuple):
    name: str
    weight: Fraction = Fraction(1)
    min: Fraction | None = None
    max: Fraction | None = None
    fewest: bool | None = None
    """Whether the fewest wins a tie that this breaks. None leaves that to `wins_by_fewest`."""

    def wins_by_fewest(self, lowest_wins: bool) -> bool:
        """Unless the sheet says otherwise, what is good for the total is good in a tie."""
        return lowest_wins != (self.weight < 0) if self.fewest is None else self.fewest

    def read(self, raw: object, seat: int) -> Fraction:
        """What a seat entered on this line."""
        what = Message("{category} for {seat}", category=self.name, seat=Seats(seat))
        value = read_number(raw, what, code="bad_score", seat=seat)
        if self.min is not None and value < self.min:
            message = Message(
                "{what} must be at least {least}, not {given}.",
                what=what,
                least=Amount(self.min),
                given=Amount(value),
            )
            raise Refusal("bad_score", message, seat=seat)
        if self.max is not None and value > self.max:
            message = Message(
                "{what} can be at most {most}, not {given}.",
                what=what,
                most=Amount(self.max),
                given=Amount(value),
            )
            raise Refusal("bad_score", message, seat=seat)
        return value

    def to_json(self) -> Json:
        """Only what differs from the defaults."""
        numbers = {"weight": None if self.weight == 1 else self.weight, "min": self.min, "max": self.max}
        written = {key: json_number(value) for key, value in numbers.items() if value is not None}
        return {"name": self.name} | written | ({} if self.fewest is None else {"fewest": self.fewest})


def read_categories(entries: Sequence[object]) -> tuple[Category, ...]:
    categories = tuple(_read_category(entry, number) for number, entry in enumerate(entries, 1))
    names = [_folded(category.name) for category in categories]
    for index, category in enumerate(categories):
        if names[index] in names[:index]:
            raise Refusal(
                "bad_option", Message("Two categories are called {name}.", name=quote(category.name))
            )
    if categories and not any(category.weight for category in categories):
        raise Refusal("bad_option", Message("At least one category must count towards the total."))
    return categories


def read_ties(entries: Sequence[object], categories: Sequence[Category]) -> tuple[int, ...]:
    """The named categories, as indexes."""
    known = {_folded(category.name): index for index, category in enumerate(categories)}
    ties: list[int] = []
    for name in entries:
        index = known.get(_folded(name)) if isinstance(name, str) else None
        if index is None:
            raise Refusal(
                "bad_option",
                Message("A tie is broken by one of the categories, and {name} is not one.", name=quote(name)),
            )
        if index in ties:
            raise Refusal(
                "bad_option", Message("The category {name} can break a tie only once.", name=quote(name))
            )
        ties.append(index)
    return tuple(ties)


def _read_category(raw: object, number: int) -> Category:
    """A name alone may stand for a category."""
    given = read_object(
        {"name": raw} if isinstance(raw, str) else raw,
        Message("Category {number}", number=number),
        Category._fields,
    )
    name = read_line(
        given.get("name"),
        Message("The name of category {number}", number=number),
        1,
        LONGEST_NAME,
        code="bad_option",
    )
    weight = _optional(given.get("weight"), Message("The weight of {category}", category=name))
    least = _optional(given.get("min"), Message("The least for {category}", category=name))
    most = _optional(given.get("max"), Message("The most for {category}", category=name))
    if least is not None and most is not None and least > most:
        message = Message(
            "The least for {category}, {least}, is above the most, {most}.",
            category=name,
            least=Amount(least),
            most=Amount(most),
        )
        raise Refusal("bad_option", message)
    fewest = None if given.get("fewest") is None else read_flag(given["fewest"], "'fewest'")
    return Category(name, Fraction(1) if weight is None else weight, least, most, fewest)


def _optional(raw: object, what: str) -> Fraction | None:
    return None if raw in (None, "") else read_number(raw, what, code="bad_option")


def _folded(name: str) -> str:
    return " ".join(normalize("NFKC", name[:1000]).casefold().split())
