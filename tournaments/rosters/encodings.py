"""From bytes to text: by the byte order mark, then UTF-8, then Windows-1252.

Statistical detectors misread lists this short, so a doubtful file is handed back to its owner instead.
"""

import codecs
import re

from tournaments.rosters.roster import RosterError, quote

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western European (Windows)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "gb18030": "Chinese (simplified)",
    "big5": "Chinese (traditional)",
    "cp949": "Korean",
}

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)

# How other encodings look through Windows-1252: a run of accents, or a symbol or capital inside a word.
NOT_WESTERN = re.compile(
    r"[À-ÿ]{4}|[a-z][À-ÞŽŠŒŸ]|[A-Za-z][ƒ„†‡ˆ‰‹˜›¡-¬¯-³¹-¿‚]{1,2}[a-z]|[a-z][–—][a-z]|\ufffd"
)
CHOOSE = "Choose the file's encoding, or save it as “CSV UTF-8”."


def decode(data: bytes, encoding: str | None, notes: list[str]) -> str:
    if chosen := _marked(data) or encoding:
        return _decode_as(data, chosen)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        notes.append("Read as Western European text. If accents look wrong, choose another encoding.")
    # Line by line, because files that were joined together can mix the two.
    return "\n".join(_guess(line, number) for number, line in enumerate(data.splitlines(), 1))


def _marked(data: bytes) -> str | None:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:400:2], data[1:400:2]
    if len(odd) > 1 and odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    if len(odd) > 1 and even.count(0) > len(even) / 2 > odd.count(0):
        return "utf-16-be"
    return None


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        row = data.count(b"\n", 0, error.start) + 1
        raise RosterError(f"this is not {encoding} text. {CHOOSE}", row) from None
    except (LookupError, ValueError):
        raise RosterError(f"{quote(encoding)} is not an encoding. Try {', '.join(ENCODINGS)}.") from None


def _guess(line: bytes, number: int) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        text = line.decode("cp1252", errors="replace")
    if "\0" not in text and NOT_WESTERN.search(text):
        raise RosterError(f"{quote(text)} seems to be in another encoding. {CHOOSE}", number)
    return text
