"""Whatever is uploaded gives a roster that the database can hold, or a refusal."""

import os
import random

import pytest
from django.core.validators import validate_email

from tests.tournaments.rosters.files import TABLE, ods, unzipped, xlsx, zipped
from tests.tournaments.rosters.test_text import WHOLE
from tournaments.rosters import ENCODINGS, RosterError, read_roster

RUNS = int(os.environ.get("FUZZ_RUNS", 400))
WORKBOOKS = [xlsx(One=TABLE), ods(TABLE)]
PIECES = [
    *(bytes([byte]) for byte in b'\0\n\r\t",;|<>@-1 \xff\x1f'),
    *(b"9" * 5000, b"4294967295", b"1e999", b"-1", b"\xed\xa0\x80", b"\xff\xfe", b"sep=", b"name", b"1. "),
    *("²".encode(), "٣".encode(), "İ".encode(), b"a@b.c", b""),
]


def damaged(data, chance):
    for _ in range(chance.randint(1, 5)):
        start = chance.randrange(len(data) + 1)
        data = data[:start] + chance.choice(PIECES) + data[start + chance.choice([0, 0, 1, 1, 4, 40]) :]
    return data


def damaged_text(chance):
    return damaged(chance.choice([b"", *(text.encode() for text in WHOLE.values())]), chance)


def damaged_zip(chance):
    data = chance.choice(WORKBOOKS)
    if chance.random() < 0.3:
        return damaged(data, chance)
    parts = unzipped(data)
    name = chance.choice(
        [name for name in parts if "sheet1" in name or "content" in name or "Strings" in name]
    )
    # Between quotation marks or tags, so that the XML often stays whole and reaches the library.
    mark = chance.choice([b'"', b">"])
    pieces = parts[name].split(mark)
    place = chance.randrange(len(pieces))
    _, bracket, tag = pieces[place].partition(b"<")
    pieces[place] = chance.choice(PIECES) + bracket + tag
    return zipped({**parts, name: mark.join(pieces)})


@pytest.mark.parametrize("make", [damaged_text, damaged_zip])
def test_damaged_files_never_crash(make):
    chance, outcomes = random.Random(5), set()
    for _ in range(RUNS):
        try:
            roster = read_roster(make(chance), encoding=chance.choice([None] * 60 + list(ENCODINGS)))
        except RosterError as error:
            outcomes.add("garbled" if b"\0" in str(error).encode() else "refused")
            continue
        outcomes.add("read")
        for row in roster.rows:
            assert 0 < len(row.name) <= 100
            assert b"\0" not in (row.name + row.email).encode()
            if row.email:
                validate_email(row.email)
            assert row.seed is None or 0 < row.seed < 2**31
    assert outcomes == {"read", "refused"}
