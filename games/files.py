"""Files of records as people save them: one record, a list of them or JSON Lines, in any usual encoding."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise

from games.jsontypes import Json
from games.refusal import Refusal
from games.replay import invalid, verify
from games.wording import LONGEST_QUOTE, quote
from roundkeeper.messages import Message

# Joined files have a byte order mark in the middle, and DOS ends a file with Ctrl-Z.
_GAP = re.compile(r"[\s\ufeff\x1a]*")
# A record starts at the margin or names its game. Other lines carry on from the one above.
_RECORD_START = re.compile(r'^(?:[^\s\]}"]|[ \t]+\{.*"game")', re.MULTILINE)


def verify_file(data: bytes) -> Iterator[Json]:
    """A verdict for each record. One that cannot be read does not stop those after it."""
    for document in _documents(_decode(data)):
        yield invalid(document) if isinstance(document, Refusal) else verify(document)


def _decode(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _documents(text: str) -> list[object]:
    match list(_parse(text, first_line=1)):
        case []:
            return [Refusal("bad_json", Message("The file is empty."))]
        case [[{"game": _}, *_] as records]:
            return list(records)
        case [*_, Refusal()]:
            return list(_parse_apart(text))
        case documents:
            return documents


def _parse_apart(text: str) -> Iterator[object]:
    line = 1
    for start, end in pairwise([0, *(found.start() for found in _RECORD_START.finditer(text)), len(text)]):
        yield from _parse(text[start:end].rstrip(), line)
        line += text.count("\n", start, end)


def _parse(text: str, first_line: int) -> Iterator[object]:
    """JSON values one after another, ending with a refusal at the first that cannot be read."""
    position = _after_gap(text, 0)
    try:
        while position < len(text):
            document, end = _DECODER.raw_decode(text, position)
            position = _after_gap(text, end)
            # "12 March" is one line that is not a record, and not a number followed by something else.
            if not isinstance(document, dict) and position < len(text) and "\n" not in text[end:position]:
                raise json.JSONDecodeError("Extra data", text, position)
            yield document
    except json.JSONDecodeError as error:
        message = Message(
            "Line {line}, column {column} is not valid JSON: {fault}.",
            line=first_line + error.lineno - 1,
            column=error.colno,
            fault=error.msg.removesuffix(" at"),
        )
        yield Refusal("bad_json", message)
    except RecursionError:
        yield Refusal("bad_json", Message("The JSON is nested far more deeply than any record."))
    except Refusal as refusal:
        yield refusal


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _object(pairs: list[tuple[str, object]]) -> Json:
    """Python would keep the last of two equal keys, and silently lose the first."""
    read: Json = {}
    for key, value in pairs:
        if key in read:
            raise Refusal("bad_json", Message("An object has the key {key} twice.", key=quote(key)))
        read[key] = value
    return read


def _integer(digits: str) -> int:
    """Python refuses to read a very long number. Its first digits are just as far out of range."""
    return int(digits[: LONGEST_QUOTE + 2])


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer)
