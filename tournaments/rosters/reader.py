"""From an upload or a paste to a roster."""

from roundkeeper.messages import Message
from tournaments.rosters.cells import Line
from tournaments.rosters.columns import find_header
from tournaments.rosters.limits import MAX_LINES
from tournaments.rosters.results.headers import SCORES, Column, column_of
from tournaments.rosters.roster import BadEmail, Roster, RosterError, RosterRow
from tournaments.rosters.sources import open_source
from tournaments.rosters.table import read_table
from tournaments.rosters.text import read_lines
from tournaments.rosters.values import has_email
from tournaments.rosters.workbooks import choose_sheet


def read_roster(
    source: bytes | str,
    *,
    encoding: str | None = None,
    sheet: str | None = None,
    skip_bad_emails: bool = False,
) -> Roster:
    """Read a file's bytes, or pasted text."""
    notes: list[str] = []
    opened = open_source(source, encoding, notes, MAX_LINES)
    if isinstance(opened, str):
        lines = read_lines(opened)
    else:
        lines = opened.get(choose_sheet(opened, sheet, notes, _holds_players), [])
    bad_emails: list[BadEmail] = []
    rows = read_table(lines, notes, bad_emails)
    _refuse_results(lines, rows)
    if bad_emails and not skip_bad_emails:
        raise bad_emails[0]
    return Roster(tuple(rows), tuple(notes), tuple(map(str, bad_emails)))


def _holds_players(lines: list[Line]) -> bool:
    emails = sum(any(map(has_email, line.cells)) for line in lines[:30])
    return find_header(lines[:-1]) is not None or emails > 1


def _refuse_results(lines: list[Line], rows: list[RosterRow]) -> None:
    """Refuse a sheet of results given as a list of players. It would enter each player once a heat."""
    place = find_header(lines)
    columns = set() if place is None else set(map(column_of, lines[place].filled))
    of_play = columns & {Column.HEAT, Column.GAME, Column.TABLE} and columns & {Column.PLACE, *SCORES}
    if of_play and len({row.name for row in rows}) < 0.8 * len(rows):
        raise RosterError(
            Message(
                "This is a sheet of results, not a list of players. Import it as results, which enters "
                "them too."
            )
        )
