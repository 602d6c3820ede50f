"""Naming bad input in a refusal, and small pieces of English for text that is not a `Message`."""

from collections.abc import Iterable

from roundkeeper.messages import Term

LONGEST_QUOTE = 30


def quote(value: object) -> str:
    """Name any input in a few printable characters, however large, deep or broken it is."""
    match value:
        case None:
            return Term("given value", "nothing")
        case bool():
            return str(value).lower()
        case int() if abs(value) >= 10**LONGEST_QUOTE:
            return Term("given value", "a huge number")
        case int() | float():
            return str(value)
        case str():
            shown = "".join(letter if letter.isprintable() else "?" for letter in value[:LONGEST_QUOTE])
            return f"'{shown}...'" if len(value) > LONGEST_QUOTE else f"'{shown}'"
        case list() | tuple():
            return Term("given value", "a list")
    return Term("given value", "an object")


def join(words: Iterable[object], last: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *head, tail = [str(word) for word in words] or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 chip', '2 chips'."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
