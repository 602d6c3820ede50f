"""Reading an archive's JSON without holding it. Its lists go, row by row, into a temporary database.

The keys of the file may come in any order, and a match's seats and rounds are far from the match. The
temporary database gives them back in the order in which they are checked.
"""

import codecs
import gzip
import json
import re
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from io import BytesIO
from itertools import count
from typing import Any, NamedTuple, NoReturn

from django.utils.translation import gettext as _

from games.jsontypes import Json
from tournaments.services.archives.packing import FORMAT, MAX_ARCHIVE, VERSION, malformed, room_for
from tournaments.services.base.errors import Invalid

# In characters. The largest real one, a corrected cut of 4,096, has under 100,000.
LARGEST_ROW = 2**20
MOST_KEYS = 100
# What is kept of all that is not a list.
SINGLE_VALUES = ("format", "version", "tournament")
SPACE = re.compile(r"[ \t\n\r]*")
# JSON can spell NUL and half a surrogate pair, which no database can store.
NUL = re.compile(r"(?<!\\)(?:\\\\)*\\u0000")


class Row(NamedTuple):
    number: int
    value: Any
    size: int


class StoredList:
    """One of an archive's lists. `owner` is the key by which its rows name the row that they belong to."""

    def __init__(
        self, database: sqlite3.Connection, table: str, values: Iterator[tuple[Any, str]], owner: str
    ):
        self._database, self._table = database, table
        # Put into every row as it is read.
        self.filled: Json = {}
        database.execute(f"CREATE TABLE {table} (id, owner, text)")
        rows = ((_id_in(value, "id"), _id_in(value, owner), text) for value, text in values)
        self._length = database.executemany(f"INSERT INTO {table} VALUES (?, ?, ?)", rows).rowcount
        if owner:
            database.execute(f"CREATE INDEX {table}_by_owner ON {table} (owner)")

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Any]:
        return (row.value for row in self.rows())

    def rows(self) -> Iterator[Row]:
        return self._where("1")

    def owned_by(self, owner: int) -> Iterator[Row]:
        return self._where("owner = ?", owner)

    def owned_by_none_of(self, owners: "StoredList") -> Iterator[Row]:
        return self._where(
            f"owner IS NULL OR owner NOT IN (SELECT id FROM {owners._table} WHERE id NOT NULL)"
        )

    def without_own_id(self) -> Iterator[Row]:
        return self._where(f"id IS NULL OR rowid NOT IN (SELECT MIN(rowid) FROM {self._table} GROUP BY id)")

    def _where(self, condition: str, *values: int) -> Iterator[Row]:
        query = f"SELECT rowid, text FROM {self._table} WHERE {condition} ORDER BY rowid"
        for number, text in self._database.execute(query, values):
            value = json.loads(text)
            yield Row(number, value | self.filled if isinstance(value, dict) else value, len(text))


class Archive(dict[str, Any]):
    """The file's object, each list of it a `StoredList`. `owners` is as `layout.OWNER_KEYS`."""

    def __init__(self, database: sqlite3.Connection, owners: Mapping[str, str]) -> None:
        self._database, self._owners, self._tables = database, owners, count()

    def __setitem__(self, name: str, value: object) -> None:
        """An upgrade may add a list."""
        if isinstance(value, list):
            self.store(name, ((row, json.dumps(row)) for row in value))
        else:
            super().__setitem__(name, value)

    def store(self, name: str, values: Iterator[tuple[Any, str]]) -> None:
        self[name] = StoredList(
            self._database, f"list{next(self._tables)}", values, self._owners.get(name, "")
        )


@contextmanager
def unpacked(data: bytes, owners: Mapping[str, str]) -> Iterator[Json]:
    """An archive's JSON, for the block. Plain JSON is read too, since some browsers unpack downloads."""
    if len(data) > MAX_ARCHIVE:
        raise Invalid(
            "too_large", _("An archive may be at most %(most)s MB.") % {"most": MAX_ARCHIVE // 2**20}
        )
    # With no name, SQLite uses a file of its own, which goes when the process does.
    with closing(sqlite3.connect("")) as database:
        archive = Archive(database, owners)
        try:
            _read(_Text(data), archive)
        except (OSError, EOFError, zlib.error, ValueError, RecursionError):
            raise malformed(_("The file is damaged, or is no archive.")) from None
        except sqlite3.OperationalError as error:
            raise Invalid(
                "no_room", _("The server cannot unpack the archive: %(error)s.") % {"error": error}
            ) from error
        if archive.get("format") != FORMAT:
            raise malformed(_("It was not made by Roundkeeper's export."))
        if archive.get("version") not in range(1, VERSION + 1):
            raise malformed(
                _("This Roundkeeper reads versions 1 to %(version)s. A newer one may have made it.")
                % {"version": VERSION}
            )
        yield archive


class _Text:
    """A window that moves along the JSON. It holds the next value whole, unless that is too long."""

    def __init__(self, data: bytes) -> None:
        zipped = data.startswith(b"\x1f\x8b")
        self.file = gzip.GzipFile(fileobj=BytesIO(data)) if zipped else BytesIO(data)
        self.room = room_for(len(data))
        self.decode = codecs.getincrementaldecoder("utf-8-sig")().decode
        self.parse = json.JSONDecoder(parse_constant=_refuse, parse_float=_finite).raw_decode
        self.window, self.at, self.ended = "", 0, False

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while True:
            self.at = SPACE.match(self.window, self.at).end()  # type: ignore[union-attr]
            if self.ended or len(self.window) - self.at > LARGEST_ROW:
                return self.window[self.at : self.at + 1]
            chunk = self.file.read(LARGEST_ROW)
            if self.file.tell() > self.room:
                message = _("An archive of this size may unpack to at most %(room)s MB.") % {
                    "room": self.room // 2**20
                }
                raise Invalid("too_large", message)
            self.ended = not chunk
            self.window, self.at = self.window[self.at :] + self.decode(chunk, self.ended), 0

    def take(self, allowed: str) -> str:
        if not (found := self.peek()) or found not in allowed:
            _refuse(found)
        self.at += 1
        return found

    def members(self, opening: str, closing: str) -> Iterator[None]:
        """Stop before each member of a list or an object, for the caller to read it."""
        self.take(opening)
        if self.peek() == closing:
            self.take(closing)
            return
        yield
        while self.take("," + closing) == ",":
            yield

    def value(self) -> tuple[Any, str]:
        """The next value, and its text."""
        self.peek()
        value, end = self.parse(self.window, self.at)
        text, self.at = self.window[self.at : end], end
        if len(text) > LARGEST_ROW:
            _refuse("too long")
        if "\\u" in text and NUL.search(json.dumps(value, ensure_ascii=False).encode().decode()):
            raise malformed(_("It holds a NUL character."))
        return value, text


def _read(text: _Text, archive: Archive) -> None:
    for number, _member in enumerate(text.members("{", "}")):
        name, _text = text.value()
        if not isinstance(name, str) or number >= MOST_KEYS:
            _refuse("no key")
        text.take(":")
        if text.peek() == "[":
            archive.store(name, (text.value() for _item in text.members("[", "]")))
        else:
            value, _text = text.value()
            archive[name] = value if name in SINGLE_VALUES else None
    if text.peek():
        _refuse("more")


def _id_in(row: object, key: str) -> int | None:
    found = row.get(key) if isinstance(row, dict) else None
    return found if type(found) is int and abs(found) < 2**63 else None


def _finite(text: str) -> float:
    return float(text) if abs(float(text)) < 1e18 else _refuse(text)


def _refuse(text: str) -> NoReturn:
    raise ValueError(text)
