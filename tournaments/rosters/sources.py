"""An upload or a paste as text, or as a workbook's sheets. The kind is told by content, never by name."""

from roundkeeper.messages import Message
from tournaments.rosters.cells import Line
from tournaments.rosters.encodings import decode
from tournaments.rosters.formats import refuse_binary
from tournaments.rosters.limits import MAX_BYTES, LineLimit
from tournaments.rosters.roster import RosterError
from tournaments.rosters.workbooks import read_sheets

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def open_source(
    source: bytes | str, encoding: str | None, notes: list[str], limit: LineLimit
) -> str | dict[str, list[Line]]:
    if len(source) > MAX_BYTES:
        raise RosterError(
            Message("The list is larger than {most} MB. Keep only what is needed.", most=MAX_BYTES // 2**20)
        )
    if isinstance(source, str):
        return source
    if source.startswith(ZIP):
        return read_sheets(source, limit)
    if source.startswith(OLD_OFFICE):
        raise RosterError(
            Message("This is an old xls file, or has a password. Save it as plain xlsx or as CSV.")
        )
    refuse_binary(source)
    return decode(source, encoding, notes)
