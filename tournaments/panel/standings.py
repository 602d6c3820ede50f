"""The standings, with penalties and bonuses."""

from decimal import Decimal
from itertools import groupby
from operator import attrgetter
from typing import Any

from django import forms
from django.contrib import messages
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models import Adjustment, Stage
from tournaments.panel.fields import FractionField, ReasonForm, reason_field
from tournaments.panel.play.live import step_context
from tournaments.panel.screen import Question, Screen
from tournaments.services.entrants.adjustments import adjust_points, stage_reached, withdraw_adjustment
from tournaments.services.ranking.results import tiebreaks_of
from tournaments.services.ranking.standings import standings_of, telling_tiebreaks
from tournaments.services.reports.cautions import penalty_warning
from tournaments.web.accounts import account_context
from tournaments.web.search import read_asked, read_number
from tournaments.web.teams import teams_context

# What parts two rows, other than a tiebreak. Points speak for themselves.
REASONS = {
    "progress": gettext_lazy("Going further"),
    "place": gettext_lazy("Place at the last table"),
    "seed": gettext_lazy("Seed"),
    "attendance": gettext_lazy("Having come"),
}


class Standings(Screen):
    title = gettext_lazy("Standings")
    tab = "standings"
    template_name = "panel/standings.html"

    def context(self) -> dict[str, Any]:
        stages = list(self.tournament.stages.filter(seated_heats__isnull=False).distinct().all())
        asked = (stage for stage in stages[:-1] if str(stage.number) == self.request.GET.get("stage"))
        stage = next(asked, None)
        standings = standings_of(self.tournament, stage=stage.number if stage else None)
        asked_for = read_asked(self.request)
        page = self.page_of([row for row in standings.rows if not self.search or asked_for.finds(row.name)])
        tiebreaks = tiebreaks_of(self.tournament)
        reasons = REASONS | {name: tiebreak.label for name, tiebreak in tiebreaks.items()}
        adjustments = Adjustment.objects.filter(stage__tournament=self.tournament).standing()
        by_number = {each.number: each for each in self.tournament.stages.all()}
        sections = []
        for number, group in groupby(page, attrgetter("stage")):
            rows, ranked_by = list(group), by_number[number]
            names = telling_tiebreaks(rows, () if ranked_by.is_bracket else tiebreaks)
            lines = [
                (row, [row.tiebreaks[name] for name in names], reasons.get(row.decided_by, ""))
                for row in rows
            ]
            sections.append((ranked_by, [tiebreaks[name] for name in names], lines))
        return {
            **step_context(self),
            "teams": teams_context(self.tournament, stage.number if stage else None),
            "stages": stages,
            "stage": stage,
            "page": page,
            "has_results": any(row.played for row in standings.rows),
            "tiebreaks": tiebreaks.values(),
            "sections": sections,
            "notes": standings.notes,
            "adjustments": adjustments.select_related("entrant"),
        }


class Account(Screen):
    """One row of the standings, opened. With `?part`, only what goes under the row."""

    title = gettext_lazy("Points of {entrant}")
    tab = "standings"

    def get_template_names(self) -> list[str]:
        return ["partials/account.html" if "part" in self.request.GET else "panel/account.html"]

    def context(self) -> dict[str, Any]:
        stage = read_number(self.request, "stage")
        return {**account_context(self.tournament, self.entrant.pk, stage), "for_organiser": True}


class StandingsQuestion(Question):
    tab = "standings"

    def home(self) -> str:
        return self.url("standings")


class AdjustForm(forms.Form):
    sign = forms.TypedChoiceField(
        label=gettext_lazy("What is it?"),
        choices=[(-1, gettext_lazy("A penalty: take points away")), (1, gettext_lazy("A bonus: add points"))],
        coerce=int,
        initial=-1,
        widget=forms.RadioSelect,
    )
    points = FractionField(
        min_value=Decimal("0.01"), max_digits=8, decimal_places=2, label=gettext_lazy("Points")
    )
    stage = forms.ModelChoiceField(
        Stage.objects.none(),
        label=gettext_lazy("Counts in"),
        required=False,
        empty_label=gettext_lazy("The last stage that they reached"),
    )
    reason = reason_field(required=True)


class Adjust(StandingsQuestion):
    title = gettext_lazy("Penalty or bonus for {entrant}")
    button = gettext_lazy("Change their points")
    form_class = AdjustForm

    def prepare(self, form: Any) -> None:
        form.fields["stage"].queryset = self.tournament.stages.filter(seated_heats__isnull=False).distinct()
        if len(form.fields["stage"].queryset) < 2:
            del form.fields["stage"]

    def context(self) -> dict[str, Any]:
        return {"caution": penalty_warning(stage_reached(self.entrant))}

    def perform(self, sign: int, points: Decimal, reason: str, stage: Stage | None = None) -> str:
        given = adjust_points(
            actor=self.actor, entrant=self.entrant, points=sign * points, reason=reason, stage=stage
        )
        if caution := penalty_warning(given.stage):
            messages.warning(self.request, caution)
        return _("Points: %(given)s.") % {"given": given}


class WithdrawAdjustment(StandingsQuestion):
    title = gettext_lazy("Withdraw {adjustment}?")
    text = gettext_lazy("It was given for: {adjustment.reason}")
    button = gettext_lazy("Withdraw it")
    danger = True
    form_class = ReasonForm

    def perform(self, reason: str) -> str:
        withdraw_adjustment(actor=self.actor, adjustment=self.adjustment, reason=reason)
        return _("Withdrew %(adjustment)s.") % {"adjustment": self.adjustment}
