"""An archive's outside: gzipped JSON, with its format and version."""

import datetime
import gzip
import io
import json
import re
import zlib
from typing import NoReturn

from games.jsontypes import Json
from tournaments.services.base.errors import Invalid

FORMAT = "roundkeeper-archive"
VERSION = 2
MAX_ARCHIVE = 100 * 2**20
MAX_UNPACKED = 1024 * 2**20
# A small file may not claim the memory that the largest tournament needs.
MOST_SHRINKING = 60
ALWAYS_UNPACKED = 5 * 2**20
# JSON can spell NUL and half a surrogate pair, which no database can store.
NUL = re.compile(r"(?<!\\)(?:\\\\)*\\u0000")


def malformed(message: str) -> Invalid:
    return Invalid("bad_archive", f"This archive cannot be imported. {message}")


def pack(content: Json) -> bytes:
    archive = {"format": FORMAT, "version": VERSION, **content}
    text = json.dumps(archive, ensure_ascii=False, separators=(",", ":"), default=_spell).encode()
    packed = gzip.compress(text, compresslevel=6, mtime=0)
    return packed if len(text) <= _room(packed) else gzip.compress(text, compresslevel=0, mtime=0)


def unpack(data: bytes) -> Json:
    """Plain JSON is read too, because some browsers unpack what they download."""
    if len(data) > MAX_ARCHIVE:
        raise Invalid("too_large", f"An archive may be at most {MAX_ARCHIVE // 2**20} MB.")
    try:
        if data.startswith(b"\x1f\x8b"):
            room = _room(data)
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(room + 1)
            if len(data) > room:
                raise Invalid(
                    "too_large", f"An archive of this size may unpack to at most {room // 2**20} MB."
                )
        text = data.decode("utf-8-sig")
        archive = json.loads(text, parse_constant=_refuse, parse_float=_finite)
        if "\\u" in text and NUL.search(json.dumps(archive, ensure_ascii=False).encode().decode()):
            raise malformed("It holds a NUL character.")
    except (OSError, EOFError, zlib.error, ValueError, RecursionError):
        raise malformed("The file is damaged, or is no archive.") from None
    if not isinstance(archive, dict) or archive.get("format") != FORMAT:
        raise malformed("It was not made by Roundkeeper's export.")
    if archive.get("version") not in range(1, VERSION + 1):
        raise malformed(f"This Roundkeeper reads versions 1 to {VERSION}. A newer one may have made it.")
    return archive


def _room(packed: bytes) -> int:
    return min(max(len(packed) * MOST_SHRINKING, ALWAYS_UNPACKED), MAX_UNPACKED)


def _spell(value: object) -> str:
    return value.isoformat() if isinstance(value, datetime.date) else str(value)


def _finite(text: str) -> float:
    return float(text) if abs(float(text)) < 1e18 else _refuse(text)


def _refuse(text: str) -> NoReturn:
    raise ValueError(text)
