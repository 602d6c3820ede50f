from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import Anyone
from tournaments.api.filters import MatchFilter
from tournaments.api.serializers.matches import MatchSummarySerializer
from tournaments.api.subjects import MatchRoute, TournamentRoute
from tournaments.http import stamps
from tournaments.http.keeping import kept
from tournaments.models import Match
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


@kept(stamps.match)
class OneMatch(MatchRoute):
    permission_classes = [Anyone]

    def get(self, request: Request, id: int) -> Response:
        """Read a match, with the outcome of each round"""
        return self.answer(self.match)
