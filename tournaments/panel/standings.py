"""The standings, with penalties and bonuses."""

from decimal import Decimal
from typing import Any

from django import forms

from scoring.tiebreaks import TIEBREAKS
from tournaments.models import Adjustment, Stage
from tournaments.panel.fields import ReasonForm, reason_field
from tournaments.panel.play.live import step_context
from tournaments.panel.screen import Question, Screen
from tournaments.services.entrants.adjustments import adjust_points, withdraw_adjustment
from tournaments.services.ranking.standings import standings_of, tiebreaks_in_force
from tournaments.web.search import read_asked

# What parts two rows, other than a tiebreak. Points speak for themselves.
REASONS = {"progress": "Going further", "place": "Place at the last table", "seed": "Seed"}


class Standings(Screen):
    title = "Standings"
    tab = "standings"
    template_name = "panel/standings.html"

    def context(self) -> dict[str, Any]:
        stages = list(self.tournament.stages.filter(seated_heats__isnull=False).distinct().all())
        asked = (stage for stage in stages[:-1] if str(stage.number) == self.request.GET.get("stage"))
        stage = next(asked, None)
        standings = standings_of(self.tournament, stage=stage.number if stage else None)
        asked_for = read_asked(self.request)
        page = self.page_of([row for row in standings.rows if not self.search or asked_for.finds(row.name)])
        # A lot is a number that means nothing by itself.
        names = [name for name in self.tournament.tiebreaks if name != "lot"]
        reasons = REASONS | {name: tiebreak.label for name, tiebreak in TIEBREAKS.items()}
        adjustments = Adjustment.objects.filter(stage__tournament=self.tournament).standing()
        by_number = {each.number: each for each in self.tournament.stages.all()}
        figures = [tiebreaks_in_force(row, by_number[row.stage]) for row in page]
        return {
            **step_context(self),
            "stages": stages,
            "stage": stage,
            "page": page,
            "has_results": any(row.played for row in standings.rows),
            "columns": [TIEBREAKS[name] for name in names],
            "tiebreaks": [TIEBREAKS[name] for name in self.tournament.tiebreaks],
            "rows": [
                (row, [own.get(name) for name in names], reasons.get(row.decided_by, ""))
                for row, own in zip(page, figures, strict=True)
            ],
            "adjustments": adjustments.select_related("entrant"),
        }


class StandingsQuestion(Question):
    tab = "standings"

    def home(self) -> str:
        return self.url("standings")


class AdjustForm(forms.Form):
    sign = forms.TypedChoiceField(
        label="What is it?",
        choices=[(-1, "A penalty: take points away"), (1, "A bonus: add points")],
        coerce=int,
        initial=-1,
        widget=forms.RadioSelect,
    )
    points = forms.DecimalField(min_value=Decimal("0.01"), max_digits=8, decimal_places=2)
    stage = forms.ModelChoiceField(
        Stage.objects.none(),
        label="Counts in",
        required=False,
        empty_label="The last stage that they reached",
    )
    reason = reason_field(required=True)


class Adjust(StandingsQuestion):
    title = "Penalty or bonus for {entrant}"
    button = "Change their points"
    form_class = AdjustForm

    def prepare(self, form: Any) -> None:
        form.fields["stage"].queryset = self.tournament.stages.filter(seated_heats__isnull=False).distinct()
        if len(form.fields["stage"].queryset) < 2:
            del form.fields["stage"]

    def perform(self, sign: int, points: Decimal, reason: str, stage: Stage | None = None) -> str:
        given = adjust_points(
            actor=self.actor, entrant=self.entrant, points=sign * points, reason=reason, stage=stage
        )
        return f"Points: {given}."


class WithdrawAdjustment(StandingsQuestion):
    title = "Withdraw {adjustment}?"
    text = "It was given for: {adjustment.reason}"
    button = "Withdraw it"
    danger = True
    form_class = ReasonForm

    def perform(self, reason: str) -> str:
        withdraw_adjustment(actor=self.actor, adjustment=self.adjustment, reason=reason)
        return f"Withdrew {self.adjustment}."
