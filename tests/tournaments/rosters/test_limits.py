import struct
import subprocess
import sys
from pathlib import Path

import pytest

from tests.tournaments.rosters.files import TABLE, ods, ods_cell, ods_row, read, unzipped, xlsx, zipped
from tournaments.rosters import MAX_BYTES, RosterError

SHEET, TEXTS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"

READ_UNDER_A_CAP = """
import resource, sys
from pathlib import Path
from tournaments.rosters import RosterError, read_roster

resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20, 300 * 2**20))
for path in sys.argv[1:]:
    try:
        print(len(read_roster(Path(path).read_bytes()).rows), "read")
    except RosterError as error:
        print(error)
"""


def edited(part, old, new, rows=TABLE):
    parts = unzipped(xlsx(One=rows))
    assert old in parts[part]
    return zipped({**parts, part: parts[part].replace(old, new)})


def with_false_size(data):
    """The zip's directory claims that its last part unpacks to 100 bytes."""
    size = data.rindex(b"PK\x01\x02") + 24
    return data[:size] + struct.pack("<I", 100) + data[size + 4 :]


def costly_files():
    bomb = zipped({SHEET: b" " * 51 * 2**20})
    far, many = "more than 1,000,000 cells", "more than 4,096 players"
    entity = b'<!DOCTYPE sst [<!ENTITY a "aaaaaaaaaa">]><sst '
    spaces = ods_cell("x").replace("x<", '<text:s text:c="2000000000"/><')
    return [
        (b"a" * (MAX_BYTES + 1), "larger than 5 MB"),
        (b"a\n" * (MAX_BYTES // 2), many),
        (b"a," * (MAX_BYTES // 2), far),
        (b"a" * MAX_BYTES, "longer than 100"),
        (bomb, "more than 50 MB"),
        (with_false_size(bomb), "not a readable"),
        (edited(SHEET, b'r="C5"', b'r="XFD1048576"'), far),
        (edited(SHEET, b'ref="A1:C5"', b'ref="A1:XFD1048576"'), "4 read"),
        (edited(SHEET, b"<sheetData>", b"<sheetData>" + b"<a>" * 10_000), "too much"),
        (edited(TEXTS, b'uniqueCount="', b'uniqueCount="4000000'), "more than 50 MB"),
        (edited(TEXTS, b"<sst ", entity), "not a readable"),
        (edited(TEXTS, b">Ada<", b">" + b"a" * 2**20 + b"<", [["Ada"]] * 1000), "more than 50 MB"),
        (ods(TABLE, ods_row(ods_cell("x", 'table:number-columns-repeated="9000"'), 9000)), far),
        (ods(TABLE, ods_row("<table:table-cell/>", 10**9) + ods_row(ods_cell("x"))), far),
        (ods(TABLE, ods_row(spaces)), "more than 50 MB"),
        (ods(TABLE, ods_row('<table:table-cell table:number-columns-repeated="2000000000"/>')), "4 read"),
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a memory cap")
def test_costly_files_are_refused_under_a_memory_cap(tmp_path):
    files = costly_files()
    paths = [tmp_path / str(number) for number in range(len(files))]
    for path, (data, _) in zip(paths, files, strict=True):
        path.write_bytes(data)
    command = [sys.executable, "-c", READ_UNDER_A_CAP, *paths]
    run = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[3], timeout=120)
    assert run.returncode == 0, run.stdout + run.stderr
    for answer, (_, expected) in zip(run.stdout.splitlines(), files, strict=True):
        assert expected in answer


def test_the_largest_field_is_read_and_one_more_is_not():
    rows = [(f"Player {number}", f"p{number}@example.org", number) for number in range(1, 4098)]
    assert read(xlsx(One=[TABLE[0], *rows[:-1]])) == rows[:-1]
    with pytest.raises(RosterError, match="more than 4,096 players"):
        read("\n".join(name for name, _, _ in rows))


def test_a_name_may_have_a_hundred_characters():
    assert read("é" * 100) == [("é" * 100, "", None)]
