from functools import cached_property

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.route import find
from tournaments.api.serializers.sheets import SavedSheetSerializer, SheetOptionsSerializer
from tournaments.api.subjects import ClubRoute
from tournaments.models import SavedSheet
from tournaments.services.clubs.sheets import delete_sheet, save_sheet


class ClubSheets(ClubRoute):
    serializer_class = SavedSheetSerializer
    queryset = SavedSheet.objects.none()

    @extend_schema(responses=SavedSheetSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """List the score sheets that a club has saved"""
        return self.answer_page(self.club.sheets.all())

    @extend_schema(request=SheetOptionsSerializer, responses={201: SavedSheetSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Save a score sheet for the club"""
        return self.answer(
            save_sheet(actor=self.actor, club=self.club, **self.read(SheetOptionsSerializer)), 201
        )


class OneSheet(ClubRoute):
    serializer_class = SavedSheetSerializer

    @cached_property
    def sheet(self) -> SavedSheet:
        return find(self.club.sheets.all(), pk=self.kwargs["sheet"])

    def get(self, request: Request, id: int, sheet: int) -> Response:
        """Read a saved score sheet"""
        return self.answer(self.sheet)

    @extend_schema(request=SheetOptionsSerializer)
    def put(self, request: Request, id: int, sheet: int) -> Response:
        """Change a saved score sheet. Tournaments keep the copy that they took."""
        body = self.read(SheetOptionsSerializer)
        return self.answer(save_sheet(actor=self.actor, club=self.club, sheet=self.sheet, **body))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, sheet: int) -> Response:
        """Delete a saved score sheet"""
        delete_sheet(actor=self.actor, sheet=self.sheet)
        return Response(status=204)
