"""Lines of cells as people."""

from collections import Counter

from roundkeeper.messages import Message
from tournaments.limits import MAX_ENTRANTS
from tournaments.names import name_key
from tournaments.rosters.cells import Line
from tournaments.rosters.columns import Columns, columns_under, find_header
from tournaments.rosters.commas import turn_names
from tournaments.rosters.formats import refuse_unlike_names
from tournaments.rosters.headers import Field, field_of
from tournaments.rosters.limits import TOO_MANY
from tournaments.rosters.lists import with_emails_apart, with_headers_apart, without_bullets, without_remarks
from tournaments.rosters.roster import BadEmail, RosterError, RosterRow, quote
from tournaments.rosters.unheaded import guess_columns, is_foreign_header
from tournaments.rosters.values import (
    MISTYPED_EMAIL,
    has_email,
    read_email,
    read_name,
    read_seed,
    read_team,
    split_email,
)

NOBODY = Message("There are no players in this list.")


def read_table(lines: list[Line], notes: list[str], bad_emails: list[BadEmail]) -> list[RosterRow]:
    """A row whose email cannot be used is read without it, and its fault is added to `bad_emails`."""
    if lines and (spaced := with_headers_apart(lines[0])) != lines[0]:
        lines = [spaced, *map(with_emails_apart, lines[1:])]
    place = find_header(lines)
    header = None if place is None else lines[place]
    body = lines if place is None else lines[place + 1 :]
    if header:
        notes += [
            Message(
                "Row {row}: {filled} is above the header and was skipped.",
                row=line.number,
                filled=quote(line.filled[0]),
            )
            for line in lines[:place]
        ]
        body = [line for line in body if not _repeats(line, header)]
    body = without_remarks(without_bullets(body), notes, headed=header is not None)
    # A lone "Players" above several columns is a title, and says nothing of them.
    if header and len(header.filled) == 1 and any(len(line.filled) > 1 for line in body):
        header = None
    columns = columns_under(header, body, notes) if header and body else None
    if header and columns:
        _refuse_overflow(header, body)
    elif body:
        if header and any(field_of(cell) is Field.NAME for cell in header.cells) and len(header.filled) > 1:
            raise RosterError(Message("there is no name. Add one, or delete the row."), body[0].number)
        body = [with_emails_apart(line) for line in body]
        if place is None and is_foreign_header(body):
            notes.append(Message("Row {body} was read as the header.", body=body[0].number))
            body = body[1:]
        columns = guess_columns(body, notes)
    if columns is None:
        raise RosterError(NOBODY)
    rows = _without_repeats([row for line in body if (row := _read_row(line, columns, bad_emails))], notes)
    if not rows or len(rows) > MAX_ENTRANTS:
        raise RosterError(TOO_MANY if rows else NOBODY)
    if place is None:
        refuse_unlike_names(rows)
    return turn_names(rows, notes)


def _repeats(line: Line, header: Line) -> bool:
    return line.filled[0].casefold() == header.filled[0].casefold() and len(line.filled) == len(header.filled)


def _refuse_overflow(header: Line, body: list[Line]) -> None:
    """Refuse a row that is longer than the header: a separator inside a cell has shifted all that follows."""
    longer = [line for line in body if any(line.cells[len(header.cells) :])]
    if longer and len(longer) <= len(body) / 2:
        raise RosterError(
            Message(
                "there are more cells than headers. Put quotation marks round a name with a comma in it."
            ),
            longer[0].number,
        )


def _read_row(line: Line, columns: Columns, bad_emails: list[BadEmail]) -> RosterRow | None:
    name = " ".join(line[column] for column in columns.name if line[column].strip("-–—"))
    email = line[columns.email]
    if not name and not email:
        if any(map(has_email, line.cells)):
            read_name(name, line.number)
        return None  # A sign-up sheet's unused row, with only its number or an unticked box.
    if has_email(name):
        name, beside, _ = split_email(name)
        email = email or beside
    elif columns.email is not None and not email and (mistyped := MISTYPED_EMAIL.fullmatch(name)):
        # Among others with an address, this is one too, and must not be shown in public as part of a name.
        name, email = mistyped.groups()
    name, seed = read_name(name, line.number), read_seed(line[columns.seed], line.number)
    try:
        email = read_email(email, line.number)
    except BadEmail as fault:
        bad_emails.append(fault)
        email = ""
    return RosterRow(line.number, name, email, seed, read_team(line[columns.team], line.number))


def _without_repeats(rows: list[RosterRow], notes: list[str]) -> list[RosterRow]:
    """Drop rows that repeat both a name and an email. The same name alone may be two people."""
    kept: list[RosterRow] = []
    seen: dict[tuple[str, str], RosterRow] = {}
    for row in rows:
        first = seen.setdefault((name_key(row.name), row.email), row)
        if first is row or not row.email:
            kept.append(row)
        else:
            notes.append(
                Message(
                    "Row {row}: {name} repeats row {first} and was skipped.",
                    row=row.number,
                    name=quote(row.name),
                    first=first.number,
                )
            )
    notes += _namesakes(kept)
    if shared := [seed for seed, count in Counter(row.seed for row in kept).items() if seed and count > 1]:
        notes.append(
            Message(
                "Seed {shared} is given more than once. The earlier row is seeded higher.", shared=shared[0]
            )
        )
    return kept


def _namesakes(rows: list[RosterRow]) -> list[str]:
    first: dict[str, RosterRow] = {}
    return [
        Message(
            "Row {row}: {name} is in row {earlier} too. They are taken as two people.",
            row=row.number,
            name=quote(row.name),
            earlier=earlier.number,
        )
        for row in rows
        if (earlier := first.setdefault(name_key(row.name), row)) is not row
    ]
