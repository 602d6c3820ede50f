"""A season's nights from one spreadsheet: read it, show what it comes to, and only then import it."""

from datetime import date
from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from tournaments.models import Tournament
from tournaments.panel.players.roster import source_of
from tournaments.panel.results import MOST_NAMES_SHOWN, PreviewedForm, ResultsForm, plain_rows, rows_from
from tournaments.panel.screen import Button, Question
from tournaments.panel.seasons.form import MOST_OFFERED
from tournaments.panel.seasons.screens import SeasonScreen
from tournaments.rosters.results.nights import SheetNight
from tournaments.services.base.errors import Conflict
from tournaments.services.imports.nights import import_nights, preview_nights, read_nights_upload

SALT = "nights"
EXAMPLE = "date, heat, table, name, score\n2025-01-09, 1, 1, Ada, 10\n2025-01-09, 1, 1, Bruno, 8"


class NightsForm(ResultsForm):
    like = forms.ModelChoiceField(
        Tournament.objects.none(),
        label=gettext_lazy("Score each night like"),
        required=False,
        empty_label=gettext_lazy("A plain score sheet, where the highest score wins"),
        help_text=gettext_lazy("New nights take that tournament’s game, points, tiebreaks and privacy."),
    )


class ReadNights(SeasonScreen, Question):
    title = gettext_lazy("Import nights into {season}")
    template_name = "panel/seasons/read.html"
    form_class = NightsForm

    def prepare(self, form: Any) -> None:
        form.fields["text"].widget.attrs["placeholder"] = EXAMPLE
        like = form.fields["like"]
        like.queryset = self.season.club.tournaments.all()
        latest = [(each.pk, each.name) for each in like.queryset[:MOST_OFFERED]]
        like.widget.choices = [("", like.empty_label), *latest]

    def perform(
        self, text: str, file: UploadedFile | None, like: Tournament | None, **choices: str
    ) -> HttpResponse:
        sheet = read_nights_upload(source=source_of(text, file), **choices)
        report = preview_nights(actor=self.actor, season=self.season, nights=sheet.nights, like=like)
        form = NightsForm(initial={"text": text, "like": like, **choices})
        self.prepare(form)
        replaced = [night.replaced_at for night in report.nights]
        # The preview carries what was read, so that nothing is stored between the two steps.
        nights = [
            [each.label, each.date and each.date.isoformat(), plain_rows(each.rows)] for each in sheet.nights
        ]
        self.title, self.template_name = gettext_lazy("Is this right?"), "panel/seasons/preview.html"
        return self.ask(
            form,
            report=report,
            notes=[*sheet.notes, *report.notes],
            new_players=report.new_players[:MOST_NAMES_SHOWN],
            importing=sum(night.created or night.results > 0 for night in report.nights),
            replaced=sum(map(len, replaced)),
            sheet=signing.dumps([nights, like and like.pk, replaced], salt=SALT, compress=True),
        )


class PreviewedNightsForm(PreviewedForm):
    salt = SALT


class ImportNights(SeasonScreen, Button):
    form_class = PreviewedNightsForm

    def home(self) -> str:
        return reverse("admin:season_results", args=[self.season.slug])

    def perform(self, sheet: Any) -> HttpResponse:
        plain, like_id, replaced = sheet
        # Only the tables that the preview showed as replaced, not one that has been played since.
        replace = [{(heat, table) for heat, table in night} for night in replaced]
        nights = [
            SheetNight(label, day and date.fromisoformat(day), rows_from(rows)) for label, day, rows in plain
        ]
        like = self.season.club.tournaments.filter(pk=like_id).first()
        if like_id and not like:
            raise Conflict(
                "not_found", _("The tournament to score them like has been deleted. Choose another.")
            )
        report = import_nights(
            actor=self.actor, season=self.season, nights=nights, like=like, replace=replace
        )
        count = sum(night.created or night.results > 0 for night in report.nights)
        said = ngettext("Imported %(count)s night.", "Imported %(count)s nights.", count) % {"count": count}
        messages.success(self.request, said if count else _("These results are in already."))
        return redirect("admin:season", self.season.slug)
