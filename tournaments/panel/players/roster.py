"""A whole list of players: read it, show what it comes to, and only then enter them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from django import forms
from django.core import signing
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from tournaments.panel.fields import explained
from tournaments.panel.players.adding import PlayersQuestion
from tournaments.rosters import ENCODINGS, MAX_BYTES, RosterRow
from tournaments.services.base.errors import Invalid
from tournaments.services.entrants.roster_matching import PreviewRow, Verdict
from tournaments.services.entrants.rosters import import_roster, preview_roster, read_upload

SALT = "roster"
NEW = "new"
MOST_ROWS_SHOWN = 200


class SheetForm(forms.Form):
    """The base of a form that takes a file in place of its pasted text."""

    file = forms.FileField(
        label=gettext_lazy("Or a file"),
        required=False,
        help_text=gettext_lazy("CSV, TSV, plain text, xlsx or ods."),
    )
    encoding = forms.ChoiceField(
        label=gettext_lazy("Alphabet of the file"),
        choices=[("", gettext_lazy("Work it out")), *ENCODINGS.items()],
        required=False,
    )
    sheet = forms.CharField(label=gettext_lazy("Name of the sheet"), required=False)


def source_of(text: str, file: UploadedFile | None) -> bytes | str:
    if bool(file) == bool(text.strip()):
        both = _("Give either text or a file, not both at once.")
        raise Invalid("one_source", both if file else _("Type or paste something, or choose a file."))
    return bytes(file.read(MAX_BYTES + 1)) if file else text


class RosterForm(SheetForm):
    names = forms.CharField(
        label=gettext_lazy("Names, one a line"),
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"rows": 8, "placeholder": gettext_lazy("Type them, or paste from a message or a spreadsheet")}
        ),
    )


class PreviewForm(forms.Form):
    """Carries the rows that were read, so that nothing is stored between the two steps."""

    rows = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, data: Any, *, previews: Sequence[PreviewRow]) -> None:
        rows = signing.dumps([astuple(each.row) for each in previews], salt=SALT, compress=True)
        super().__init__(data, initial={"rows": rows})
        for each in previews:
            if each.verdict == Verdict.CHOICE:
                known = [(p.pk, explained(p, p.email or _("No email"))) for p in each.candidates]
                self.fields[str(each.index)] = forms.ChoiceField(
                    label=_("Row %(row)s: %(question)s")
                    % {"row": each.row.number, "question": each.question},
                    choices=[*known, (NEW, explained(_("A new player"), each.row.email))],
                    widget=forms.RadioSelect,
                )
            elif each.verdict == Verdict.KNOWN and each.candidates and each.index < MOST_ROWS_SHOWN:
                self.fields[f"other_{each.index}"] = forms.BooleanField(
                    label=_("Someone else"), required=False
                )

    def questions(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.isdecimal()]

    def choices(self) -> dict[int, int | None]:
        values = self.cleaned_data
        chosen = {int(field.name): values[field.name] for field in self.questions()}
        others = [int(name[6:]) for name in values if name.startswith("other_") and values[name]]
        return {index: None if who == NEW else int(who) for index, who in chosen.items()} | dict.fromkeys(
            others
        )


class Previewing(PlayersQuestion):
    previews: Sequence[PreviewRow] = ()

    def preview(self, rows: Sequence[RosterRow]) -> None:
        self.previews = preview_roster(actor=self.actor, tournament=self.tournament, rows=rows)

    def show_preview(self, form: forms.BaseForm, **extra: Any) -> HttpResponse:
        self.title, self.template_name = _("Is this right?"), "panel/players/preview.html"
        verdicts = Counter(each.verdict.value for each in self.previews)
        switches = {field.name: field for field in form}
        return self.ask(
            form,
            verdicts=verdicts,
            adding=len(self.previews) - verdicts[Verdict.ENTERED],
            lines=[(each, switches.get(f"other_{each.index}")) for each in self.previews[:MOST_ROWS_SHOWN]],
            unshown=len(self.previews[MOST_ROWS_SHOWN:]),
            **extra,
        )


class ReadRoster(Previewing):
    title = gettext_lazy("Paste or import a list")
    template_name = "panel/players/roster.html"
    form_class = RosterForm

    def perform(self, names: str, file: UploadedFile | None, encoding: str, sheet: str) -> HttpResponse:
        source = source_of(names, file)
        roster = read_upload(source=source, encoding=encoding, sheet=sheet, skip_bad_emails=True)
        self.preview(roster.rows)
        source_form = RosterForm(initial={"names": names, "encoding": encoding, "sheet": sheet})
        return self.show_preview(
            PreviewForm(None, previews=self.previews),
            notes=roster.notes,
            bad_emails=roster.bad_emails,
            roster_form=source_form,
        )


class ImportRoster(Previewing):
    http_method_names = ["post"]

    def post(self, request: HttpRequest) -> HttpResponse:
        try:
            self.preview([RosterRow(*row) for row in signing.loads(request.POST.get("rows", ""), salt=SALT)])
        except signing.BadSignature:
            return redirect(self.url("roster"))
        return super().post(request)

    def build_form(self, data: Any = None, files: Any = None) -> forms.BaseForm:
        self.form = PreviewForm(data, previews=self.previews)
        return self.form

    def refuse(self, form: forms.BaseForm) -> HttpResponse:
        return self.show_preview(form, roster_form=RosterForm())

    def perform(self, **values: object) -> str:
        rows = [each.row for each in self.previews]
        added = import_roster(
            actor=self.actor, tournament=self.tournament, rows=rows, choices=self.form.choices()
        )
        return ngettext("Added %(count)s player.", "Added %(count)s players.", len(added)) % {
            "count": len(added)
        }
