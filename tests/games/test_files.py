import json

import pytest

from games.files import verify_file
from games.replay import verify
from tests.games.records import CHIPS, SEATS, raw

RECORD = raw("bag-of-chips", {"chips": CHIPS, "seats": [SEATS[0] | {"plus": ["9", "×22"]}, SEATS[1]]})
LINE, PRETTY = (json.dumps(RECORD, ensure_ascii=False, indent=indent) for indent in (None, 2))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        f"{LINE}\n{LINE}",
        f"\r\n{LINE}\r\n\r\n{LINE}\r\n\x1a",
        f"{LINE}\r{LINE}",
        PRETTY * 2,
        f"[{LINE},\n{PRETTY}]",
    ],
    ids=["lines", "dos", "old-mac", "pretty", "list"],
)
def test_files_as_people_save_them(text, encoding):
    assert list(verify_file(text.encode(encoding))) == [verify(RECORD)] * 2
    assert verify(RECORD)["rounds"][0]["scores"] == [53, 1]


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (LINE[:-9], "Line 2, column"),
        ("12 March", "Line 2, column 4"),
        (PRETTY.replace('"players": 2,', '"players": 2'), "Line 5, column 3"),
        ("[" * 100_000, "nested"),
        (LINE.replace('"players": 2', '"players": 2, "players": 3'), "'players' twice"),
        (LINE.replace('"players": 2', '"players": ' + "9" * 9999), "a huge number"),
        (LINE.replace('"players": 2', '"players": NaN'), "not nan"),
        ("[1, 2]", "must be an object"),
    ],
    ids=["cut", "prose", "pretty", "deep", "twice", "huge", "nan", "list"],
)
def test_one_bad_record_gets_one_verdict_and_hides_no_other(bad, words):
    before, verdict, after = verify_file(f"{LINE}\n{bad}\n{LINE}\n".encode())
    assert (before["valid"], verdict["valid"], after["valid"]) == (True, False, True)
    assert words in verdict["message"]


def test_an_empty_file_is_not_a_pass():
    assert [verdict["message"] for verdict in verify_file(b" \n")] == ["The file is empty."]
