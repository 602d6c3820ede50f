"""Files that are plainly something else, told by their content and refused by name."""

import re
from collections.abc import Iterable, Sequence

from roundkeeper.messages import Message
from tournaments.rosters.roster import RosterError, RosterRow, quote

INSTEAD = Message("Paste the rows, or save them as CSV, plain text, xlsx or ods.")
LOOKED_AT = 20_000

BINARY: dict[str, bytes] = {
    Message("a PDF document"): rb"%PDF-",
    Message(
        "a picture"
    ): rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif)|II\*\0|MM\0\*",
    Message("a sound or a film"): rb"ID3[\x02-\x04]|OggS\0|RIFF....(WAVE|AVI )|\0...ftyp",
    Message("a compressed file, such as a tournament's archive or a backup"): (
        rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd"
    ),
    Message("a database"): rb"SQLite format 3|PGDMP|\0\x01\0\0Standard (Jet|ACE)",
    Message("a program"): rb"\x7fELF|MZ.\0",
    Message("a Swiss-Manager tournament"): rb"\x93\xff\x89\x44",
}
# By a part that only this kind of zip file has.
ZIPPED: dict[str, str] = {
    Message("a Word document"): r"word/document\.xml",
    Message("a PowerPoint presentation"): r"ppt/presentation\.xml",
    Message("an Apple Numbers or Pages document"): r"Index/Document\.iwa",
    Message("a binary Excel workbook (xlsb)"): r"xl/workbook\.bin",
}
# `\A` is the start of the text, and `^` the start of any line. The first that fits names the format.
TEXT: dict[str, str] = {
    Message(
        "a chess tournament report (TRF)"
    ): r"^001 [ \d]{3}\d [mwf ].{38}[ \d]{4}|\A012 .*\n(\d\d2( .*)?\n){2}",
    Message(
        "a record of chess or bridge games (PGN or PBN)"
    ): r'^\[(Event|Site|White|Board) ".*"\] *\n\[\w+ "',
    Message("a record of a game (SGF)"): r"\A\(\s*;\s*[A-Z]{2}\[",
    Message("a Go tournament table"): r"^; ?(EV|PC|DT|CL)\[.*\]",
    Message("a PDF document"): r"\A%PDF-",
    Message("a rich text document (RTF)"): r"\A\{\\rtf",
    Message("a web page (HTML)"): r"(?i:\A<(!doctype html|html|head|body|meta|table)\b)",
    "XML": r"\A<(\?xml|!--|!DOCTYPE)|\A<([\w:]+)( [^<>]*)?>\s*<[\s\S]*</",
    "JSON": r'\A((\[\s*){1,9}[{"]|\{\s*["}])',
    Message("a file of contact cards (vCard)"): r"(?i:^BEGIN:VCARD)",
    Message("a calendar (iCalendar)"): r"(?i:^BEGIN:VCALENDAR)",
    Message("an address book (LDIF)"): r"^dn::? \S.*\n[a-zA-Z]+::? ",
    Message("a saved email"): r"^(MIME-Version|Message-I[Dd]|Return-Path): \S",
    Message(
        "an exported chat or a log"
    ): r"(^\W{0,2}\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T]\d\d?:\d\d[\d:.,]{0,10}"
    r"(\s[AaPp][Mm])?(\] | - | [A-Z]{4,} )[^\t\n]*\n){3}",
    "SQL": r"(?i:^(CREATE TABLE [^\n]*\(|INSERT INTO [^\n]*(VALUES|\()))",
    "YAML": r"\A(%YAML|(---\n)?(\w+:\n)? *- \w+: .*\n( +| *- )\w+: )",
    Message("a settings file (INI or TOML)"): r"^\[\[?[\w .-]+\]\]?\n+[\w.-]+ ?=",
    Message("a LaTeX document"): r"^\\(documentclass|begin\{)",
    Message("a spreadsheet in the SYLK or DIF format"): r"\AID;P.*\n[A-Z];|\ATABLE\n0,1\n",
    Message("a program"): r"\A(#!/|<\?php|@echo off)|^(from [\w.]+ import \w|#include [<\"]|def \w+\(.*:$)",
    Message("a link to something else"): r"\Ahttps?://\S+\s*\Z",
}
CODE = re.compile(r"^[\w.-]+ ?= ?\S|[{};]$|://|^[a-z_]+: ")
MOST_WORDS = 9


def refuse_binary(data: bytes) -> None:
    _refuse(kind for kind, mark in BINARY.items() if re.match(mark, data, re.DOTALL))


def refuse_zipped(parts: Sequence[str]) -> None:
    _refuse(kind for kind, part in ZIPPED.items() if any(re.fullmatch(part, name) for name in parts))


def refuse_text(text: str) -> None:
    start = text.lstrip()[:LOOKED_AT] + "\n"
    _refuse(kind for kind, mark in TEXT.items() if re.search(mark, start, re.MULTILINE))


def _refuse(kinds: Iterable[str]) -> None:
    for kind in kinds:
        raise RosterError(
            Message("This is {kind}, not a list of players or results. {instead}", kind=kind, instead=INSTEAD)
        )


def refuse_unlike_names(rows: Sequence[RosterRow]) -> None:
    """Refuse a list whose lines are mostly figures, code or sentences, and so some other kind of file."""
    unlike = [row for row in rows if _is_unlike_a_name(row.name)]
    if len(unlike) > max(1, len(rows) / 2):
        raise RosterError(
            Message(
                "{name} does not look like a name, and nor do most other rows. Keep only the names. If "
                "these are names, add a first row that says “name”.",
                name=quote(unlike[0].name),
            ),
            unlike[0].number,
        )


def _is_unlike_a_name(name: str) -> bool:
    words = name.split()
    figures = sum(any(map(str.isdecimal, word)) for word in words)
    sentence = len(words) > 4 and name.endswith((".", "?", "!")) and words[-1].islower()
    return figures > 2 or len(words) > MOST_WORDS or sentence or CODE.search(name) is not None
