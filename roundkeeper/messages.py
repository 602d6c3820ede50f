"""Sentences as data: an id and its parameters, which become text in the language of whoever reads them.

    Message("{seat} has no {colour} chip.", seat=Seats(2), colour=Term("colour", "red"))
    Plural("{seats} wins.", "{seats} share first place.", len(first), seats=Seats(*first))

The id is the English sentence, as in gettext. A message is also a `str` that holds its English wording, so
it can go wherever a string can, and JSON or a database stores the English. `str(message)`, which templates
and f-strings call, words it for the present reader. Any of that gives a plain string and loses the data: put
one message inside another as a parameter instead.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from string import Formatter
from typing import Any, Literal, NamedTuple, Self, TypeAlias

Number: TypeAlias = int | float | Fraction | Decimal
Joint: TypeAlias = Literal["and", "or", "comma"]


class Amount(NamedTuple):
    """A number whose thousands are set apart: 119,000. A bare number is written without separators."""

    value: Number


class Seats:
    """Seats at a table, from 1: "Seat 2", "seats 1 and 3", or the players' names where those are known."""

    def __init__(self, *numbers: int) -> None:
        self.numbers = numbers


class Listed:
    """Several parameters in a row: "a, b and c", "a, b or c" or "a, b, c"."""

    def __init__(self, items: Iterable["Parameter"], joint: Joint = "and") -> None:
        self.items = tuple(items)
        self.joint = joint


Parameter: TypeAlias = str | Number | Amount | Seats | Listed
"""A plain string, such as something that a person typed, is shown as it is. A message is translated."""


class Language:
    """English. Another language overrides these three methods."""

    def template(self, message: "Message") -> str:
        """The message's wording, with its placeholders still in it."""
        return message.id if message.plural is None or message.params["count"] == 1 else message.plural

    def number(self, value: Number, *, grouped: bool) -> str:
        if isinstance(value, Fraction):
            value = Decimal(value.numerator) / value.denominator
        return format(value, ("," if grouped else "") + ("f" if isinstance(value, Decimal) else ""))

    def join(self, items: Sequence[str], joint: Joint) -> str:
        if joint == "comma" or len(items) < 2:
            return ", ".join(items)
        return f"{', '.join(items[:-1])} {joint} {items[-1]}"


ENGLISH = Language()
_reader: Callable[[], Language] = lambda: ENGLISH  # noqa: E731


def follow_reader(language_now: Callable[[], Language]) -> None:
    """A server calls this once, with the way to find the language of the request in hand."""
    global _reader
    _reader = language_now


class Message(str):
    """A sentence or a label. `id` must be a literal, so that it can be extracted. Write "{" as "{{"."""

    id: str
    params: Mapping[str, Parameter]
    plural: str | None
    context: str | None

    def __new__(cls, id: str, /, **params: Parameter) -> Self:
        return cls._make(id, params) if params else cls._constant(id)

    @classmethod
    @lru_cache(maxsize=4096)
    def _constant(cls, id: str, context: str | None = None) -> Self:
        """Made once, because readers name each value that they read, whether or not they refuse it."""
        return cls._make(id, {}, context=context)

    @classmethod
    def _make(
        cls, id: str, params: Mapping[str, Parameter], plural: str | None = None, context: str | None = None
    ) -> Self:
        template = id if plural is None or params["count"] == 1 else plural
        message = str.__new__(cls, _IN_ENGLISH.fill(template, params))
        message.id, message.params, message.plural, message.context = id, params, plural, context
        return message

    def __str__(self) -> str:
        return render(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._make, (self.id, self.params, self.plural, self.context)


class Plural(Message):
    """A message whose wording depends on a number, which it may show as {count}."""

    def __new__(cls, one: str, many: str, count: int, /, **params: Parameter) -> Self:
        return cls._make(one, {**params, "count": count}, plural=many)


class Term(Message):
    """A word that needs a context to be translated: Term("colour", "orange")."""

    def __new__(cls, context: str, word: str, /) -> Self:
        return cls._constant(word, context)


def _as_it_is(text: str) -> str:
    return str.__str__(text)


def render(
    message: str,
    language: Language | None = None,
    *,
    names: Sequence[str] = (),
    escape: Callable[[str], str] = _as_it_is,
) -> str:
    """The message as one reader should see it: by default, the present one. A plain string is only escaped.

    With `names`, in seat order, the players are named in place of their seats. `escape` is applied to all
    text but those names, so that the caller can mark them up.
    """
    language = language or _reader()
    if language is ENGLISH and not names and escape is _as_it_is:
        return _as_it_is(message)
    return _Writer(language, names, escape).write(message)


class _Writer(NamedTuple):
    language: Language
    names: Sequence[str]
    escape: Callable[[str], str]

    def fill(self, template: str, params: Mapping[str, Parameter]) -> str:
        text = ""
        for literal, name, opens in _pieces(template):
            text += self.escape(literal)
            if name is not None:
                text += self.write(params[name], opens)
        return text

    def write(self, value: Parameter, opens: bool = False) -> str:
        match value:
            case Message() if self is not _IN_ENGLISH:
                return self.fill(self.language.template(value), value.params)
            case str():
                return self.escape(value)
            case Seats():
                return self._seats(value.numbers, opens)
            case Listed():
                return self.language.join([self.write(item) for item in value.items], value.joint)
            case Amount():
                return self.escape(self.language.number(value.value, grouped=True))
        return self.escape(self.language.number(value, grouped=False))

    def _seats(self, seats: Sequence[int], opens: bool) -> str:
        if all(1 <= seat <= len(self.names) for seat in seats):
            return self.language.join([self.names[seat - 1] for seat in seats], "and")
        if opens:
            return self.write(Plural("Seat {numbers}", "Seats {numbers}", len(seats), numbers=Listed(seats)))
        return self.write(Plural("seat {numbers}", "seats {numbers}", len(seats), numbers=Listed(seats)))


_IN_ENGLISH = _Writer(ENGLISH, (), _as_it_is)
"""Words a message as it is made, when the messages inside it hold their English already."""


@lru_cache(maxsize=4096)
def _pieces(template: str) -> tuple[tuple[str, str | None, bool], ...]:
    """Each run of text, the placeholder after it, and whether that placeholder opens a sentence."""
    return tuple(
        (literal, name, literal.endswith(". ") or (index == 0 and not literal))
        for index, (literal, name, _, _) in enumerate(Formatter().parse(template))
    )
