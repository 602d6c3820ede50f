"""Which columns of a sheet of results hold what: by its header, or else by its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from roundkeeper.messages import Message
from tournaments.names import fold
from tournaments.rosters.cells import Line
from tournaments.rosters.columns import HEADER_WITHIN, column_letter, name_columns, note_unused
from tournaments.rosters.headers import NAME_PARTS, Field, field_of, header_key
from tournaments.rosters.results.headers import (
    COLUMNS,
    FINALS,
    SCORES,
    Column,
    column_of,
    is_header,
    place_of,
    seat_of,
)
from tournaments.rosters.results.numbers import is_number, label_number
from tournaments.rosters.roster import COLUMN_NAMES, RosterError, quote
from tournaments.rosters.values import is_blank

ADD_A_HEADER = Message(
    "Begin with a row such as “heat, table, name, score”, or “heat, table, player 1, score 1, player "
    "2, score 2”."
)
LOWER_HEADERS = {Column.NAME, Column.PLACE, *SCORES}
TITLE_HEADERS = {"game", "jeu", "spiel", "juego", "spel", "gioco"}
COUNTED = {Column.HEAT, Column.TABLE, Column.GAME}
LONG_WORD = re.compile(r"[^\W\d]{3,}")
NAME_AND_SCORE = re.compile(r"(.+?) ?(?:[:=] ?|\(| )([-+]?\d[\d.,]*)\)?")
TWO_SCORES = re.compile(r"([\d.,½]+) ?[-–:] ?([\d.,½]+)")


@dataclass(frozen=True, slots=True)
class SeatColumns:
    """Where one seat's cells are. `whose` and `placed` are what a header says of all the cells below it."""

    name: tuple[int, ...] = ()
    score: int | None = None
    place: int | None = None
    whose: str = ""
    placed: int | None = None


@dataclass(frozen=True, slots=True)
class Layout:
    """With more than one of `seats`, each row is a whole table."""

    seats: tuple[SeatColumns, ...]
    heat: int | None = None
    table: int | None = None
    seat: int | None = None
    status: int | None = None
    team: int | None = None
    game: int | None = None
    # Two players' scores in one cell, as in "3-1".
    both_scores: int | None = None
    own_export: bool = False

    def used(self) -> set[int | None]:
        of_seats = (column for each in self.seats for column in (*each.name, each.score, each.place))
        of_table = (self.heat, self.table, self.game, self.both_scores)
        return {*of_table, self.seat, self.status, self.team, *of_seats}


def find_header(lines: list[Line]) -> int | None:
    """The place of the first line that names the most columns and has no score in it."""
    best, most = None, 0
    for place, line in enumerate(lines[:HEADER_WITHIN]):
        if any(map(is_number, line.filled)):
            continue
        known = sum(map(is_header, line.filled))
        if len(line.filled) > 1 and known > most and (known > 1 or len(line.filled) > 2):
            best, most = place, known
        # Below a full header, "Player A" and "Round 1" are data.
        if most > 1 and 2 * known > len(line.filled):
            lower = {column_of(cell) for each in lines[place + 1 : place + 2] for cell in each.filled}
            return place + 1 if len(lower) > 1 and lower <= LOWER_HEADERS else best
    return best


def with_upper_row(header: Line, upper: Line | None) -> Line:
    """Join a header of two rows, with "Heat" and "Player 1" above and "Name" and "Score" below."""
    if upper is None or upper.number != header.number - 1 or len(upper.filled) < 2:
        return header
    width = max(len(header.cells), len(upper.cells))
    return replace(header, cells=tuple(header[column] or upper[column] for column in range(width)))


