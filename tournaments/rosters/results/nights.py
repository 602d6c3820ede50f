"""A season in one sheet: a column of nights or dates parts it, and each part is read like any results."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from roundkeeper.messages import Message
from scoring.seasons.rules import MOST_NIGHTS
from tournaments.names import fold, name_key
from tournaments.rosters.cells import Line
from tournaments.rosters.columns import HEADER_WITHIN
from tournaments.rosters.headers import header_key
from tournaments.rosters.limits import MAX_RESULT_LINES
from tournaments.rosters.lists import TOTAL
from tournaments.rosters.results.dates import looks_like_a_date, read_dates
from tournaments.rosters.results.entries import DITTO, NO_TABLE, Entry, read_entries, read_layout
from tournaments.rosters.results.headers import NUMBERED, Column, column_of, is_header
from tournaments.rosters.results.layout import Layout, find_header
from tournaments.rosters.results.numbers import is_number
from tournaments.rosters.results.reader import check_mark, mark_of, rows_of
from tournaments.rosters.results.rows import ResultRow
from tournaments.rosters.roster import RosterError, quote
from tournaments.rosters.sources import open_source
from tournaments.rosters.text import read_cells
from tournaments.rosters.workbooks import choose_sheet

# Written as `header_key` leaves them.
NIGHT_WORDS = {
    *("night", "gamenight", "clubnight", "evening", "week", "matchday", "meeting", "event", "tournament"),
    *("soiree", "semaine", "journee", "tournoi", "abend", "spielabend", "spieltag", "woche", "turnier"),
}
DATE_WORDS = {"date", "day", "played", "dateplayed", "playedon", "jour", "datum", "tag", "fecha", "data"}


@dataclass(frozen=True, slots=True)
class SheetNight:
    """`label` is what a column of nights calls it, and is empty where it has only a date."""

    label: str
    date: date | None
    rows: tuple[ResultRow, ...]

    def __str__(self) -> str:
        return self.label or str(self.date)


@dataclass(frozen=True, slots=True)
class Nights:
    """`nights` are in order of date if all have one, and else of number or of the file."""

    nights: tuple[SheetNight, ...]
    notes: tuple[str, ...]


class TooManyNightsError(RosterError):
    """More than a season can hold."""


class _Columns(NamedTuple):
    header: int
    night: int | None
    date: int | None


def read_nights(
    source: bytes | str, *, encoding: str | None = None, sheet: str | None = None, decimal: str | None = None
) -> Nights:
    """As `read_results`, for a sheet that also has a column of nights, of dates, or both."""
    check_mark(decimal)
    notes: list[str] = []
    opened = open_source(source, encoding, notes, MAX_RESULT_LINES)
    if isinstance(opened, str):
        lines = read_cells(opened, lambda cell: is_header(cell) or bool(_kind(cell)), MAX_RESULT_LINES)
    else:
        lines = opened.get(choose_sheet(opened, sheet, notes, lambda each: bool(_find_columns(each))), [])
    if not (columns := _find_columns(lines)):
        raise RosterError(
            Message("No column says which night a row belongs to. Add one headed “night” or “date”.")
        )
    header = _header_without(lines[columns.header], columns)
    by_program, entries = not isinstance(opened, str), {}
    parts = _parted(lines[columns.header + 1 :], lines[columns.header], columns, notes)
    if len(parts) > MOST_NIGHTS:
        raise TooManyNightsError(str(len(parts)))
    players = _players_columns(header, [line for own in parts.values() for line in own], columns, notes)
    for night, own in parts.items():
        found, layout = read_entries(_for_one_night(header, own, columns), "", notes, players)
        entries[night] = _at_tables(found, notes)
        by_program |= layout.own_export
    if not entries:
        raise RosterError(Message("There are no results in this sheet."))
    mark = decimal or mark_of(
        [each for own in entries.values() for each in own], notes, by_program=by_program
    )
    nights = []
    for (label, day), found in entries.items():
        try:
            nights.append(SheetNight(label, day, rows_of(found, mark, notes)))
        except RosterError as error:
            if error.row:
                raise
            raise RosterError(
                Message(
                    "the night {night} cannot be read. {why}",
                    night=quote(label or str(day)),
                    why=error.args[0],
                ),
                found[0].row,
            ) from None
    if all(each.date for each in nights):
        nights.sort(key=lambda each: each.date or date.min)
    elif all(each.label.isdecimal() for each in nights):
        nights.sort(key=lambda each: int(each.label))
    return Nights(tuple(nights), tuple(dict.fromkeys(notes)))


def _kind(cell: str) -> str:
    key = header_key(cell)
    keys = {key, numbered[1] if (numbered := NUMBERED.fullmatch(key)) else key}
    return "night" if keys & NIGHT_WORDS else "date" if key in DATE_WORDS else ""


def _find_columns(lines: list[Line]) -> _Columns | None:
    for place, line in enumerate(lines[:HEADER_WITHIN]):
        kinds = [_kind(cell) for cell in line.cells]
        if any(kinds) and len(line.filled) > 2 and not any(map(is_number, line.filled)):
            # "Played" and "Day" head other things too, so the one that holds dates goes first.
            body = lines[place + 1 : place + HEADER_WITHIN]
            dated = [
                n
                for n, kind in enumerate(kinds)
                if kind and any(looks_like_a_date(row[n], or_serial=kind == "date") for row in body)
            ]
            others = [n for n, kind in enumerate(kinds) if kind and n not in dated]
            named = [n for n in others if kinds[n] == "night"] or ([] if dated else others)
            return _Columns(place, next(iter(named), None), next(iter(dated), None))
    return None


def _parted(
    body: list[Line], header: Line, columns: _Columns, notes: list[str]
) -> dict[tuple[str, date | None], list[Line]]:
    """By label and date. An empty cell repeats the one above, as a merged one does."""
    body = [line for line in body if line.filled != header.filled and not TOTAL.fullmatch(line.filled[0])]
    dates = read_dates({line[columns.date] for line in body}, notes)
    nights: dict[tuple[str, date | None], list[Line]] = defaultdict(list)
    spellings: dict[str, str] = {}
    label, day = "", None
    for line in body:
        named, dated = ("" if line[each] in DITTO else line[each] for each in (columns.night, columns.date))
        if dated and dated not in dates:
            if len(line.filled) == 1 and not looks_like_a_date(dated):
                notes.append(
                    Message(
                        "Row {row}: {first} was skipped as a heading or a total.",
                        row=line.number,
                        first=quote(dated),
                    )
                )
                continue
            raise RosterError(
                Message("{cell} is not a date. Write it as 2025-03-31.", cell=quote(dated)), line.number
            )
        if named and (spelt := spellings.setdefault(fold(named), named)) != label:
            label, day = spelt, None
        day = dates.get(dated, day)
        if rest := _blanked(line, columns).filled:
            if not label and not day:
                raise RosterError(
                    Message("there is no night or date for {cell}.", cell=quote(rest[0])), line.number
                )
            nights[label, day].append(line)
    return nights


def _blanked(line: Line, columns: _Columns) -> Line:
    cells = ("" if n in (columns.night, columns.date) else cell for n, cell in enumerate(line.cells))
    return replace(line, cells=tuple(cells))


def _header_without(header: Line, columns: _Columns) -> Line:
    """Where the headers are the players' names, each row is a table, and the freed column numbers them."""
    header = _blanked(header, columns)
    if find_header([header]) is not None and any(column_of(cell) is not None for cell in header.filled):
        return header
    return _with_cell(header, columns, Column.TABLE.value)


