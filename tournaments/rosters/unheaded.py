"""Which column holds what, by the cells alone, where there is no header that we know."""

import re

from roundkeeper.messages import Message
from tournaments.rosters.cells import Line
from tournaments.rosters.columns import Columns, column_letter, email_columns, filled_columns
from tournaments.rosters.roster import RosterError, quote
from tournaments.rosters.values import as_number, is_blank

ADD_A_HEADER = Message(
    "Put one player on each line, or add a first row such as “name, club” or “first name, last name”."
)


def is_foreign_header(lines: list[Line]) -> bool:
    """Whether the first line has plain words above every column of emails or numbers."""
    head, body = lines[0], lines[1:]
    typed = email_columns(body) + _number_columns(filled_columns(body))
    words = [head[column] for column in typed]
    return (
        len(body) > 1
        and bool(words)
        and not any(is_blank(word) or re.search(r"[@\d]|\.\w", word) for word in words)
    )


def guess_columns(body: list[Line], notes: list[str]) -> Columns:
    columns = filled_columns(body)
    emails, numbers = email_columns(body), _number_columns(columns)
    if len(emails) > 1:
        line = next(line for line in body if line[emails[1]])
        raise RosterError(
            Message("emails are in more than one column. {add_a_header}", add_a_header=ADD_A_HEADER),
            line.number,
        )
    email = emails[0] if emails else None
    words = [
        column
        for column, cells in columns.items()
        if column != email
        and column not in numbers
        and any(re.search(r"[^\d\s:/.+()-]", cell) for cell in cells)
    ]
    if not words:
        raise RosterError(Message("there is no name. Each player needs one."), body[0].number)
    name = _name_columns(words, email, body)
    # Ages, ratings and member numbers are numbers too; only seeds run 1, 2, 3 in some order.
    ranks = [column for column in numbers if _are_seeds(columns[column], len(body))]
    seed = ranks[-1] if ranks else None
    if seed is not None:
        notes.append(Message("Seeds were taken from column {seed}.", seed=column_letter(seed)))
    if unused := [column_letter(column) for column in columns if column not in (*name, email, seed)]:
        notes.append(
            Message("Columns not used, for want of a header: {unused}.", unused=", ".join(unused[:12]))
        )
    return Columns(name, email, seed)


def _number_columns(columns: dict[int, list[str]]) -> list[int]:
    return [
        column
        for column, cells in columns.items()
        if 2 * sum(as_number(cell) is not None for cell in cells) > len(cells)
    ]


def _are_seeds(cells: list[str], players: int) -> bool:
    numbers = [number for number in map(as_number, cells) if number is not None]
    return min(numbers) == 1 and max(numbers) <= 2 * players and len(set(numbers)) > 0.8 * len(numbers)


def _name_columns(words: list[int], email: int | None, body: list[Line]) -> tuple[int, ...]:
    if len(words) == 1:
        return (words[0],)
    # A club or a "yes" repeats down its column, and names hardly do.
    varied = [column for column in words if _repeats(column, body) < 0.3]
    full = [column for column in varied if _mostly([" " in line[column] for line in body])]
    if email is not None:
        addressed = [column for column in varied if _is_in_addresses(column, email, body)]
        if len(addressed) == 1 and addressed[0] in full:
            return (addressed[0],)
        if not full and len(varied) == 2 and addressed:
            first = min(addressed, key=lambda column: sum(_offset(line, column, email) for line in body))
            return first, next(column for column in varied if column != first)
    if len(varied) == 1 and full:
        return (full[0],)
    line = max(body, key=lambda line: sum(bool(line[column]) for column in words[:2]))
    first_cell, second_cell = (quote(line[column]) for column in words[:2])
    raise RosterError(
        Message(
            "it is not clear which of {first_cell} and {second_cell} is the name. {add_a_header}",
            first_cell=first_cell,
            second_cell=second_cell,
            add_a_header=ADD_A_HEADER,
        ),
        line.number,
    )


def _repeats(column: int, body: list[Line]) -> float:
    cells = [line[column] for line in body if line[column]]
    return 1 - len(set(cells)) / len(cells)


def _offset(line: Line, column: int, email: int) -> int:
    """Where a cell's first word stands in the line's address: past the end when it is not there."""
    mailbox, word = line[email].casefold().partition("@")[0], line[column].casefold().partition(" ")[0]
    return mailbox.find(word) if word and word in mailbox else len(mailbox)


def _is_in_addresses(column: int, email: int, body: list[Line]) -> bool:
    return _mostly([_offset(line, column, email) < line[email].find("@") for line in body if line[email]])


def _mostly(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
