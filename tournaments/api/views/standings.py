from collections.abc import Hashable

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from tournaments.api.access import Anyone
from tournaments.api.prebuilt import Prebuilt
from tournaments.api.route import find
from tournaments.api.serializers.brackets import BracketQuerySerializer, BracketSerializer
from tournaments.api.serializers.seating import SeatingQuerySerializer, SeatingSerializer
from tournaments.api.serializers.standings import StandingsQuerySerializer, StandingsSerializer
from tournaments.api.subjects import TournamentRoute
from tournaments.models import Heat
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.errors import NotFound
from tournaments.services.base.revisions import revisions_at
from tournaments.services.base.visibility import may_see_standings, published_heats
from tournaments.services.ranking.standings import standings_of


class BoardRoute(Prebuilt, TournamentRoute):
    """What is posted on the wall: the same for all who may see it, so drafts are left out."""

    permission_classes = [Anyone]

    @property
    def published(self) -> QuerySet[Heat]:
        return published_heats(self.tournament)

    def require_standings(self) -> None:
        if not may_see_standings(self.actor, self.tournament):
            raise NotFound("standings_hidden", "The organiser has hidden the standings.")


class Standings(BoardRoute):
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
            find(self.published, "after_heat", number=query["after_heat"])
        if "stage" in query:
            find(self.tournament.stages.all(), "stage", number=query["stage"])
        return self.answer_prebuilt(lambda: standings_of(self.tournament, **query))


class Seating(BoardRoute):
    serializer_class = SeatingSerializer
    bodies = BuiltOnce(size=24)
    choices = ("heat",)

    def revision(self) -> Hashable:
        return revisions_at(self.kwargs["slug"])[::2]

    @extend_schema(parameters=[SeatingQuerySerializer])
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Read who sits where in a heat, and its clock"""
        number = self.read_query(SeatingQuerySerializer).get("heat")
        heat = find(self.published, "heat", number=number) if number else self.published.last()
        if heat is None:
            raise NotFound("not_seated", "No heat has been published yet.")
        return self.answer_prebuilt(lambda: heat)


class Bracket(BoardRoute):
    serializer_class = BracketSerializer
    bodies = BuiltOnce(size=12)
    choices = ("stage",)

    def revision(self) -> Hashable:
        return revisions_at(self.kwargs["slug"])

    @extend_schema(parameters=[BracketQuerySerializer])
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Read a knockout's tree

        Every table of the bracket, played or to come. Each slot says where its entrant comes from.
        """
        self.require_standings()
        number = self.read_query(BracketQuerySerializer).get("stage")
        begun = self.tournament.stages.filter(pk__in=self.published.values("stage_id"))
        stages = [stage for stage in begun if stage.is_bracket and number in (None, stage.number)]
        if not stages:
            raise NotFound("no_bracket", "No such bracket has begun.")
        return self.answer_prebuilt(lambda: stages[-1])
