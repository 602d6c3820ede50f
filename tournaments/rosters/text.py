"""Typed, pasted or saved text as lines of cells: finds the separator, or that there is none."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from roundkeeper.messages import Amount, Message
from tournaments.rosters.cells import Line, lines_of
from tournaments.rosters.commas import has_suffix, is_last_first
from tournaments.rosters.formats import refuse_text
from tournaments.rosters.headers import field_of
from tournaments.rosters.limits import MAX_CELLS, MAX_LINES, LineLimit
from tournaments.rosters.lists import without_bullets
from tournaments.rosters.roster import RosterError, quote
from tournaments.rosters.values import as_number, has_email, is_blank

# The comma comes late because, of these, it is the likeliest to be part of a name.
SEPARATORS = ("\t", ";", "|", ",")
NO_SEPARATOR = "\x1f"
HINT = re.compile(r'\s*"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
NOT_TEXT = Message("This is not plain text. Save it as CSV, plain text, xlsx or ods.")
FENCE = re.compile(r"^```\w*$", re.MULTILINE)
SAMPLE_LINES = 200

IsHeader = Callable[[str], object]


def read_lines(text: str) -> list[Line]:
    """A list of people, which may have no columns at all."""
    text = _cleaned(text)
    separator, lines = _table_in(text, field_of, MAX_LINES)
    if separator and len(lines) == 1 and _is_list_of_names(lines[0]):
        return lines_of((lines[0].number, [cell]) for cell in lines[0].filled)
    if separator == "," and _commas_are_in_names(text, lines):
        return _split(text, NO_SEPARATOR, MAX_LINES)
    return lines


def read_cells(text: str, is_header: IsHeader, limit: LineLimit) -> list[Line]:
    """A table. The separator is the one that sets the most headers apart."""
    return _table_in(_cleaned(text), is_header, limit)[1]


def _cleaned(text: str) -> str:
    text = re.sub("\r\r?\n|[\r\u2028\u2029]", "\n", text.lstrip("\ufeff").rstrip("\0\x1a"))
    if "\0" in text:
        raise RosterError(
            Message("there is a NUL character. {not_text}", not_text=NOT_TEXT),
            text.count("\n", 0, text.index("\0")) + 1,
        )
    text = FENCE.sub("", text)
    refuse_text(text)
    return text


def _table_in(text: str, is_header: IsHeader, limit: LineLimit) -> tuple[str, list[Line]]:
    """The separator, if it had to be guessed, and the lines."""
    if hint := HINT.match(text[:200]):
        text, separator = "\n" * hint[0].count("\n") + text[hint.end() :], hint[1]
        if separator not in ' "':
            return "", _split(text, separator, limit)
    sample = "".join(islice((line for line in io.StringIO(text) if line.strip(",;\t \n")), SAMPLE_LINES))
    separator = max(SEPARATORS, key=lambda candidate: _fitness(sample, candidate, is_header))
    # Columns that are lined up with spaces under a header.
    if _fitness(re.sub("  +", "\t", sample), "\t", is_header)[0] > _fitness(sample, separator, is_header)[0]:
        return "", _split(re.sub(r"(?m)^ +", "", text).replace("  ", "\t"), "\t", limit, squeeze=True)
    return separator, _split(text, separator, limit)


def _split(text: str, separator: str, limit: LineLimit, *, squeeze: bool = False) -> list[Line]:
    rows = _rows(text, separator)
    if squeeze:
        rows = ((number, [cell for cell in cells if cell.strip()]) for number, cells in rows)
    return lines_of(rows, limit)


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    source = io.StringIO(text)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    total = 0
    while True:
        number, start = reader.line_num + 1, source.tell()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            raw = text[start : source.tell()].strip("\n")
            if "\n" in raw or raw.count('"') % 2:
                raise RosterError(Message("a quotation mark is opened and never closed."), number) from None
            # A nickname at the start of a cell, as in `"Ace" Ada`, is no CSV quoting.
            cells = _split_outside_quotes(raw, separator)
        if any(cells):
            total += len(cells)
            if total > MAX_CELLS:
                raise RosterError(
                    Message(
                        "The list has more than {most} cells. Keep only the players.", most=Amount(MAX_CELLS)
                    )
                )
            yield number, cells


def _split_outside_quotes(raw: str, separator: str) -> list[str]:
    pieces = raw.split('"')
    pieces[::2] = [piece.replace(separator, "\0") for piece in pieces[::2]]
    return [re.sub(r'^"([^"]*)"$', r"\1", cell.strip()) for cell in '"'.join(pieces).split("\0")]


def _fitness(sample: str, separator: str, is_header: IsHeader) -> tuple[int, int]:
    """How many headers a separator sets apart, then how many rows it cuts to the same width."""
    rows = []
    try:
        for _, cells in _rows(sample[:50_000], separator):
            rows.append(cells)
    except RosterError:
        pass  # The sample may end inside a quotation; a real fault is met again when all is read.
    headers = max((sum(bool(is_header(cell)) for cell in row[:100]) for row in rows[:30]), default=0)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return headers if headers > 1 else 0, max(widths.values(), default=0)


def _is_list_of_names(line: Line) -> bool:
    """Whether the only line holds several people, as in "Ada, Bruno, Chloe", rather than one."""
    cells = line.filled
    if sum(map(has_email, cells)) > 1:
        return True
    if len(cells) < 2 or any(map(field_of, cells)):
        return False
    if has_suffix(", ".join(cells)) or not all(map(_is_words, cells)):
        return False
    if len(cells) == 2 and is_last_first(", ".join(cells)):
        raise RosterError(
            Message(
                "{cells} could be one player or two. Put each player on a line of their own, first name "
                "first.",
                cells=quote(", ".join(cells)),
            ),
            line.number,
        )
    return True


def _commas_are_in_names(text: str, lines: list[Line]) -> bool:
    """Whether this is a plain list of names, some or all written as "Example, Ada" or "Ada Example, Jr."."""
    cut = [line for line in lines if len(line.filled) > 1]
    if not cut or re.search(r",\S", text) or any(all(map(field_of, line.filled)) for line in cut[:30]):
        return False
    if any(
        len(line.filled) > 2 or as_number(line.filled[0]) or not _is_words(line.filled[1], named=True)
        for line in cut
    ):
        return False
    names = [", ".join(line.filled) for line in without_bullets(cut)]
    return sum(is_last_first(name) or has_suffix(name) for name in names) > len(names) / 2


def _is_words(cell: str, *, named: bool = False) -> bool:
    if named and cell.endswith(">"):
        return "<" in cell[1:]
    return not (has_email(cell) or is_blank(cell)) and as_number(cell) is None
