from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.parsing import JsonParser
from tournaments.api.serializers.entrants import EnteredSerializer
from tournaments.api.serializers.files import (
    ArchiveUploadSerializer,
    RosterImportSerializer,
    RosterPreviewSerializer,
    RosterSerializer,
)
from tournaments.api.serializers.tournaments import TournamentSerializer
from tournaments.api.subjects import OwnClubRoute, TournamentRoute
from tournaments.http.limits import body_limit
from tournaments.services.archives import MAX_ARCHIVE, export_archive, import_archive
from tournaments.services.entrants.rosters import import_roster, preview_roster, read_upload
from tournaments.services.reports.exports import FORMATS, TABLES, Download, export_table


def attachment(download: Download) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, download.filename)}
    return HttpResponse(download.content, download.content_type, headers=headers)


class PreviewRoster(TournamentRoute):
    parser_classes = [JsonParser, MultiPartParser]
    serializer_class = RosterPreviewSerializer

    @extend_schema(request=RosterSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """See how a list of players would be read, and save nothing"""
        roster = read_upload(**self.read(RosterSerializer))
        rows = preview_roster(actor=self.actor, tournament=self.tournament, rows=roster.rows)
        return self.answer({"rows": rows, "notes": roster.notes, "bad_emails": roster.bad_emails})


class ImportRoster(TournamentRoute):
    parser_classes = [JsonParser, MultiPartParser]
    serializer_class = EnteredSerializer

    @extend_schema(request=RosterImportSerializer, responses={201: EnteredSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Enter a list of players

        A row without a choice is taken as the preview suggests. Importing twice adds nobody.
        """
        body = self.read(RosterImportSerializer)
        choices, rows = body.pop("choices", None), read_upload(**body).rows
        entrants = import_roster(actor=self.actor, tournament=self.tournament, rows=rows, choices=choices)
        return self.answer({"entrants": entrants}, 201)


class Export(TournamentRoute):
    @extend_schema(
        parameters=[
            OpenApiParameter("table", location=OpenApiParameter.PATH, enum=list(TABLES)),
            OpenApiParameter("kind", location=OpenApiParameter.PATH, enum=list(FORMATS)),
        ],
        responses={(200, content_type): OpenApiTypes.BINARY for content_type, _ in FORMATS.values()},
    )
    def get(self, request: Request, slug: str, table: str, kind: str) -> HttpResponse:
        """Download the standings or the results for a spreadsheet"""
        return attachment(
            export_table(actor=self.actor, tournament=self.tournament, table=table, format=kind)
        )


class ExportArchive(TournamentRoute):
    @extend_schema(responses={(200, "application/gzip"): OpenApiTypes.BINARY})
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Download a whole tournament as one archive"""
        return attachment(export_archive(actor=self.actor, tournament=self.tournament))


@body_limit(MAX_ARCHIVE, gettext_lazy("An archive"))
class ImportArchive(OwnClubRoute):
    parser_classes = [MultiPartParser]
    serializer_class = TournamentSerializer

    @extend_schema(request=ArchiveUploadSerializer, responses={201: TournamentSerializer})
    def post(self, request: Request) -> Response:
        """Import an archive as a new tournament

        The engine checks each record again.
        """
        body = self.read(ArchiveUploadSerializer)
        club, data = self.own_club(body.pop("club", None)), body.pop("file")
        return self.answer(import_archive(actor=self.actor, club=club, data=data, **body), 201)
