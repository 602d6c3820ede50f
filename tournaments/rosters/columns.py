"""Which column holds what, by the header row."""

from collections.abc import Collection
from dataclasses import dataclass

from roundkeeper.messages import Message
from tournaments.rosters.cells import Line
from tournaments.rosters.headers import NAME_PARTS, Field, field_of, names_people
from tournaments.rosters.roster import COLUMN_NAMES, RosterError, quote
from tournaments.rosters.values import as_number, has_email, is_blank

HEADER_WITHIN = 30


@dataclass(frozen=True, slots=True)
class Columns:
    """`name` lists the columns that are joined to make one."""

    name: tuple[int, ...]
    email: int | None = None
    seed: int | None = None
    team: int | None = None


def find_header(lines: list[Line]) -> int | None:
    """The place of the first line that names the most columns, looking no further than the first email."""
    best, most = None, 0
    for place, line in enumerate(lines[:HEADER_WITHIN]):
        if len(line.filled) > 1 and any(map(has_email, line.cells)) and most:
            break
        known = sum(field_of(cell) is not None for cell in line.filled)
        # One word such as "Nick" or "Mel" is somebody's name, unless it can only be a header.
        named = any(field_of(cell) is Field.NAME for cell in line.filled)
        alone = len(line.filled) == 1
        if any(has_email(cell) or as_number(cell) for cell in line.cells) and known < 2:
            continue
        if (known > 1 or named) and (score := 2 * known - alone) > most and (known > 1 or place < 10):
            best, most = place, score
    return best


def columns_under(header: Line, body: list[Line], notes: list[str]) -> Columns | None:
    """The columns as the header names them, or None where it names none for the players."""
    one = _fields_under(header, body)
    name = _name_columns(one, header, body, notes)
    if not name:
        return None
    email = one[Field.EMAIL]
    if email is None:
        email = next((column for column in email_columns(body) if column not in name), None)
        if email is not None:
            notes.append(Message("Emails were taken from column {email}.", email=column_letter(email)))
    seed = one[Field.RANK] if one[Field.SEED] is None else one[Field.SEED]
    note_unused(header, {*name, email, seed, one[Field.TEAM]}, notes)
    return Columns(name, email, seed, one[Field.TEAM])


def name_columns(header: Line, body: list[Line], notes: list[str]) -> tuple[int, ...]:
    """The columns that are joined to make a name. There may be none."""
    return _name_columns(_fields_under(header, body), header, body, notes)


def note_unused(header: Line, used: Collection[int | None], notes: list[str]) -> None:
    if unused := [quote(cell) for column, cell in enumerate(header.cells) if cell and column not in used]:
        notes.append(
            Message(
                "Columns not used: {names}{end}",
                names=", ".join(unused[:12]),
                end="…" if unused[12:] else ".",
            )
        )


def _fields_under(header: Line, body: list[Line]) -> dict[Field, int | None]:
    found: dict[Field, list[int]] = {field: [] for field in Field}
    for column, cell in enumerate(header.cells):
        if (field := field_of(cell)) and any(line[column] for line in body):
            found[field].append(column)
    if len(found[Field.NAME]) > 1 or found[Field.FIRST]:
        found[Field.NAME] = [column for column in found[Field.NAME] if not names_people(header[column])]
    return {field: _only(columns, field, header, body) for field, columns in found.items()}


def _only(columns: list[int], field: Field, header: Line, body: list[Line]) -> int | None:
    differ = len({tuple(line[column] for line in body) for column in columns}) > 1
    if differ and field in (Field.NAME, Field.FIRST, Field.LAST, Field.EMAIL, Field.SEED):
        first, second = (f"{column_letter(column)} ({quote(header[column])})" for column in columns[:2])
        raise RosterError(
            Message(
                "columns {first} and {second} could both be the {field}. Rename or delete one.",
                first=first,
                second=second,
                field=COLUMN_NAMES[field],
            ),
            header.number,
        )
    return columns[0] if columns else None


def _name_columns(
    one: dict[Field, int | None], header: Line, body: list[Line], notes: list[str]
) -> tuple[int, ...]:
    if one[Field.LAST] is None:
        one = one | {Field.LAST: one[Field.SECOND_LAST], Field.SECOND_LAST: None}
    name, first, last = one[Field.NAME], one[Field.FIRST], one[Field.LAST]
    if name is not None and (first is None) != (last is None):
        # "Vorname, Name" and "Nombre, Apellidos": beside one half of a name, the word means the other half.
        half = last if first is None else first
        if not all(set(line[half].split()) <= set(line[name].replace(",", "").split()) for line in body):
            one, name = one | {Field.FIRST if first is None else Field.LAST: name}, None
    if name is not None:
        return _with_second_half(name, header, body, notes)
    if first is None and last is None:
        return () if (nickname := one[Field.NICKNAME]) is None else (nickname,)
    # Chinese and Japanese put the family name first.
    order = reversed(NAME_PARTS) if header[last] == "姓" else NAME_PARTS
    return tuple(column for part in order if (column := one[part]) is not None)


def _with_second_half(name: int, header: Line, body: list[Line], notes: list[str]) -> tuple[int, ...]:
    """A header that was merged over two columns is saved above the first of them only."""
    beside = name + 1
    halves = [line[beside] for line in body if " " not in line[name] and line[beside][:1].isalpha()]
    merged = beside < len(header.cells) and not header[beside] and not any(map(has_email, halves))
    if not merged or 2 * len(set(halves)) <= len(body):
        return (name,)
    notes.append(
        Message(
            "Names were joined from columns {name} and {beside}.",
            name=column_letter(name),
            beside=column_letter(beside),
        )
    )
    return name, beside


def email_columns(body: list[Line]) -> list[int]:
    return [
        column
        for column, cells in filled_columns(body).items()
        if 2 * sum(map(has_email, cells)) >= len(cells)
    ]


def filled_columns(body: list[Line]) -> dict[int, list[str]]:
    columns: dict[int, list[str]] = {}
    for line in body:
        for column, cell in enumerate(line.cells):
            if not is_blank(cell):
                columns.setdefault(column, []).append(cell)
    return dict(sorted(columns.items()))


def column_letter(column: int) -> str:
    return (column_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
