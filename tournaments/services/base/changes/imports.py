"""Changes that a sheet of results makes."""

from django.utils.translation import gettext_lazy as _

from games.jsontypes import Json
from tournaments.services.base.changes.change import Change, Touches, kind
from tournaments.services.base.changes.matches import MatchChange


@kind("result.imported", Touches.NOTHING)
class ResultImported(MatchChange):
    # The ending that it replaced. Replaced rounds keep their own earlier versions.
    ending: Json | None
    sentence = _("imported the result from a spreadsheet")


@kind("heat.tables_added", Touches.BOTH)
class TablesAdded(Change):
    heat: int
    sentence = _("Added tables or byes to heat {heat}")
