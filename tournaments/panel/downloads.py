"""Data out, and archives in."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.http.limits import body_limit
from tournaments.models import Club
from tournaments.panel.screen import Question, Screen
from tournaments.services.archives import MAX_ARCHIVE, export_archive, import_archive
from tournaments.services.base.visibility import organised_clubs
from tournaments.services.reports.exports import Download, export_table


def attachment(download: Download) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, download.filename)}
    return HttpResponse(download.content, download.content_type, headers=headers)


class Export(Screen):
    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        table, format = request.GET.get("table", "standings"), request.GET.get("format", "csv")
        return attachment(
            export_table(actor=self.actor, tournament=self.tournament, table=table, format=format)
        )


class ExportArchive(Screen):
    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return attachment(export_archive(actor=self.actor, tournament=self.tournament))


class ArchiveForm(forms.Form):
    archive = forms.FileField(
        help_text=gettext_lazy("The file ending in .json.gz that Print and export gave you."),
        label=gettext_lazy("Archive"),
    )
    club = forms.ModelChoiceField(Club.objects.none(), label=gettext_lazy("Into the club"), empty_label=None)


@body_limit(MAX_ARCHIVE, gettext_lazy("An archive"))
class ImportArchive(Question):
    title = gettext_lazy("Import an archive")
    text = gettext_lazy(
        "It becomes a new tournament here. Every record is checked again, so a large one takes a while."
    )
    button = gettext_lazy("Import the tournament")
    form_class = ArchiveForm

    def prepare(self, form: Any) -> None:
        form.fields["club"].queryset = organised_clubs(self.actor)

    def perform(self, archive: UploadedFile, club: Club) -> HttpResponse:
        tournament = import_archive(actor=self.actor, club=club, data=archive.read(MAX_ARCHIVE + 1))
        messages.success(self.request, _("Imported %(tournament)s.") % {"tournament": tournament})
        return redirect("admin:tournament", tournament.slug)
