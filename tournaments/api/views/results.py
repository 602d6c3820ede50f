from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.parsing import JsonParser
from tournaments.api.serializers.results import (
    ResultsImportSerializer,
    ResultsReportSerializer,
    ResultsSheetSerializer,
)
from tournaments.api.subjects import TournamentRoute
from tournaments.rosters import Results
from tournaments.services.imports.results import Report, import_results, preview_results, read_results_upload


class ResultsRoute(TournamentRoute):
    parser_classes = [JsonParser, MultiPartParser]
    serializer_class = ResultsReportSerializer

    def report(self, results: Results, report: Report, status: int) -> Response:
        return self.answer(
            vars(report) | {"rows": results.rows, "notes": [*results.notes, *report.notes]}, status
        )


class PreviewResults(ResultsRoute):
    @extend_schema(request=ResultsSheetSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """See what a sheet of results would come to, and save nothing"""
        results = read_results_upload(**self.read(ResultsSheetSerializer))
        report = preview_results(actor=self.actor, tournament=self.tournament, rows=results.rows)
        return self.report(results, report, 200)


class ImportResults(ResultsRoute):
    @extend_schema(request=ResultsImportSerializer, responses={201: ResultsReportSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Import results that were played elsewhere

        All of them or none. New names are entered, and importing twice changes nothing.
        """
        body = self.read(ResultsImportSerializer)
        replace, results = body.pop("replace", False), read_results_upload(**body)
        report = import_results(
            actor=self.actor, tournament=self.tournament, rows=results.rows, replace=replace
        )
        return self.report(results, report, 201)
