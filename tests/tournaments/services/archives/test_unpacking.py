"""The reader that never holds the file agrees with one that does."""

import gzip
import json
import tracemalloc
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.factories import refused
from tournaments.services.archives import packing, unpacking
from tournaments.services.archives.packing import FORMAT, pack
from tournaments.services.archives.unpacking import unpacked

HEAD = {"format": FORMAT, "version": 2}
TEXT = st.text('a"\\[]{},: \né🎲', max_size=4)
ROWS = (
    st.none() | st.integers(-9, 10**20) | st.lists(TEXT, max_size=2) | st.dictionaries(TEXT, TEXT, max_size=2)
)


def read(data):
    with unpacked(data, {}) as archive:
        return {name: value if name in HEAD else list(value) for name, value in archive.items()}


@settings(max_examples=40)
@given(
    st.dictionaries(TEXT, st.lists(ROWS, max_size=30), max_size=3),
    st.sampled_from([None, 0, 2]),
    st.booleans(),
)
def test_any_layout_of_the_json_reads_the_same_through_a_narrow_window(lists, indent, ascii_only):
    text = json.dumps(lists | HEAD, indent=indent, ensure_ascii=ascii_only)
    with mock.patch.object(unpacking, "LARGEST_ROW", 250), mock.patch.object(packing, "ROWS_AT_ONCE", 7):
        written = pack({name: iter(rows) for name, rows in lists.items()})
        assert json.loads(gzip.decompress(written)) == HEAD | lists
        for data in (written, text.encode(), text.encode("utf-8-sig")):
            assert read(data) == HEAD | lists


@pytest.mark.parametrize(
    "rest",
    [
        *('"a":[1,]}', '"a":[1 2]}', '"a":[1]', '"a":[1]}x', '"a" [1]}', "1:[1]}", '"a":[1],}', '"a":[NaN]}'),
        *('"a":["\\u0000"]}', '"a":["\\ud800"]}', '"a":[1e99]}'),
        pytest.param(f'"a":["{"x" * 2**20}"]}}', id="a long row"),
        pytest.param('"a":[],' * 200 + '"b":[]}', id="many keys"),
    ],
)
def test_what_is_not_json_or_cannot_be_stored_is_refused(rest):
    opening = json.dumps(HEAD)[:-1] + ","
    assert read(f'{opening}"a":[1]}}'.encode())["a"] == [1]
    with refused("bad_archive", 400):
        read((opening + rest).encode())


def test_an_archive_that_shrinks_very_well_is_small_can_be_read_and_is_never_held_whole():
    tracemalloc.start()
    try:
        data = pack({"rounds": ("x" * 2000 for _ in range(10_000))})
        with unpacked(data, {}) as archive:
            assert sum(map(len, archive["rounds"])) == 20_000_000
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()
    assert len(data) < 400_000
