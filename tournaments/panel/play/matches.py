"""One table: its page, and confirming its result."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from tournaments.models import Reseating
from tournaments.panel.fields import RulingForm, VersionForm
from tournaments.panel.screen import Button, Question, Screen
from tournaments.services.base.records import result_of
from tournaments.services.matches.bots import retry_bots
from tournaments.services.matches.confirmation import confirm, confirm_as_seen, settle_dispute
from tournaments.services.matches.late_rounds import question_at
from tournaments.services.matches.round_history import round_versions
from tournaments.services.reports.bracket_tables import draws_on_the_line, table_titles
from tournaments.services.reports.history import lines_of
from tournaments.web.match_context import match_context
from tournaments.web.player.notes import Notes


class Table(Screen):
    title = "{match}"
    tab = "tables"
    template_name = "panel/play/match.html"

    def context(self) -> dict[str, Any]:
        return {
            **match_context(self.match),
            "titles": table_titles(self.match.heat.stage),
            "draws": draws_on_the_line(self.match.heat.stage, [self.match]),
            "result": result_of(self.match),
            "notes": Notes(self.match),
            "late": question_at(self.match),
            "rounds": round_versions(self.match),
            "entries": lines_of(self.match.audit_entries.all()[:50]),
            "reseatings": Reseating.objects.undecided(self.tournament),
        }


class MatchQuestion(Question):
    """Shows the table as it stands, and sends the version that was shown."""

    tab = "tables"

    def initial(self) -> dict[str, Any]:
        return {"version": self.match.version}

    def home(self) -> str:
        return self.url("match", self.match)

    def refuse(self, form: forms.BaseForm) -> HttpResponse:
        # The page now shows the newer version, so a second try may act on that one.
        form.data = self.request.POST.copy()
        form.data["version"] = str(self.match.version)
        return super().refuse(form)


class Confirm(Button):
    form_class = VersionForm

    def perform(self, version: int) -> str:
        confirm(actor=self.actor, match=self.match, version=version)
        return _("Confirmed table %(table)s.") % {"table": self.match.table}


class SeenForm(forms.Form):
    seen = forms.RegexField(r"^\d{1,18}:\d{1,9}( \d{1,18}:\d{1,9})*$")

    def clean_seen(self) -> dict[int, int]:
        """Each match's version, by its id."""
        pairs = (pair.split(":") for pair in self.cleaned_data["seen"].split())
        return {int(pk): int(version) for pk, version in pairs}


class ConfirmAll(Button):
    form_class = SeenForm

    def perform(self, seen: dict[int, int]) -> str:
        count = len(confirm_as_seen(actor=self.actor, tournament=self.tournament, versions=seen))
        if count < len(seen):
            messages.warning(
                self.request,
                ngettext(
                    "Left alone: %(count)s table that had changed since you looked.",
                    "Left alone: %(count)s tables that had changed since you looked.",
                    len(seen) - count,
                )
                % {"count": len(seen) - count},
            )
        return (
            ngettext("Confirmed %(count)s result.", "Confirmed %(count)s results.", count) % {"count": count}
            if count
            else ""
        )


class SettleDispute(MatchQuestion):
    title = gettext_lazy("Settle the dispute at table {match.table}")
    text = gettext_lazy(
        "The rounds stand as they now are. A finished match is confirmed, and any other plays on."
    )
    button = gettext_lazy("Let it stand")
    form_class = RulingForm

    def prepare(self, form: Any) -> None:
        form.fields["reason"].help_text = _("The table reads it, and it is kept in the history.")

    def home(self) -> str:
        return self.url("tournament")

    def perform(self, reason: str, version: int) -> str:
        settle_dispute(actor=self.actor, match=self.match, reason=reason, version=version)
        return _("Settled the dispute at table %(table)s.") % {"table": self.match.table}


class RetryBots(Button):
    def perform(self) -> str:
        retry_bots(actor=self.actor, match=self.match)
        return _("The bots are trying table %(table)s again.") % {"table": self.match.table}
