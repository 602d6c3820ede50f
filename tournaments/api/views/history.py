from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.filters import HistoryFilter
from tournaments.api.serializers.history import AuditEntrySerializer
from tournaments.api.serializers.rounds import RoundVersionSerializer
from tournaments.api.subjects import ClubRoute, MatchRoute, TournamentRoute
from tournaments.models import AuditEntry, Round
from tournaments.services.matches.round_history import round_versions


class TournamentHistory(TournamentRoute):
    serializer_class = AuditEntrySerializer
    filterset_class = HistoryFilter
    queryset = AuditEntry.objects.none()

    @extend_schema(responses=AuditEntrySerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List who changed what in a tournament, newest first"""
        return self.answer_page(self.tournament.audit_entries.all())


class ClubHistory(ClubRoute):
    serializer_class = AuditEntrySerializer
    filterset_class = HistoryFilter
    queryset = AuditEntry.objects.none()

    @extend_schema(responses=AuditEntrySerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """List who changed what in a club, newest first"""
        return self.answer_page(self.club.audit_entries.shown().select_related("tournament"))


class RoundVersions(MatchRoute):
    serializer_class = RoundVersionSerializer
    queryset = Round.objects.none()

    @extend_schema(responses=RoundVersionSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """List every version of a match's rounds, withdrawn ones too"""
        return self.answer_page(
            [each for versions in round_versions(self.match).values() for each in versions]
        )
