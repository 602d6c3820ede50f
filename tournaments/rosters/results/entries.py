"""The lines of one sheet as entries: each seat's cells, with the heat and the table that it falls under."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from roundkeeper.messages import Amount, Message
from tournaments.limits import MAX_NAME
from tournaments.names import fold
from tournaments.rosters.cells import Line
from tournaments.rosters.limits import MAX_CELLS
from tournaments.rosters.lists import TOTAL
from tournaments.rosters.results.headers import heading_in
from tournaments.rosters.results.layout import (
    NAME_AND_SCORE,
    TWO_SCORES,
    Layout,
    SeatColumns,
    find_header,
    guess_layout,
    layout_under,
    with_upper_row,
)
from tournaments.rosters.results.numbers import is_number
from tournaments.rosters.results.rows import Outcome
from tournaments.rosters.roster import COLUMN_NAMES, RosterError, quote
from tournaments.rosters.values import is_blank, read_name, read_team

OUTCOMES: dict[str, Outcome] = {
    **dict.fromkeys(("bye", "exempt", "exemption", "freilos", "spielfrei", "descansa", "vrij"), "bye"),
    **dict.fromkeys(
        ("forfeit", "forfeited", "forfait", "aufgabe", "ff", "no show", "no-show", "dns", "dq"), "forfeit"
    ),
    # As our own export marks a table whose result does not count yet.
    **dict.fromkeys(("playing", "finished", "disputed"), "unplayed"),
}
# Stands for the table of someone who has none. No cell can hold it.
NO_TABLE = "\0"
ADJUSTMENTS = ("penalty", "bonus")
DITTO = {'"', "''", "〃", "”", "„", "ditto"}


@dataclass(frozen=True, slots=True)
class Entry:
    """One seat, still as text. An empty `heat` or `table` is one that the sheet does not give."""

    row: int
    heat: str
    table: str
    name: str
    score: str = ""
    place: str = ""
    seat: str = ""
    outcome: Outcome = "played"
    whole_table: bool = False
    team: str = ""
    game: str = ""


def read_entries(
    lines: list[Line], title: str, notes: list[str], layout: Layout | None = None
) -> tuple[list[Entry], Layout]:
    """`title` is the sheet's name, which may say which heat it holds.

    Give the `layout` where these lines are too small a part of a sheet to tell it from.
    """
    layout, above, body = read_layout(lines, notes, layout)
    headings = [title, *(" ".join(line.filled) for line in above)]
    entries = list(_entries(body, layout, headings, notes))
    if layout.heat is not None:
        entries = _filled_down(entries, "heat")
    if layout.table is not None:
        entries = _filled_down(entries, "table")
    return entries, layout


def read_layout(
    lines: list[Line], notes: list[str], layout: Layout | None = None
) -> tuple[Layout, list[Line], list[Line]]:
    """The layout, with the lines above the header and those below it."""
    if len(lines) * max((len(line.cells) for line in lines), default=0) > MAX_CELLS:
        raise RosterError(
            Message(
                "The sheet spreads over more than {most} cells. Keep only the results.",
                most=Amount(MAX_CELLS),
            )
        )
    place = find_header(lines)
    above, body = ([], lines) if place is None else (lines[:place], lines[place + 1 :])
    if place is not None:
        body = [line for line in body if fold("\t".join(line.filled)) != fold("\t".join(lines[place].filled))]
    rows = [line for line in body if len(line.filled) > 1 and not _is_total(line)]
    if not rows:
        raise RosterError(Message("There are no results in this sheet."))
    if place is None:
        layout = guess_layout(rows, notes)
    else:
        header = with_upper_row(lines[place], above[-1] if above else None)
        layout = layout or layout_under(header, rows, notes)
        _refuse_overflow(header, rows, layout)
    return layout, above, body


def _is_total(line: Line) -> bool:
    return TOTAL.fullmatch(line.filled[0]) is not None


def _refuse_overflow(header: Line, rows: list[Line], layout: Layout) -> None:
    """Refuse a number past the last header: a separator inside a cell has shifted all that follows it."""
    width = max(len(header.cells), *(column + 1 for column in layout.used() if column is not None))
    for line in rows:
        if any(map(is_number, line.cells[width:])):
            raise RosterError(
                Message(
                    "there are more cells than headers. Put quotation marks round a cell with a comma in it."
                ),
                line.number,
            )


def _entries(body: list[Line], layout: Layout, headings: list[str], notes: list[str]) -> Iterator[Entry]:
    heat = table = ""
    for text in headings:
        heat, table = _under(text, heat, table)
    for line in body:
        first = line.filled[0]
        if len(line.filled) == 1 and any(heading_in(first)):
            heat, table = _under(first, heat, table)
        elif fold(line[layout.status]) in ADJUSTMENTS:
            notes.append(
                Message(
                    "Row {row} is a penalty or a bonus, and was skipped. Give it in Standings.",
                    row=line.number,
                )
            )
        elif _is_total(line) or (len(line.filled) == 1 and not _has_a_name_only(line, layout)):
            notes.append(
                Message(
                    "Row {row}: {first} was skipped as a heading or a total.",
                    row=line.number,
                    first=quote(first),
                )
            )
        else:
            if fold(line[layout.status]) == "void":
                notes.append(Message("Some matches are marked void. They are read like the others."))
            # A heading stands for a missing column, and for the first cell of one that is merged.
            yield from _seats_of(line, layout, line[layout.heat] or heat, line[layout.table] or table)
            heat, table = heat if layout.heat is None else "", table if layout.table is None else ""


def _under(heading: str, heat: str, table: str) -> tuple[str, str]:
    new_heat, new_table = heading_in(heading)
    return new_heat or heat, new_table or ("" if new_heat else table)


def _has_a_name_only(line: Line, layout: Layout) -> bool:
    """Whether a lone cell is a player whose score is missing. In the first column it is likelier a remark."""
    return any(line[column] for seat in layout.seats for column in seat.name if column > 0)


def _seats_of(line: Line, layout: Layout, heat: str, table: str) -> list[Entry]:
    whole_table = len(layout.seats) > 1
    team = read_team(line[layout.team], line.number)
    game = "" if is_blank(line[layout.game]) or line[layout.game] in DITTO else line[layout.game][:MAX_NAME]
    blank = Entry(
        line.number, heat, table, "", seat=line[layout.seat], whole_table=whole_table, team=team, game=game
    )
    both = TWO_SCORES.fullmatch(line[layout.both_scores])
    if line[layout.both_scores] and not both and fold(line[layout.both_scores]) not in OUTCOMES:
        raise RosterError(
            Message("{row} is not two scores, such as 3-1.", row=quote(line[layout.both_scores])), line.number
        )
    seats = (_seat(line, each, layout, blank) for each in layout.seats)
    entries = [
        replace(entry, score=both[side]) if both else entry for side, entry in enumerate(seats, 1) if entry
    ]
    if whole_table and any(OUTCOMES.get(fold(entry.name)) == "bye" for entry in entries):
        entries = [replace(each, outcome="bye") for each in entries if fold(each.name) not in OUTCOMES]
    # Our own export leaves the table empty for someone who forfeited without being seated.
    unseated = layout.own_export and not line[layout.table]
    return [replace(each, table=NO_TABLE) if unseated or each.outcome == "bye" else each for each in entries]


def _seat(line: Line, columns: SeatColumns, layout: Layout, blank: Entry) -> Entry | None:
    name = " ".join(line[column] for column in columns.name if line[column].strip("-–—"))
    score, place = ("" if is_blank(line[each]) else line[each] for each in (columns.score, columns.place))
    if columns.score in columns.name:
        both = NAME_AND_SCORE.fullmatch(name)
        name, score = (both[1], both[2]) if both else (name, "")
    if not name and not score and not place:
        return None  # An empty chair, or a sheet's unused row.
    marks = (blank.table, score, place, line[layout.status], line[layout.both_scores])
    said = [OUTCOMES[word] for word in map(fold, marks) if word in OUTCOMES]
    outcome: Outcome = said[0] if said else "played"
    score, place = ("" if fold(cell) in OUTCOMES else cell for cell in (score, place))
    name = read_name(columns.whose or name, line.number)
    return replace(blank, name=name, score=score, place=place or str(columns.placed or ""), outcome=outcome)


def _filled_down(entries: list[Entry], column: str) -> list[Entry]:
    """Fill empty cells from above where they were merged, since only a merged cell's first row is saved.

    Where no cells seem to be merged, an empty one is a slip.
    """
    rows = {entry.row: getattr(entry, column) for entry in entries if entry.table != NO_TABLE}
    cells = list(rows.values())
    repeats = sum(bool(upper) and upper == lower for upper, lower in pairwise(cells))
    merged = repeats <= cells.count("")
    filled, last = [], ""
    for entry in entries:
        cell = getattr(entry, column)
        if not cell and not (last and (merged or last == _next_after(entry.row, rows))):
            raise RosterError(
                Message(
                    "there is no {column} for {entry}.", column=COLUMN_NAMES[column], entry=quote(entry.name)
                ),
                entry.row,
            )
        cell = last if not cell or cell in DITTO else cell
        last = last if cell == NO_TABLE else cell
        filled.append(replace(entry, heat=cell) if column == "heat" else replace(entry, table=cell))
    return filled


def _next_after(row: int, cells: dict[int, str]) -> str:
    return next((cells[later] for later in range(row + 1, row + 20) if cells.get(later)), "")
