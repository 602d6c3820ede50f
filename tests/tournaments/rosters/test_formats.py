import gzip

import pytest

from tests.tournaments.rosters.files import SAMPLES, read, zipped
from tournaments.rosters import RosterError

REPORT = (SAMPLES / "chess-report.trf").read_text()
TEXTS = [
    ("TRF", REPORT),
    ("TRF", REPORT[REPORT.index("001") :]),
    ("PGN", '[Event "Spring Open"]\n[White "Example, Ada"]\n\n1. e4 e5 1-0'),
    ("SGF", "(;GM[1]PB[Ada]PW[Bruno];B[pd])"),
    ("Go tournament", "; EV[Spring Open]\n1 Example Ada 2d DE Ber 2+\n2 Sample Ben 1k DE Ber 1-"),
    ("RTF", r"{\rtf1 Ada\par Bruno}"),
    ("HTML", "<table><tr><td>Ada</td></tr></table>"),
    ("XML", "<players>\n  <player>Ada</player>\n</players>"),
    ("JSON", '{"name": "Ada"}\n{"name": "Bruno"}'),
    ("vCard", "BEGIN:VCARD\nFN:Ada Example\nEND:VCARD"),
    ("iCalendar", "BEGIN:VCALENDAR\nSUMMARY:Club night\nEND:VCALENDAR"),
    ("LDIF", "dn: cn=Ada Example\ncn: Ada Example\nmail: ada@example.org"),
    ("saved email", "From: Ada <ada@example.org>\nMIME-Version: 1.0\n\nAda\nBruno"),
    ("chat", "01/03/2026, 19:02 - Ada: I am in\n" * 3),
    ("log", "2026-03-01 19:02:11,120 INFO started\n" * 3),
    ("SQL", "-- players\nINSERT INTO players VALUES (1, 'Ada');"),
    ("YAML", "players:\n  - name: Ada\n    seed: 1\n  - name: Bruno"),
    ("INI or TOML", '[[players]]\nname = "Ada"'),
    ("LaTeX", "\\begin{tabular}{l}\nAda \\\\\n\\end{tabular}"),
    ("SYLK", 'ID;PWXL\nC;Y1;X1;K"Ada"\nE'),
    ("a program", "#!/bin/sh\necho Ada"),
    ("a link", "https://example.org/spreadsheets/d/abc/edit\n"),
]


@pytest.mark.parametrize(("kind", "text"), TEXTS, ids=[kind for kind, _ in TEXTS])
def test_text_of_another_format_is_refused_by_name(kind, text):
    for source in (text, text.replace("\n", "\r\n").encode("utf-8-sig"), text.encode("utf-16")):
        with pytest.raises(RosterError, match=f"This is .*{kind}.*, not a list of players"):
            read(source)


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("PDF", b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"),
        ("picture", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
        ("picture", b"\xff\xd8\xff\xe0\0\x10JFIF\0"),
        ("archive", gzip.compress(b"{}")),
        ("database", b"SQLite format 3\0"),
        ("Numbers", zipped({"Index/Document.iwa": b"\0"})),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_binary_file_is_refused_by_name(kind, data):
    with pytest.raises(RosterError, match=f"This is .*{kind}"):
        read(data)


@pytest.mark.parametrize(
    "text",
    [
        "1 Example Ada 1900 GER 2w1 3b0 1.0\n2 Sample Ben 1800 GER 1b0 4w1 1.0",
        "PLAYER_1=Ada\nPLAYER_2=Bruno\nROUNDS=3",
        "We meet on Friday at the usual place.\nPlease bring a pen and some snacks.\nAda",
    ],
)
def test_lines_that_are_no_names_are_refused_unless_a_header_insists(text):
    with pytest.raises(RosterError, match=r"Row 1: .* does not look like a name"):
        read(text)
    assert len(read(f"name\n{text}")) == len(text.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        "001 Ada Example\n002 Bruno Sample\n003 Chloe Tester",
        "[ABC] Ada\n[ABC] Bruno\n[XY] Chloe",
        "MZ Ada\nID3\nGIF",
        "Timestamp,Name\n" + "".join(f"2026-03-01 19:02:11,{name} - Late\n" for name in ("Ada", "Bo", "Cy")),
        "<b>Ada</b>\n<script>alert(1)</script>\n=1+1",
    ],
)
def test_lists_that_resemble_a_format_are_read(text):
    assert len(read(text)) == 3