def layout_under(header: Line, body: list[Line], notes: list[str]) -> Layout:
    found: dict[Column, list[int]] = {kind: [] for kind in Column}
    for column, cell in enumerate(header.cells):
        if kind := column_of(cell):
            found[kind].append(column)
    titles = [column for column in found[Column.GAME] if _holds_titles(column, header, body)]
    heat, table = _heat_and_table(found, titles, header, body)
    own_export = bool(found[Column.EVIDENCE] and found[Column.STATUS])
    layout = Layout((), heat, table, game=next(iter(titles), None), own_export=own_export)
    if layout.own_export:
        found[Column.POINTS] = found[Column.TOTAL] = []  # Those are the tournament's, not the game's.
    names = [column for column in found[Column.NAME] if not _holds_numbers(column, body)]
    in_parts = any(field_of(cell) in NAME_PARTS and not place_of(cell) for cell in header.filled)
    if len(names) > 1 and not in_parts:
        layout = _row_for_each_table(layout, names, found, header, body)
    elif name := (name_columns(header, body, notes) if in_parts or not names else (names[0],)):
        layout = _row_for_each_seat(layout, name, found, header, body)
    else:
        layout = _column_for_each_player(layout, header, body, notes)
    if not layout.own_export:
        note_unused(header, layout.used(), notes)
    return layout


def _heat_and_table(
    found: dict[Column, list[int]], titles: list[int], header: Line, body: list[Line]
) -> tuple[int | None, int | None]:
    heat, table = (_only(found[kind], kind, header, body) for kind in (Column.HEAT, Column.TABLE))
    # "Game" counts heats or tables, whichever has no column of its own, unless it holds games' titles.
    for game in found[Column.GAME]:
        if game not in titles and _counts(game, body):
            heat, table = (game, table) if heat is None else (heat, game if table is None else table)
    return heat, table


def _counts(column: int, body: list[Line]) -> bool:
    cells = [line[column] for line in body if line[column]]
    return _mostly([label_number(cell) is not None or bool(FINALS.fullmatch(cell.lower())) for cell in cells])


def _holds_titles(column: int, header: Line, body: list[Line]) -> bool:
    """Whether a column names games. Under "Match" or "Games" there is more often a pairing or a tally."""
    cells = _filled(column, body)
    worded = _mostly([any(map(str.isalpha, cell)) and len(cell) > 1 for cell in cells])
    numbered = _counts(column, body) and not _numbers_are_in_titles(cells)
    return worded and header_key(header[column]) in TITLE_HEADERS and not numbered


def _numbers_are_in_titles(cells: list[str]) -> bool:
    """True of "7 Wonders" and "Flip 7". Not of "G2" or "Game 2", nor of "Qualifier 1" with "Qualifier 2"."""
    labels = [fold(cell) for cell in cells if not FINALS.fullmatch(cell.lower())]
    if len({re.sub(r"\d", "", label) for label in labels}) == 1 < len(set(labels)):
        return False
    words = [LONG_WORD.findall(label) for label in labels]
    return _mostly([bool(own) and not COUNTED & set(map(COLUMNS.get, own)) for own in words])


def _only(columns: list[int], kind: Column, header: Line, body: list[Line]) -> int | None:
    filled = [column for column in columns if any(line[column] for line in body)]
    if len({tuple(line[column] for line in body) for column in filled}) > 1:
        first, second = (f"{column_letter(column)} ({quote(header[column])})" for column in filled[:2])
        raise RosterError(
            Message(
                "columns {first} and {second} could both be the {kind}. Rename or delete one.",
                first=first,
                second=second,
                kind=COLUMN_NAMES[kind],
            ),
            header.number,
        )
    return next(iter(filled or columns), None)


def _row_for_each_seat(
    layout: Layout, name: tuple[int, ...], found: dict[Column, list[int]], header: Line, body: list[Line]
) -> Layout:
    scores = (_only(found[kind], Column.SCORE, header, body) for kind in SCORES)
    score = next((column for column in scores if column is not None), None)
    place, seat, status = (
        _only(found[kind], kind, header, body) for kind in (Column.PLACE, Column.SEAT, Column.STATUS)
    )
    if score is None and place is None:
        raise RosterError(
            Message("no column is headed “score” or “place”. {add_a_header}", add_a_header=ADD_A_HEADER),
            header.number,
        )
    teams = (column for column, cell in enumerate(header.cells) if field_of(cell) is Field.TEAM)
    team = next((column for column in teams if column not in (*name, layout.table, score, place)), None)
    return replace(layout, seats=(SeatColumns(name, score, place),), seat=seat, status=status, team=team)


