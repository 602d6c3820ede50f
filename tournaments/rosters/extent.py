"""Measures what a workbook would cost to open, before the library does.

calamine lays each sheet out as a full rectangle and copies a shared text into every cell that uses it, so a
file of two kilobytes can ask for gigabytes, and a failed allocation ends the whole process.
"""

import re
from xml.parsers import expat

from roundkeeper.messages import Amount, Message
from tournaments.rosters.limits import MAX_CELLS, MAX_UNPACKED_BYTES
from tournaments.rosters.packages import DAMAGED, TOO_LARGE
from tournaments.rosters.roster import RosterError

MAX_ELEMENTS = 1_000_000
MAX_DEPTH = 100
REFERENCE = re.compile(r"([A-Za-z]{1,3})(\d{1,7})")
CELLS = {"c", "table-cell", "covered-table-cell"}
LAYOUT_ONLY = ("style-name", "-repeated", "-spanned", "validation-name")


def refuse_costly(parts: dict[str, bytes]) -> None:
    meter = _Meter()
    # Shared texts first: the sheets refer to them by number.
    for name in sorted(parts, key=lambda name: "sharedstrings" not in name.lower()):
        if name.endswith("mimetype") or not parts[name].strip():
            continue
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = meter.start
        parser.EndElementHandler = meter.end
        parser.CharacterDataHandler = meter.text

        parser.EntityDeclHandler = _refuse_entities
        try:
            parser.Parse(parts[name], True)
        except RosterError:
            raise
        except (expat.ExpatError, ValueError, LookupError):
            raise RosterError(DAMAGED) from None


def _refuse_entities(*_: object) -> None:
    raise RosterError(DAMAGED)


def _count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise RosterError(DAMAGED)
    return int(text)


class _Meter:
    """Follows xlsx and ods alike: both are rows of cells, which ods may repeat and xlsx may place."""

    def __init__(self) -> None:
        self.elements = self.depth = self.characters = self.earlier_cells = 0
        self.height = self.width = 0
        self.row = self.column = 0
        self.row_repeats = self.repeats = 1
        self.longest_shared = self.length = 0
        self.shared: list[int] = []
        self.in_cell = self.filled = self.refers = False
        self.value = ""

    def start(self, tag: str, raw: dict[str, str]) -> None:
        self.elements += 1
        self.depth += 1
        if self.elements > MAX_ELEMENTS or self.depth > MAX_DEPTH:
            raise RosterError(Message("The workbook holds too much besides players. Copy them to a new one."))
        name = tag.rpartition(":")[2]
        attributes = {key.rpartition(":")[2]: value for key, value in raw.items()}
        if len(attributes) < len(raw) and name in (*CELLS, "row", "table-row", "s") and _shadows(raw):
            raise RosterError(DAMAGED)
        if self.in_cell:
            self.filled = True
            self.length += _count(attributes.get("c", "1")) if name == "s" else 0
        elif name in CELLS:
            self._start_cell(name, attributes)
        elif name in ("row", "table-row"):
            self.row_repeats = _count(attributes.get("number-rows-repeated", "1")) or 1
            self.row = _count(attributes["r"]) if "r" in attributes else self.row + self.row_repeats
            self.column = 0
        elif name in ("sheetData", "table"):
            self.earlier_cells += self.height * self.width
            self.height = self.width = self.row = 0
        elif name == "si":
            self.length = 0
        elif name == "sst" and _count(attributes.get("uniqueCount", "0")) > MAX_ELEMENTS:
            raise RosterError(TOO_LARGE)

    def _start_cell(self, name: str, attributes: dict[str, str]) -> None:
        self.in_cell, self.value = True, ""
        self.length = sum(map(len, attributes.values()))
        self.refers = attributes.get("t") == "s"
        self.filled = name != "c" and not all(key.endswith(LAYOUT_ONLY) for key in attributes)
        self.repeats = _count(attributes.get("number-columns-repeated", "1")) or 1
        self.column += self.repeats
        if "r" in attributes:
            reference = REFERENCE.fullmatch(attributes["r"])
            if not reference:
                raise RosterError(DAMAGED)
            letters = reversed(reference[1].upper())
            self.column = sum(26**power * (ord(letter) - 64) for power, letter in enumerate(letters))
            self.row = max(self.row, int(reference[2]))

    def text(self, text: str) -> None:
        self.length += len(text)
        self.value = (self.value + text)[:20]

    def end(self, tag: str) -> None:
        self.depth -= 1
        name = tag.rpartition(":")[2]
        if name == "si":
            self.shared.append(self.length)
            self.longest_shared = max(self.longest_shared, self.length)
        elif name in CELLS:
            self.in_cell = False
            if self.filled:
                self._add_cell()

    def _add_cell(self) -> None:
        if self.refers:
            known = self.value.isdecimal() and int(self.value) < len(self.shared)
            self.length = self.shared[int(self.value)] if known else self.longest_shared
        self.characters += self.length * self.repeats * self.row_repeats
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        if self.earlier_cells + self.height * self.width > MAX_CELLS:
            raise RosterError(
                Message(
                    "the workbook reaches this far, over more than {most} cells. Delete what is far below "
                    "or beside the players, or copy them to a new workbook.",
                    most=Amount(MAX_CELLS),
                ),
                self.row,
            )
        if self.characters > MAX_UNPACKED_BYTES // 2:
            raise RosterError(TOO_LARGE)


def _shadows(raw: dict[str, str]) -> bool:
    """Whether a place or a count is given twice under different prefixes, to be read in two ways."""
    names = [key.rpartition(":")[2] for key in raw if not key.endswith("value-type")]
    return len(set(names)) < len(names)
