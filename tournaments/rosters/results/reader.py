"""From an upload or a paste to results."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from roundkeeper.messages import Message
from tournaments.limits import MAX_ENTRANTS
from tournaments.names import fold, name_key
from tournaments.rosters.cells import Line
from tournaments.rosters.commas import turn_names
from tournaments.rosters.limits import MAX_RESULT_LINES
from tournaments.rosters.results.entries import NO_TABLE, Entry, read_entries
from tournaments.rosters.results.headers import FINALS, WINDS, heading_in, is_header
from tournaments.rosters.results.layout import find_header
from tournaments.rosters.results.numbers import (
    MARKS,
    decimal_mark,
    label_number,
    letter_number,
    read_score,
    roman_number,
)
from tournaments.rosters.results.rows import ResultRow, Results
from tournaments.rosters.roster import COLUMN_NAMES, RosterError, quote
from tournaments.rosters.sources import open_source
from tournaments.rosters.text import read_cells
from tournaments.rosters.workbooks import choose_sheet

LAST_TABLE = 9999
WINS, DRAWS = ("w", "win", "won", "winner"), ("d", "draw")
WON = dict.fromkeys((*WINS, *DRAWS), 1) | dict.fromkeys(("l", "loss", "lost"), 2)
SEATS = WINDS | {wind[0]: seat for wind, seat in WINDS.items()}


def read_results(
    source: bytes | str, *, encoding: str | None = None, sheet: str | None = None, decimal: str | None = None
) -> Results:
    """Read a file's bytes, or pasted text. `decimal` is "." or ",", for scores that read either way."""
    check_mark(decimal)
    notes: list[str] = []
    opened = open_source(source, encoding, notes, MAX_RESULT_LINES)
    if isinstance(opened, str):
        sheets = {"": read_cells(opened, is_header, MAX_RESULT_LINES)}
    else:
        sheets = _sheets_of_results(opened, sheet, notes)
    entries: list[Entry] = []
    by_program = not isinstance(opened, str)
    for title, lines in sheets.items():
        try:
            found, layout = read_entries(lines, title, notes)
        except RosterError as error:
            raise error.in_sheet(title) if len(sheets) > 1 else error from None
        entries += found
        by_program |= layout.own_export
    if not entries:
        raise RosterError(Message("There are no results in this sheet."))
    rows = rows_of(entries, decimal or mark_of(entries, notes, by_program=by_program), notes)
    return Results(rows, tuple(dict.fromkeys(notes)))


def check_mark(decimal: str | None) -> None:
    if decimal and decimal not in MARKS:
        raise RosterError(Message("The decimal mark is “.” or “,”, not {decimal}.", decimal=quote(decimal)))


def mark_of(entries: list[Entry], notes: list[str], *, by_program: bool) -> str:
    """The decimal mark of the scores."""
    scores = [(each.row, each.score) for each in entries if each.score and fold(each.score) not in WON]
    return decimal_mark(scores, notes, by_program=by_program)


def rows_of(entries: list[Entry], mark: str, notes: list[str]) -> tuple[ResultRow, ...]:
    """One tournament's entries, numbered and checked."""
    labels = {each.heat for each in entries}
    entries = _with_tables(_with_heats(entries, notes))
    _refuse_won_draws(entries)
    heats, tables = _heat_numbers(entries, notes), _table_numbers(entries)
    rows = [_row(each, heats[each.heat], tables.get((each.heat, each.table)), mark) for each in entries]
    if not any(labels) or all(FINALS.fullmatch(fold(label)) for label in labels):
        rows = [replace(row, heat_given="name" if any(labels) else "nothing") for row in rows]
    return tuple(turn_names(_checked(rows, notes), notes))


def _sheets_of_results(
    sheets: dict[str, list[Line]], wanted: str | None, notes: list[str]
) -> dict[str, list[Line]]:
    """One sheet, or all those that are named after heats."""
    heats = {title: lines for title, lines in sheets.items() if heading_in(title)[0]}
    if len(heats) > 1 and not wanted:
        notes.append(Message("Read the sheets {quote}.", quote=", ".join(map(quote, heats))))
        return heats
    title = choose_sheet(sheets, wanted, notes, _holds_results)
    return {title: sheets.get(title, [])}


def _holds_results(lines: list[Line]) -> bool:
    try:
        _, layout = read_entries(lines, "", [])
    except RosterError:
        return False
    return find_header(lines) is not None and (layout.heat, layout.table) != (None, None)


def _with_tables(entries: list[Entry]) -> list[Entry]:
    """Where each row is a table and none is numbered, they count from 1 in each heat."""
    rows: dict[str, dict[int, int]] = defaultdict(dict)
    return [
        replace(each, table=str(rows[each.heat].setdefault(each.row, len(rows[each.heat]) + 1)))
        if each.whole_table and not each.table
        else each
        for each in entries
    ]


def _with_heats(entries: list[Entry], notes: list[str]) -> list[Entry]:
    """Where the sheet names no heats, a new one begins with the first table at which someone sits again."""
    if any(each.heat for each in entries):
        return entries
    if not any(each.table or each.whole_table for each in entries):
        raise RosterError(Message("No column says who played whom. Add one headed “heat” or “table”."))
    heat, seated, numbered = 1, set[str](), []
    for _, group in groupby(entries, lambda each: (each.table, each.whole_table and each.row)):
        table = list(group)
        names = {name_key(each.name) for each in table}
        heat, seated = (heat + 1, names) if names & seated else (heat, seated | names)
        numbered += [replace(each, heat=str(heat)) for each in table]
    notes.append(Message("No heats are given, so a new one begins where a player sits again."))
    return numbered


