"""From bytes to text: by the byte order mark, then UTF-8, then Windows-1252.

Statistical detectors misread lists this short, so a doubtful file is handed back to its owner instead.
"""

import codecs
import re

from roundkeeper.messages import Message
from tournaments.rosters.roster import RosterError, quote

ENCODINGS = {
    "utf-8": Message("Unicode (UTF-8)"),
    "utf-16": Message("Unicode (UTF-16)"),
    "cp1252": Message("Western European (Windows)"),
    "mac-roman": Message("Western European (Mac)"),
    "cp850": Message("Western European (DOS)"),
    "cp1250": Message("Central European"),
    "cp1257": Message("Baltic"),
    "cp1251": Message("Cyrillic"),
    "cp1253": Message("Greek"),
    "cp1254": Message("Turkish"),
    "cp1255": Message("Hebrew"),
    "cp1256": Message("Arabic"),
    "cp932": Message("Japanese"),
    "gb18030": Message("Chinese (simplified)"),
    "big5": Message("Chinese (traditional)"),
    "cp949": Message("Korean"),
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
CHOOSE = Message("Choose the file's encoding, or save it as “CSV UTF-8”.")


def decode(data: bytes, encoding: str | None, notes: list[str]) -> str:
    if chosen := _marked(data) or encoding:
        return _decode_as(data, chosen)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        notes.append(
            Message("Read as Western European text. If accents look wrong, choose another encoding.")
        )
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
        raise RosterError(
            Message("this is not {encoding} text. {choose}", encoding=encoding, choose=CHOOSE), row
        ) from None
    except (LookupError, ValueError):
        raise RosterError(
            Message(
                "{encoding} is not an encoding. Try {encodings}.",
                encoding=quote(encoding),
                encodings=", ".join(ENCODINGS),
            )
        ) from None


def _guess(line: bytes, number: int) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        text = line.decode("cp1252", errors="replace")
    if "\0" not in text and NOT_WESTERN.search(text):
        raise RosterError(
            Message("{text} seems to be in another encoding. {choose}", text=quote(text), choose=CHOOSE),
            number,
        )
    return text
