"""Dates as people write them in a column."""

import re
from collections.abc import Collection
from datetime import date, timedelta

from roundkeeper.messages import Message
from tournaments.names import fold

# The beginnings of the months' names in English, French and German, as `fold` leaves them.
MONTHS = (
    *("jan", "feb|fev", "mar|maer", "apr|avr", "may|mai", "jun|juin"),
    *("jul|juil", "aug|aou", "sep", "oct|okt", "nov", "dec|dez"),
)
WEEKDAY = r"(?:[a-z]{2,10}\.?,? )?"
TIME = r"(?:[ t]\d\d?:\d\d.*)?"
YEAR_FIRST = re.compile(rf"{WEEKDAY}(\d{{4}})[-/.](\d\d?)[-/.](\d\d?){TIME}")
YEAR_LAST = re.compile(rf"{WEEKDAY}(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{{4}}|\d\d){TIME}")
DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
MONTH = r"(?P<month>[a-z]{3,9})\.?"
YEAR = r"(?P<year>\d{4}|\d\d)"
IN_WORDS = (
    re.compile(rf"{WEEKDAY}{DAY}[- ]{MONTH},?[- ]{YEAR}"),
    re.compile(rf"{WEEKDAY}{MONTH} {DAY},? {YEAR}"),
)
# What a spreadsheet shows for a date that has lost its format: days since its day 0, from 1982 to 2091.
SERIAL = re.compile(r"([3-6][0-9]{4})(?:[.,][0-9]+)?")
DAY_ZERO = date(1899, 12, 30)

Parts = tuple[int, int, int]


def looks_like_a_date(cell: str, *, or_serial: bool = True) -> bool:
    return (or_serial or not SERIAL.fullmatch(cell)) and _parts(cell, month_first=False) is not None


def read_dates(cells: Collection[str], notes: list[str]) -> dict[str, date]:
    """Those of the cells that are dates. 3/4/25 is in April, unless the others can only be month first."""
    day_first, month_first = (_dates(cells, month_first=each) for each in (False, True))
    if len(month_first) > len(day_first):
        return month_first
    if len(month_first) == len(day_first) and month_first != day_first:
        notes.append(
            Message("The dates were read with the day first. If that is wrong, write them as 2025-03-31.")
        )
    return day_first


def _dates(cells: Collection[str], *, month_first: bool) -> dict[str, date]:
    dates = {}
    for cell in cells:
        if parts := _parts(cell, month_first=month_first):
            year, month, day = parts
            try:
                # Two figures are read as spreadsheets read them.
                dates[cell] = date(year if year > 99 else year + (2000 if year < 69 else 1900), month, day)
            except ValueError:
                continue
    return dates


def _parts(cell: str, *, month_first: bool) -> Parts | None:
    """The year, the month and the day, which may be no day of the calendar."""
    text = fold(cell)
    if found := SERIAL.fullmatch(text):
        return (DAY_ZERO + timedelta(days=int(found[1]))).timetuple()[:3]
    if found := YEAR_FIRST.fullmatch(text):
        return int(found[1]), int(found[2]), int(found[3])
    if found := YEAR_LAST.fullmatch(text):
        first, second, year = map(int, found.groups())
        return (year, first, second) if month_first else (year, second, first)
    for found in filter(None, (pattern.fullmatch(text) for pattern in IN_WORDS)):
        for month, name in enumerate(MONTHS, 1):
            if re.match(name, found["month"]):
                return int(found["year"]), month, int(found["day"])
    return None
