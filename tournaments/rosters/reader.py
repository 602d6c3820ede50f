"""From an upload or a paste to a roster."""

from tournaments.rosters.cells import Line
from tournaments.rosters.encodings import decode
from tournaments.rosters.formats import refuse_binary
from tournaments.rosters.limits import MAX_BYTES
from tournaments.rosters.roster import BadEmail, Roster, RosterError
from tournaments.rosters.table import read_table
from tournaments.rosters.text import read_lines
from tournaments.rosters.workbooks import read_sheet

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_roster(
    source: bytes | str,
    *,
    encoding: str | None = None,
    sheet: str | None = None,
    skip_bad_emails: bool = False,
) -> Roster:
    """Read a file's bytes, or pasted text. The kind of file is told by its content, never by its name."""
    notes: list[str] = []
    bad_emails: list[BadEmail] = []
    rows = read_table(_lines_in(source, encoding, sheet, notes), notes, bad_emails)
    if bad_emails and not skip_bad_emails:
        raise bad_emails[0]
    return Roster(tuple(rows), tuple(notes), tuple(map(str, bad_emails)))


def _lines_in(source: bytes | str, encoding: str | None, sheet: str | None, notes: list[str]) -> list[Line]:
    if len(source) > MAX_BYTES:
        raise RosterError(f"The list is larger than {MAX_BYTES // 2**20} MB. Keep only the players.")
    if isinstance(source, str):
        return read_lines(source)
    if source.startswith(ZIP):
        return read_sheet(source, sheet, notes)
    if source.startswith(OLD_OFFICE):
        raise RosterError("This is an old xls file, or has a password. Save it as plain xlsx or as CSV.")
    refuse_binary(source)
    return read_lines(decode(source, encoding, notes))