def _row_for_each_table(
    layout: Layout, names: list[int], found: dict[Column, list[int]], header: Line, body: list[Line]
) -> Layout:
    def in_seat_order(columns: list[int]) -> list[int]:
        seats = [seat_of(header[column]) for column in columns]
        return [column for _, column in sorted(zip(seats, columns, strict=True))] if all(seats) else columns

    def one_each(*choices: list[int]) -> Sequence[int | None]:
        return next((columns for columns in choices if len(columns) == len(names)), [None] * len(names))

    # "Winner" beside "Player 1" and "Player 2" repeats one of them.
    names = in_seat_order([column for column in names if not place_of(header[column])] or names)
    # A header that was merged over a name and its score is saved above the name only.
    beside = [column + 1 for column in names if not header[column + 1] and _holds_numbers(column + 1, body)]
    scores = one_each(*(in_seat_order(found[kind]) for kind in SCORES), beside)
    places = one_each(in_seat_order(found[Column.PLACE]))
    seats = tuple(
        SeatColumns((name,), score, place, placed=place_of(header[name]))
        for name, score, place in zip(names, scores, places, strict=True)
    )
    layout = replace(layout, seats=seats)
    if scores[0] is not None or places[0] is not None or seats[0].placed:
        return layout
    for column in (column for kind in SCORES for column in found[kind] if len(names) == 2):
        if _mostly([bool(TWO_SCORES.fullmatch(line[column])) for line in body if line[column]]):
            return replace(layout, both_scores=column)
    if _mostly([bool(NAME_AND_SCORE.fullmatch(line[names[0]])) for line in body]):
        return replace(layout, seats=tuple(replace(seat, score=seat.name[0]) for seat in seats))
    raise RosterError(
        Message("each column of names needs a column of scores. {add_a_header}", add_a_header=ADD_A_HEADER),
        header.number,
    )


def _column_for_each_player(layout: Layout, header: Line, body: list[Line], notes: list[str]) -> Layout:
    """The names are in the header, and each row has the scores of those who played."""
    seats = tuple(
        SeatColumns(score=column, whose=cell)
        for column, cell in enumerate(header.cells)
        if cell and column_of(cell) in (None, Column.NAME) and _holds_numbers(column, body)
    )
    if len(seats) < 2 or (layout.heat is None and layout.table is None):
        raise RosterError(
            Message("no column is headed “name” or “player”. {add_a_header}", add_a_header=ADD_A_HEADER),
            header.number,
        )
    if any(column_of(cell) is Column.SCORE for cell in header.filled):
        raise RosterError(Message("there are scores, but no names."), header.number)
    notes.append(
        Message("Row {header} was read as the players' names, each above their scores.", header=header.number)
    )
    return replace(layout, seats=seats)


def guess_layout(body: list[Line], notes: list[str]) -> Layout:
    """The layout of a sheet with no header. It must have the heat, the table, then names with scores."""
    columns = [column for column in range(max(len(line.cells) for line in body)) if _filled(column, body)]
    where, names, scores = columns[:2], columns[2::2], columns[3::2]
    labelled = all(
        _mostly([label_number(cell) is not None for cell in _filled(each, body)]) for each in where
    )
    paired = len(names) == len(scores) > 0 and not any(_holds_numbers(column, body) for column in names)
    if not (labelled and paired and all(_holds_numbers(column, body) for column in scores)):
        raise RosterError(
            Message("it is not clear which column holds what. {add_a_header}", add_a_header=ADD_A_HEADER),
            body[0].number,
        )
    notes.append(Message("There is no header, so the columns were read as heat, table, name and score."))
    seats = tuple(SeatColumns((name,), score) for name, score in zip(names, scores, strict=True))
    return Layout(seats, where[0], where[1])


def _filled(column: int, body: list[Line]) -> list[str]:
    return [line[column] for line in body if not is_blank(line[column])]


def _holds_numbers(column: int, body: list[Line]) -> bool:
    return _mostly([is_number(cell) for cell in _filled(column, body)[:200]])


def _mostly(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
