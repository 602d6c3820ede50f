"""Readers that turn untrusted JSON into plain values, or refuse it in a sentence.

`what` names the value, and is the subject of that sentence: Message("{seat}'s die", seat=Seats(2)).
"""

import re
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from fractions import Fraction
from typing import Any, TypeVar
from unicodedata import normalize

from games.jsontypes import Json
from games.refusal import Refusal
from games.wording import LONGEST_QUOTE, quote
from roundkeeper.messages import Amount, Listed, Message, Plural

T = TypeVar("T")

LARGEST_NUMBER = 10**9
DECIMALS = 3

_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,18}(\.[0-9]{0,18})?|\.[0-9]{1,18})")
_GROUPED = re.compile(r"[+-]?[0-9]{1,3}([,\s][0-9]{3}){1,3}")


def read_object(raw: object, what: str, keys: Collection[str], *, seat: int | None = None) -> Json:
    """An object with none but these keys: an ignored key could be a trade or a score that was lost."""
    if not isinstance(raw, dict):
        raise Refusal(
            "malformed",
            Message("{what} must be an object, not {given}.", what=what, given=quote(raw)),
            seat=seat,
        )
    for key in raw:
        if key not in keys:
            raise Refusal("unknown_key", _unknown_key(what, key, keys), seat=seat)
    return raw


def _unknown_key(what: str, key: object, keys: Collection[str]) -> Message:
    if meant := closest(key, keys):
        return Message(
            "{what} cannot have {key}. Did you mean '{meant}'?", what=what, key=quote(key), meant=meant
        )
    if keys:
        return Message(
            "{what} cannot have {key}. It may have {keys}.", what=what, key=quote(key), keys=Listed(keys)
        )
    return Message("{what} cannot have {key}. It may have no keys.", what=what, key=quote(key))


def closest(word: object, known: Collection[str]) -> str | None:
    """The known word of which this one looks like a misspelling."""
    if not isinstance(word, str) or len(word) > LONGEST_QUOTE:
        return None
    return next(iter(get_close_matches(spelling(word), known, n=1, cutoff=0.75)), None)


def read_list(raw: object, what: str, *, seat: int | None = None) -> Sequence[Any]:
    if not isinstance(raw, (list, tuple)):
        raise Refusal(
            "malformed",
            Message("{what} must be a list, not {given}.", what=what, given=quote(raw)),
            seat=seat,
        )
    return raw


def read_per_seat(raw: object, what: str, players: int) -> Sequence[Any]:
    """A list with one entry for each seat."""
    entries = read_list(raw, what)
    if len(entries) != players:
        raise Refusal(
            "seat_count",
            Plural(
                "{what} cover {count} seat, but the table has {players}.",
                "{what} cover {count} seats, but the table has {players}.",
                len(entries),
                what=what,
                players=players,
            ),
        )
    return entries


def read_whole(
    raw: object, what: str, low: int, high: int, *, code: str = "malformed", seat: int | None = None
) -> int:
    """A whole number in a range. 3.0 and "3" count, because spreadsheets and forms send them."""
    number = raw
    if isinstance(raw, str):
        number = int(text) if _WHOLE.fullmatch(text := number_spelling(raw)) else None
    elif isinstance(raw, float) and raw.is_integer():
        number = int(raw)
    if isinstance(number, bool) or not isinstance(number, int) or not low <= number <= high:
        message = Message(
            "{what} must be a whole number from {low} to {high}, not {given}.",
            what=what,
            low=low,
            high=high,
            given=quote(raw),
        )
        raise Refusal(code, message, seat=seat)
    return number


def read_number(raw: object, what: str, *, code: str = "malformed", seat: int | None = None) -> Fraction:
    """A number of up to three decimals, exactly as it was written, so that 0.1 + 0.2 is 0.3."""
    number = float(text) if isinstance(raw, str) and _DECIMAL.fullmatch(text := number_spelling(raw)) else raw
    # NaN fails the comparison too.
    if isinstance(number, int | float) and not isinstance(number, bool) and abs(number) <= LARGEST_NUMBER:
        if isinstance(number, int):
            return Fraction(number)
        exact = round(Fraction(number), DECIMALS)
        # A spreadsheet's 0.30000000000000004 is 0.3, but 0.3333 is not 0.333.
        if abs(exact - number) < 1e-6:
            return exact
    if isinstance(raw, str) and _GROUPED.fullmatch(number_spelling(raw)):
        message = Message(
            "{what} must be typed with no commas or spaces, and a point for decimals, not as {given}.",
            what=what,
            given=quote(raw),
        )
        raise Refusal(code, message, seat=seat)
    message = Message(
        "{what} must be a number within {most} of zero, with at most {decimals} decimals, not {given}.",
        what=what,
        most=Amount(LARGEST_NUMBER),
        decimals=DECIMALS,
        given=quote(raw),
    )
    raise Refusal(code, message, seat=seat)


def json_number(value: Fraction) -> int | float:
    """What `read_number` gave, as a record writes it."""
    return int(value) if value.denominator == 1 else float(value)


def read_line(raw: object, what: str, shortest: int, longest: int, *, code: str = "malformed") -> str:
    """One line of text, without the spaces round it."""
    if isinstance(raw, str) and shortest <= len(raw.strip()) <= longest and raw.strip().isprintable():
        return raw.strip()
    raise Refusal(
        code,
        Message(
            "{what} must be one line of {low} to {high} characters.", what=what, low=shortest, high=longest
        ),
    )


def read_seat(raw: object, what: str, players: int) -> int:
    return read_whole(raw, what, 1, players, code="unknown_seat")


def read_seats(raw: object, what: str, players: int) -> tuple[int, ...]:
    """A set of seats, in order. Nothing is the empty set."""
    listed = () if raw is None else read_list(raw, f"'{what}'")
    return tuple(
        sorted({read_seat(seat, Message("A seat in '{key}'", key=what), players) for seat in listed})
    )


def read_flag(raw: object, what: str) -> bool:
    """True or false. Nothing is false."""
    if raw is not None and not isinstance(raw, bool):
        raise Refusal(
            "malformed", Message("{what} must be true or false, not {given}.", what=what, given=quote(raw))
        )
    return bool(raw)


def look_up(raw: object, known: Mapping[str, T]) -> T | None:
    """What a name stands for, however it is spelt. Most names are canonical, so that is tried first."""
    if isinstance(raw, str) and raw in known:
        return known[raw]
    return known.get(spelling(raw))


def spelling(raw: object) -> str:
    """A name without letter case and stray spaces. A whole number is its digits; anything else is empty."""
    if isinstance(raw, str):
        # No name is this long, and normalising can multiply a text's length.
        raw = raw.strip()[:100]
        return "".join(normalize("NFKC", raw).split()).lower().replace("×", "x")
    if isinstance(raw, int | float) and not isinstance(raw, bool) and 0 <= raw < 10**9 and raw == int(raw):
        return str(int(raw))
    return ""


def number_spelling(text: str) -> str:
    """A typed number, with the minus sign that phones and word processors substitute."""
    return text.strip().replace("−", "-")
