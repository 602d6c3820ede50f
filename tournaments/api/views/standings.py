from collections.abc import Hashable

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from tournaments.api.access import Anyone
from tournaments.api.prebuilt import Prebuilt
from tournaments.api.route import find
from tournaments.api.serializers.standings import StandingsQuerySerializer, StandingsSerializer
from tournaments.api.subjects import TournamentRoute
from tournaments.services.errors import NotFound
from tournaments.services.revisions import BuiltOnce, revisions_at
from tournaments.services.standings import standings_of
from tournaments.services.visibility import may_see_standings


class RankingRoute(Prebuilt, TournamentRoute):
    permission_classes = [Anyone]

    def require_standings(self) -> None:
        if not may_see_standings(self.actor, self.tournament):
            raise NotFound("standings_hidden", "The organiser has hidden the standings.")


class Standings(RankingRoute):
    serializer_class = StandingsSerializer
    bodies = BuiltOnce(size=24)
    choices = ("after_heat", "stage")

    def revision(self) -> Hashable:
        return revisions_at(self.kwargs["slug"])[:2]

    @extend_schema(parameters=[StandingsQuerySerializer])
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Read the standings

        All rows, in one body. Only confirmed results count.
        """
        self.require_standings()
        query = self.read_query(StandingsQuerySerializer)
        if "after_heat" in query:
            find(self.tournament.heats.exclude(status="draft"), "after_heat", number=query["after_heat"])
        if "stage" in query:
            find(self.tournament.stages.all(), "stage", number=query["stage"])
        return self.answer_prebuilt(lambda: standings_of(self.tournament, **query))
