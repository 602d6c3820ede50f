"""Scores, places and the labels of heats and tables, however a spreadsheet or a person wrote them."""

import re
from collections.abc import Iterable
from fractions import Fraction

from roundkeeper.messages import Message
from tournaments.names import fold
from tournaments.rosters.roster import RosterError, quote
from tournaments.rosters.values import as_number

MARKS = (".", ",")

UNIT = re.compile(r" ?(vps?|pts?|points?|punkte|puntos|punten|pkt|p)\.?$")
SIGNED = re.compile(r"([+-]?) ?(.+)")
SCIENTIFIC = re.compile(r"\d([.,]\d{1,17})?e[+-]?\d\d?")
FIGURES = re.compile(r"[.,]?\d[\d.,' ]{0,30}")
# Only these can be read in two ways: 1,250 is one and a quarter in Berlin.
DOUBTFUL = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
NUMBER = {
    mark: re.compile(rf"(\d*|[1-9]\d{{0,2}}(?:[{other}' ]\d{{3}})+)(?:[{mark}](\d*))?")
    for mark, other in ((".", ","), (",", "."))
}
LABEL = re.compile(
    r"[^\d-]{0,20}(?:(?<=[a-z])-)?(\d{1,4})(?:[.,]0*|st|nd|rd|th|e|er|o|a)?[=.)]?(?: \D{1,20})?"
)
LETTER = re.compile(r"(?:[a-z]+ )?([a-z])")
ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "vi": 6, "vii": 7, "viii": 8, "ix": 9, "x": 10}


def _unsigned(cell: str) -> tuple[int, str]:
    """The sign, and the figures without their unit. Accountants' formats put a loss in brackets."""
    text = UNIT.sub("", fold(cell.replace("½", ".5").replace("−", "-")))
    found = SIGNED.fullmatch(text)
    if text.startswith("(") and text.endswith(")"):
        return -1, text[1:-1]
    return (-1 if found[1] == "-" else 1, found[2]) if found else (1, "")


def is_number(cell: str) -> bool:
    figures = _unsigned(cell)[1]
    return bool(SCIENTIFIC.fullmatch(figures) or any(_value(figures, mark) is not None for mark in MARKS))


def _value(figures: str, mark: str) -> Fraction | None:
    found = NUMBER[mark].fullmatch(figures) if FIGURES.fullmatch(figures) else None
    if not found:
        return None
    return Fraction(f"0{re.sub(r'[^0-9]', '', _ascii(found[1]))}.{_ascii(found[2] or '')}0")


def _ascii(figures: str) -> str:
    return "".join(str(int(each)) if each.isdecimal() else each for each in figures)


def decimal_mark(cells: Iterable[tuple[int, str]], notes: list[str], *, by_program: bool) -> str:
    """The decimal mark of a sheet's scores, by those that can be read in one way only.

    `by_program` says that numbers were written by a program that always uses a point.
    """
    figures = [(row, _unsigned(cell)[1]) for row, cell in cells]
    doubtful = [(row, each) for row, each in figures if DOUBTFUL.fullmatch(each)]
    fitting = [[mark for mark in MARKS if _value(each, mark) is not None] for _, each in figures]
    sure = {marks[0] for marks in fitting if len(marks) == 1}
    if len(sure) == 1:
        return sure.pop()
    if not doubtful or (by_program and all("." in each for _, each in doubtful)):
        return "."
    row, first = doubtful[0]
    if not sure and all("," in each and each.endswith("00") for _, each in doubtful):
        notes.append(
            Message(
                "Row {row}: {given} was read as {read}, and others like it.",
                row=row,
                given=quote(first),
                read=first.replace(",", ""),
            )
        )
        return "."
    raise RosterError(
        Message(
            "{first} could be a whole number or have three decimals. Choose the decimal mark.",
            first=quote(first),
        ),
        row,
    )


def read_score(cell: str, row: int, mark: str) -> Fraction:
    sign, figures = _unsigned(cell)
    if SCIENTIFIC.fullmatch(figures):
        return sign * Fraction(_ascii(figures).replace(",", "."))
    # One person's 7.5 among another's 7,5 is still plain.
    for each in (mark, *MARKS):
        if (value := _value(figures, each)) is not None:
            return sign * value
    raise RosterError(Message("the score {cell} is not a number.", cell=quote(cell)), row)


def label_number(cell: str) -> int | None:
    """The number in "3", "Round 3", "R3", "3rd" or "3.0"."""
    found = LABEL.fullmatch(fold(cell))
    return int(found[1]) if found else as_number(cell) if SCIENTIFIC.fullmatch(cell.lower()) else None


def letter_number(cell: str) -> int | None:
    """3 for "C" or "Table C"."""
    found = LETTER.fullmatch(fold(cell))
    return ord(found[1]) - ord("a") + 1 if found else None


def roman_number(cell: str) -> int | None:
    return ROMAN.get(fold(cell).rpartition(" ")[2])
