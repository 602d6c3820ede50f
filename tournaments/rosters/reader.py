"""From an upload or a paste to a roster."""

from tournaments.rosters.encodings import decode
from tournaments.rosters.limits import MAX_BYTES
from tournaments.rosters.roster import Roster, RosterError
from tournaments.rosters.table import read_table
from tournaments.rosters.text import read_lines
from tournaments.rosters.workbooks import read_sheet

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_roster(source: bytes | str, *, encoding: str | None = None, sheet: str | None = None) -> Roster:
    """Read a file's bytes, or pasted text. The kind of file is told by its content, never by its name."""
    if len(source) > MAX_BYTES:
        raise RosterError(f"The list is larger than {MAX_BYTES // 2**20} MB. Keep only the players.")
    notes: list[str] = []
    if isinstance(source, str):
        lines = read_lines(source)
    elif source.startswith(ZIP):
        lines = read_sheet(source, sheet, notes)
    elif source.startswith(OLD_OFFICE):
        raise RosterError("This is an old xls file, or has a password. Save it as plain xlsx or as CSV.")
    else:
        lines = read_lines(decode(source, encoding, notes))
    return Roster(tuple(read_table(lines, notes)), tuple(notes))
