"""Results from a spreadsheet: read them, show what they come to, and only then import them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from fractions import Fraction
from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from tournaments.panel.players.roster import SheetForm, source_of
from tournaments.panel.screen import Button, Question
from tournaments.rosters import ResultRow
from tournaments.services.imports.results import import_results, preview_results, read_results_upload
from tournaments.services.imports.tables import Verdict

SALT = "results"
MOST_TABLES_SHOWN = 60
MOST_NAMES_SHOWN = 40
# Translators: the headings must be words that the reader of results knows.
EXAMPLE = gettext_lazy("heat, table, name, score\n1, 1, Ada, 10\n1, 1, Bruno, 8")


class ResultsForm(SheetForm):
    text = forms.CharField(
        label=gettext_lazy("Paste the rows, with their header"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "placeholder": EXAMPLE, "wrap": "off"}),
    )
    decimal = forms.ChoiceField(
        label=gettext_lazy("Decimal mark"),
        choices=[
            ("", gettext_lazy("Work it out")),
            (".", gettext_lazy("Point: 1,250.5")),
            (",", gettext_lazy("Comma: 1.250,5")),
        ],
        required=False,
    )


class ReadResults(Question):
    title = gettext_lazy("Import results")
    tab = "paper"
    template_name = "panel/results/read.html"
    form_class = ResultsForm

    def perform(self, text: str, file: UploadedFile | None, **choices: str) -> HttpResponse:
        results = read_results_upload(source=source_of(text, file), **choices)
        report = preview_results(actor=self.actor, tournament=self.tournament, rows=results.rows)
        verdicts = Counter(table.verdict.value for table in report.tables)
        replaced = [table for table in report.tables if table.verdict == Verdict.REPLACED]
        others = [table for table in report.tables if table.verdict != Verdict.REPLACED]
        self.title, self.template_name = gettext_lazy("Is this right?"), "panel/results/preview.html"
        return self.ask(
            ResultsForm(initial={"text": text, **choices}),
            notes=[*results.notes, *report.notes],
            entered=report.entered[:MOST_NAMES_SHOWN],
            entering=len(report.entered),
            verdicts=verdicts,
            importing=verdicts[Verdict.NEW] + verdicts[Verdict.REPLACED],
            tables=[*replaced, *others[:MOST_TABLES_SHOWN]],
            unshown=len(others[MOST_TABLES_SHOWN:]),
            sitting_out=[row for row in results.rows if row.table is None][:MOST_NAMES_SHOWN],
            sheet=_signed(results.rows, [(table.heat, table.table) for table in replaced]),
        )


def _signed(rows: Sequence[ResultRow], replaced: Sequence[tuple[int, int]]) -> str:
    """The rows that were read, signed for the preview's form to carry, so nothing is stored meanwhile."""
    return signing.dumps([plain_rows(rows), replaced], salt=SALT, compress=True)


def plain_rows(rows: Sequence[ResultRow]) -> list[dict[str, Any]]:
    return [asdict(row) | {"score": None if row.score is None else str(row.score)} for row in rows]


def rows_from(plain: Sequence[dict[str, Any]]) -> tuple[ResultRow, ...]:
    return tuple(ResultRow(**row | {"score": row["score"] and Fraction(row["score"])}) for row in plain)


class PreviewedForm(forms.Form):
    salt = SALT
    sheet = forms.CharField(error_messages={"required": gettext_lazy("Check the results first.")})

    def clean_sheet(self) -> object:
        try:
            return signing.loads(self.cleaned_data["sheet"], salt=self.salt)
        except signing.BadSignature:
            raise forms.ValidationError(_("Check the results first.")) from None


class ImportResults(Button):
    form_class = PreviewedForm

    def home(self) -> str:
        return self.url("results")

    def perform(self, sheet: Any) -> HttpResponse:
        plain, replaced = sheet
        rows = rows_from(plain)
        # Only the tables that the preview showed as replaced, not one that has been played since.
        seen = {(heat, table) for heat, table in replaced}
        report = import_results(actor=self.actor, tournament=self.tournament, rows=rows, replace=seen)
        count = sum(table.verdict in (Verdict.NEW, Verdict.REPLACED) for table in report.tables)
        said = (
            ngettext("Imported %(count)s result.", "Imported %(count)s results.", count) % {"count": count}
            if count
            else _("These results are in already.")
        )
        messages.success(self.request, said)
        return redirect(self.url("standings"))
