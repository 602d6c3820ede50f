"""Cells tidied of what nobody can see, and the lines that they stand in."""

import contextlib
import re
from collections.abc import Iterable
from dataclasses import dataclass

from tournaments.names import visible
from tournaments.rosters.limits import MAX_LINES, LineLimit
from tournaments.rosters.roster import RosterError

# Far more than any name or email, and short enough that no pattern can be slow on it.
LONGEST_CELL = 600

TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]*m")
ENCODED_TWICE = re.compile("[ÃÅÄ][\x80-\xbfŒ-™]|Â[\xa0-\xbf]|â€|^ï»¿")
KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([-+=@\d].*)""")


@dataclass(frozen=True, slots=True)
class Line:
    """A row with something in it. `listed` says that it began with a bullet or a number."""

    number: int
    cells: tuple[str, ...]
    listed: bool = False

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def tidy(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = str(value).strip()[:LONGEST_CELL]
    if ENCODED_TWICE.search(text):
        with contextlib.suppress(UnicodeError):
            text = text.encode("cp1252").decode("utf-8")
    text = visible(TERMINAL_COLOUR.sub("", text))
    kept = KEPT_AS_TEXT.fullmatch(text)
    return (kept[1] or kept[2] or "").strip() if kept else text


def lines_of(rows: Iterable[tuple[int, Iterable[object]]], limit: LineLimit = MAX_LINES) -> list[Line]:
    """Numbered rows as lines, without the empty ones and the rules drawn across a table."""
    lines: list[Line] = []
    for number, values in rows:
        cells = tuple(tidy(value) if value != "" else "" for value in values)
        if "".join(cells).strip("-=_+:|*~ ─—"):
            lines.append(Line(number, cells))
        if len(lines) > limit.most:
            raise RosterError(limit.refusal)
    return lines
