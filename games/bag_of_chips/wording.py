"""Chips as the cards speak of them. Each colour has its own phrases, because other languages inflect it."""

from collections.abc import Callable

from roundkeeper.messages import Plural, Term

_COUNTED: dict[str, Callable[[int], Plural]] = {
    "yellow": lambda count: Plural("{count} yellow", "{count} yellow", count),
    "green": lambda count: Plural("{count} green", "{count} green", count),
    "red": lambda count: Plural("{count} red", "{count} red", count),
    "orange": lambda count: Plural("{count} orange", "{count} orange", count),
    "purple": lambda count: Plural("{count} purple", "{count} purple", count),
    "brown": lambda count: Plural("{count} brown", "{count} brown", count),
}
OF_ONE: dict[str, Term] = {
    word: word
    for word in (
        Term("colour of one chip", "yellow"),
        Term("colour of one chip", "green"),
        Term("colour of one chip", "red"),
        Term("colour of one chip", "orange"),
        Term("colour of one chip", "purple"),
        Term("colour of one chip", "brown"),
    )
}
COMPARED: dict[str, Term] = {
    word: word
    for word in (
        Term("chips after “more” or “as many”", "yellow"),
        Term("chips after “more” or “as many”", "green"),
        Term("chips after “more” or “as many”", "red"),
        Term("chips after “more” or “as many”", "orange"),
        Term("chips after “more” or “as many”", "purple"),
        Term("chips after “more” or “as many”", "brown"),
    )
}


def so_many_chips(count: int, colour: str) -> Plural:
    """As in "3 green"."""
    return _COUNTED[colour](count)
