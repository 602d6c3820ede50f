"""Reads players and results as people really save or paste them. Pure Python: no Django, no database.

    roster = read_roster(upload.read(MAX_BYTES + 1))   # CSV, TSV, plain text, xlsx or ods, told by content
    roster = read_roster("1. Ada\\n2. Bruno")           # typed or pasted
    roster.rows    # RosterRow(number, name, email, seed, team)
    roster.notes   # every guess made and every row skipped, to show before anything is saved
    read_results(source).rows   # ResultRow(number, heat, table, name, score, place, seat, outcome)

A `RosterError` names the row and the cause. `encoding` and `sheet` settle what a file leaves open;
`ENCODINGS` lists the usual choices for a drop-down.
"""

from tournaments.rosters.encodings import ENCODINGS
from tournaments.rosters.limits import MAX_BYTES
from tournaments.rosters.reader import read_roster
from tournaments.rosters.results.reader import read_results
from tournaments.rosters.results.rows import ResultRow, Results
from tournaments.rosters.roster import BadEmail, Roster, RosterError, RosterRow

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "BadEmail",
    "ResultRow",
    "Results",
    "Roster",
    "RosterError",
    "RosterRow",
    "read_results",
    "read_roster",
]
