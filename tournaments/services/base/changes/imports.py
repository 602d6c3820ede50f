"""Changes that a sheet of results makes."""

from tournaments.services.base.changes.change import Change, Touches, kind
from tournaments.services.base.changes.matches import MatchChange


@kind("result.imported", Touches.NOTHING)
class ResultImported(MatchChange):
    sentence = "imported the result from a spreadsheet"


@kind("heat.tables_added", Touches.BOTH)
class TablesAdded(Change):
    heat: int
    sentence = "Added tables or byes to heat {heat}"
