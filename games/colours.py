"""The colours of pieces as words for people. Records and options name a colour by its key here."""

from roundkeeper.messages import Message, Plural, Term

COLOUR_WORDS = {
    "grey": Term("colour", "grey"),
    "yellow": Term("colour", "yellow"),
    "blue": Term("colour", "blue"),
    "red": Term("colour", "red"),
    "green": Term("colour", "green"),
    "orange": Term("colour", "orange"),
    "purple": Term("colour", "purple"),
    "brown": Term("colour", "brown"),
    "pink": Term("colour", "pink"),
    "black": Term("colour", "black"),
    "white": Term("colour", "white"),
}
COLOUR_LABELS = {
    "grey": Term("colour", "Grey"),
    "yellow": Term("colour", "Yellow"),
    "blue": Term("colour", "Blue"),
    "red": Term("colour", "Red"),
    "green": Term("colour", "Green"),
    "orange": Term("colour", "Orange"),
    "purple": Term("colour", "Purple"),
    "brown": Term("colour", "Brown"),
    "pink": Term("colour", "Pink"),
    "black": Term("colour", "Black"),
    "white": Term("colour", "White"),
}


def so_many(count: int, colour: str) -> Message:
    """A number of pieces of one colour: "3 green"."""
    return Plural("{count} {colour}", "{count} {colour}", count, colour=colour)
