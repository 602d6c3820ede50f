"""The score sheets that a club has saved."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.jsontypes import Json
from tournaments.models import Club, SavedSheet
from tournaments.panel.screen import Question, Screen
from tournaments.panel.setup.options import OptionsForm
from tournaments.services.base.errors import ServiceError
from tournaments.services.base.visibility import organised_clubs
from tournaments.services.clubs.sheets import SHEET, delete_sheet, save_sheet


class Sheets(Screen):
    title = gettext_lazy("Score sheets of {club}")
    template_name = "panel/club/sheets.html"

    def context(self) -> dict[str, Any]:
        return {"sheets": self.club.sheets.all()}


class SheetQuestion(Question):
    sheet: SavedSheet

    def home(self) -> str:
        return reverse("admin:sheets", args=[self.club.pk])


class NewSheet(SheetQuestion):
    title = gettext_lazy("New score sheet")
    button = gettext_lazy("Save the sheet")
    template_name = "panel/club/sheet.html"

    def build_form(self, data: Any = None, files: Any = None) -> forms.BaseForm:
        form = OptionsForm(data, game=SHEET, initial=self.initial())
        form.fields["title"].required = True
        return form

    def perform(self, **options: Any) -> str:
        saved = save_sheet(actor=self.actor, club=self.club, options=options, sheet=self.found.get("sheet"))
        return _("Saved the sheet for %(saved)s.") % {"saved": saved}


class EditSheet(NewSheet):
    title = gettext_lazy("The sheet for {sheet}")
    text = gettext_lazy("Tournaments that were set up from this sheet keep it as it was then.")
    edits = True

    def initial(self) -> Json:
        return dict(self.sheet.options)


class DeleteSheet(SheetQuestion):
    title = gettext_lazy("Delete the sheet for {sheet}?")
    text = gettext_lazy("Tournaments that were set up from it keep their own copy, and their ratings.")
    button = gettext_lazy("Delete the sheet")
    danger = True

    def perform(self) -> str:
        delete_sheet(actor=self.actor, sheet=self.sheet)
        return _("Deleted the sheet for %(sheet)s.") % {"sheet": self.sheet}


class KeepForm(forms.Form):
    club = forms.ModelChoiceField(Club.objects.none(), label=gettext_lazy("Club"))
    options = forms.JSONField()
    replace = forms.BooleanField(required=False)


class KeepSheet(Screen):
    """Saves what is in a set-up's editor without leaving the page, and answers with a line to show there."""

    http_method_names = ["post"]

    def post(self, request: HttpRequest) -> HttpResponse:
        form = KeepForm(request.POST)
        form.fields["club"].queryset = organised_clubs(self.actor)  # type: ignore[attr-defined]
        context: dict[str, Any] = {}
        if form.is_valid():
            try:
                context["saved"] = save_sheet(actor=self.actor, **form.cleaned_data)
            except ServiceError as error:
                context["error"] = error
        return render(request, "panel/club/sheet_kept.html", context)