def _refuse_won_draws(entries: list[Entry]) -> None:
    """Refuse a draw at a table that someone won. Both are first place, and would be read as a tie."""
    said = [(each, fold(each.place or each.score)) for each in entries if each.table != NO_TABLE]
    winners = {(each.heat, each.table): each for each, word in said if word in WINS}
    for each, word in said:
        if word in DRAWS and (winner := winners.get((each.heat, each.table))):
            fault = Message(
                "{name} has a draw at a table that {winner} won. Correct one.",
                name=quote(each.name),
                winner=quote(winner.name),
            )
            raise RosterError(fault, each.row)


def _heat_numbers(entries: list[Entry], notes: list[str]) -> dict[str, int]:
    first_rows = {each.heat: each.row for each in reversed(entries)}
    labels = list(dict.fromkeys(each.heat for each in entries))
    finals = [label for label in labels if FINALS.fullmatch(fold(label))]
    counted = [label for label in labels if label not in finals]
    numbers = _numbered(counted, (label_number, roman_number, letter_number))
    for label in counted:
        if not 0 < numbers.get(label, 0) <= MAX_ENTRANTS:
            fault = (
                Message("{label} is not a heat's number, from 1 up.", label=quote(label))
                if label
                else Message("there is no heat.")
            )
            raise RosterError(fault, first_rows[label])
    for label in finals:
        numbers[label] = max(numbers.values(), default=0) + 1
        if counted:
            notes.append(
                Message("{label} was read as heat {numbers}.", label=quote(label), numbers=numbers[label])
            )
    return numbers


def _table_numbers(entries: list[Entry]) -> dict[tuple[str, str], int]:
    """Tables that have names and no numbers are numbered as they come."""
    labels = list(dict.fromkeys(each.table for each in entries if each.table != NO_TABLE))
    numbers = _numbered(labels, (label_number, letter_number))
    numbers = {label: number for label, number in numbers.items() if number <= LAST_TABLE}
    if len(numbers) < len(labels) or 0 in numbers.values():
        if len(numbers) > len(labels) / 2 and 0 not in numbers.values():
            stray = next(each for each in entries if each.table not in (*numbers, NO_TABLE))
            raise RosterError(
                Message("{table} is not a table's number.", table=quote(stray.table)), stray.row
            )
        keys = {key: number for number, key in enumerate(dict.fromkeys(map(fold, labels)), 1)}
        numbers = {label: keys[fold(label)] for label in labels}
    return {(each.heat, each.table): numbers[each.table] for each in entries if each.table != NO_TABLE}


def _numbered(labels: list[str], ways: Sequence[Callable[[str], int | None]]) -> dict[str, int]:
    """The labels' numbers, by whichever way of counting fits the most of them."""
    tries = ({label: number for label in labels if (number := way(label)) is not None} for way in ways)
    return max(tries, key=len)


def _row(entry: Entry, heat: int, table: int | None, mark: str) -> ResultRow:
    score, place = (
        ("", entry.place or entry.score) if fold(entry.score) in WON else (entry.score, entry.place)
    )
    placed = WON.get(fold(place)) or label_number(place)
    if place and not placed:
        raise RosterError(
            Message("the place {place} is not a whole number from 1 up.", place=quote(place)), entry.row
        )
    seat = SEATS.get(fold(entry.seat)) or label_number(entry.seat) or letter_number(entry.seat)
    if table is None or entry.outcome == "unplayed":
        score, placed = "", None
    scored = read_score(score, entry.row, mark) if score else None
    return ResultRow(
        entry.row, heat, table, entry.name, scored, placed, seat, entry.outcome, entry.team, entry.game
    )


def _with_walkovers(rows: list[ResultRow]) -> list[ResultRow]:
    """Give first place to anyone whose opponents all forfeited, with or without a score."""
    seats = Counter((row.heat, row.table) for row in rows)
    forfeits = Counter((row.heat, row.table) for row in rows if row.outcome == "forfeit")
    won = {where for where, count in forfeits.items() if seats[where] == count + 1}
    return [
        replace(row, place=1) if row.outcome == "played" and (row.heat, row.table) in won else row
        for row in rows
    ]


def _checked(rows: list[ResultRow], notes: list[str]) -> list[ResultRow]:
    """Check that everyone at a table has a score if anyone has, and likewise a place.

    A table with neither is unplayed.
    """
    rows = _with_walkovers(rows)
    tables: dict[tuple[int, int | None], list[ResultRow]] = defaultdict(list)
    for row in rows:
        if row.outcome == "played":
            tables[row.heat, row.table].append(row)
    unplayed = set()
    for where, table in tables.items():
        scoreless = [row for row in table if row.score is None]
        placeless = [row for row in table if row.place is None]
        if 0 < len(scoreless) < len(table) or (scoreless and 0 < len(placeless) < len(table)):
            row, lacking = (scoreless[0], "score") if len(scoreless) < len(table) else (placeless[0], "place")
            fault = Message(
                "{name} has no {lacking}. Give one, or write “forfeit” or “bye”.",
                name=quote(row.name),
                lacking=COLUMN_NAMES[lacking],
            )
            raise RosterError(fault, row.number)
        if scoreless and placeless:
            unplayed.add(where)
    if unplayed and len(unplayed) == len(tables):
        raise RosterError(Message("There are no scores or places in this sheet."))
    notes += [
        Message("Heat {heat}, table {table} has no result yet.", heat=heat, table=str(table))
        for heat, table in sorted(unplayed)
    ]
    return [replace(row, outcome="unplayed") if (row.heat, row.table) in unplayed else row for row in rows]
