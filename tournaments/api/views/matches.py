from collections.abc import Hashable

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import Anyone
from tournaments.api.filters import MatchFilter
from tournaments.api.prebuilt import Prebuilt
from tournaments.api.serializers.matches import MatchSummarySerializer
from tournaments.api.subjects import MatchRoute, TournamentRoute
from tournaments.models import Match
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.revisions import match_revision
from tournaments.services.base.visibility import visible_matches


class Matches(TournamentRoute):
    permission_classes = [Anyone]
    serializer_class = MatchSummarySerializer
    filterset_class = MatchFilter
    queryset = Match.objects.none()

    @extend_schema(responses=MatchSummarySerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List a tournament's matches, by heat and table"""
        return self.answer_page(visible_matches(self.actor).filter(tournament=self.tournament))


class OneMatch(Prebuilt, MatchRoute):
    permission_classes = [Anyone]
    bodies = BuiltOnce(size=512)

    def revision(self) -> Hashable:
        return match_revision(self.kwargs["id"])

    def get(self, request: Request, id: int) -> HttpResponse:
        """Read a match, with the outcome of each round"""
        match = self.match
        return self.answer(match) if request.auth else self.answer_prebuilt(lambda: match)
