"""Data out, and archives in."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from tournaments.admin.screen import Screen
from tournaments.services.exports import Download, export_table


def attachment(download: Download) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, download.filename)}
    return HttpResponse(download.content, download.content_type, headers=headers)


class Export(Screen):
    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        table, format = request.GET.get("table", "standings"), request.GET.get("format", "csv")
        return attachment(
            export_table(actor=self.actor, tournament=self.tournament, table=table, format=format)
        )
