"""Deciding on rounds that a table sent after its match was stopped, or its seats were changed."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.panel.fields import VersionForm
from tournaments.panel.play.matches import MatchQuestion
from tournaments.panel.screen import Button
from tournaments.services.matches.late_rounds import accept_late_rounds, set_late_rounds_aside


class AcceptLateRounds(Button):
    form_class = VersionForm

    def perform(self, version: int) -> str:
        accept_late_rounds(actor=self.actor, match=self.match, version=version)
        return _("Accepted what came late at table %(table)s.") % {"table": self.match.table}


class SetLateRoundsAside(MatchQuestion):
    title = gettext_lazy("Set aside what came late at table {match.table}?")
    text = gettext_lazy(
        "The match stands without it. The table is told, and the round stays on this table's page."
    )
    button = gettext_lazy("Set it aside")
    danger = True
    form_class = VersionForm

    def perform(self, version: int) -> str:
        set_late_rounds_aside(actor=self.actor, match=self.match, version=version)
        return _("Set aside what came late at table %(table)s.") % {"table": self.match.table}