def _players_columns(header: Line, lines: list[Line], columns: _Columns, notes: list[str]) -> Layout | None:
    """The layout of a sheet whose headers are the players' names. One night cannot tell who is a player.

    Any other layout is told night by night, since one night may have scores and the next only places.
    """
    told: list[str] = []
    try:
        layout, *_ = read_layout(_for_one_night(header, lines, columns), told)
    except RosterError:
        return None
    if not layout.seats[0].whose:
        return None
    notes += told
    return layout


def _for_one_night(header: Line, lines: list[Line], columns: _Columns) -> list[Line]:
    own = [_blanked(line, columns) for line in lines]
    if header[_freed(columns)]:
        own = [_with_cell(line, columns, str(number)) for number, line in enumerate(own, 1)]
    return [header, *own]


def _freed(columns: _Columns) -> int:
    return (columns.date if columns.night is None else columns.night) or 0


def _with_cell(line: Line, columns: _Columns, text: str) -> Line:
    width = max(len(line.cells), _freed(columns) + 1)
    return replace(line, cells=tuple(text if n == _freed(columns) else line[n] for n in range(width)))


def _at_tables(entries: list[Entry], notes: list[str]) -> list[Entry]:
    """Where nothing else says who played whom, each game is one table, until a name comes again."""
    if any(each.heat or each.whole_table or each.table not in ("", NO_TABLE) for each in entries):
        return entries
    if not any(each.game for each in entries):
        notes.append(
            Message(
                "No heats or tables are given, so a night is one table, and a repeated name begins another."
            )
        )
    tables: list[dict[str, Entry]] = []
    latest: dict[str, dict[str, Entry]] = {}
    title = ""
    for entry in entries:
        title, key = fold(entry.game) or title, name_key(entry.name)
        if title not in latest or key in latest[title]:
            latest[title] = {}
            tables.append(latest[title])
        latest[title][key] = entry
    heat, number, seated, placed = 1, 0, set[str](), []
    for table in tables:
        if seated & table.keys():
            heat, number, seated = heat + 1, 0, set()
        number, seated = number + 1, seated | table.keys()
        placed += [replace(each, heat=str(heat), table=each.table or str(number)) for each in table.values()]
    return placed
