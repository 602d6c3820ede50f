"""An archive's outside: gzipped JSON, with its format, version and limits. It is written in batches."""

import datetime
import json
import zlib
from collections.abc import Iterator, Mapping
from io import BytesIO
from itertools import islice

from django.utils.translation import gettext as _

from tournaments.services.base.errors import Invalid

FORMAT = "roundkeeper-archive"
VERSION = 2
MAX_ARCHIVE = 100 * 2**20
MAX_UNPACKED = 1024 * 2**20
# A small file may not claim the time and the disk that the largest tournament needs.
MOST_SHRINKING = 60
ALWAYS_UNPACKED = 5 * 2**20
GZIP = zlib.MAX_WBITS + 16
# A block of the deflate format that holds nothing.
EMPTY_BLOCK = b"\x00\x00\x00\xff\xff"
ROWS_AT_ONCE = 500


def malformed(message: str) -> Invalid:
    return Invalid("bad_archive", _("This archive cannot be imported. %(message)s") % {"message": message})


def room_for(packed: int) -> int:
    """How many bytes a file of this many may unpack to."""
    return min(max(packed * MOST_SHRINKING, ALWAYS_UNPACKED), MAX_UNPACKED)


def pack(content: Mapping[str, object]) -> bytes:
    """The content as gzipped JSON. A value that is an iterator becomes a list, and is never held whole."""
    compressor, file, size = zlib.compressobj(wbits=GZIP), BytesIO(), 0
    for piece in map(str.encode, _pieces({"format": FORMAT, "version": VERSION, **content})):
        size += len(piece)
        file.write(compressor.compress(piece))
    file.write(compressor.flush(zlib.Z_FULL_FLUSH))
    if size > room_for(file.tell()):
        # It has shrunk so well that an importer would refuse it.
        file.write(EMPTY_BLOCK * ((size // MOST_SHRINKING - file.tell()) // len(EMPTY_BLOCK) + 1))
    file.write(compressor.flush())
    return file.getvalue()


def _pieces(content: Mapping[str, object]) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_spell).encode
    for place, (name, value) in enumerate(content.items()):
        yield f"{',' if place else '{'}{encode(name)}:"
        if isinstance(value, Iterator):
            yield "["
            comma = ""
            while rows := list(islice(value, ROWS_AT_ONCE)):
                yield comma + encode(rows)[1:-1]
                comma = ","
            yield "]"
        else:
            yield encode(value)
    yield "}"


def _spell(value: object) -> str:
    return value.isoformat() if isinstance(value, datetime.date) else str(value)
