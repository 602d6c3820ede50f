from collections.abc import Callable

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request

from tournaments.api.access import Anyone
from tournaments.api.route import find
from tournaments.api.serializers.brackets import BracketQuerySerializer, BracketSerializer
from tournaments.api.serializers.seating import SeatingQuerySerializer, SeatingSerializer
from tournaments.api.serializers.standings import StandingsQuerySerializer, StandingsSerializer
from tournaments.api.subjects import TournamentRoute
from tournaments.http import stamps
from tournaments.http.keeping import Stamp, kept
from tournaments.models import Heat
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.errors import NotFound
from tournaments.services.base.visibility import may_see_standings, published_heats
from tournaments.services.ranking.standings import standings_of

_bodies: BuiltOnce[bytes] = BuiltOnce(size=48)


class BoardRoute(TournamentRoute):
    """What is posted on the wall: the same for all who may see it, so drafts are left out."""

    permission_classes = [Anyone]

    @property
    def published(self) -> QuerySet[Heat]:
        return published_heats(self.tournament)

    def require_standings(self) -> None:
        if not may_see_standings(self.actor, self.tournament):
            raise NotFound("standings_hidden", "The organiser has hidden the standings.")

    def answer_built(self, stamp: Stamp, choice: object, build: Callable[[], object]) -> HttpResponse:
        """The front shares nothing with callers who send a token, so they share the body here."""

        def render() -> bytes:
            body: bytes = JSONRenderer().render(self.get_serializer(build()).data)
            return body

        key = type(self), self.tournament.uid, choice, get_language()
        return HttpResponse(_bodies.get(key, stamp.revision, render), "application/json")


@kept(stamps.standings)
class Standings(BoardRoute):
    serializer_class = StandingsSerializer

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
        return self.answer_built(
            stamps.standings(slug), tuple(query.items()), lambda: standings_of(self.tournament, **query)
        )


@kept(stamps.seating)
class Seating(BoardRoute):
    serializer_class = SeatingSerializer

    @extend_schema(parameters=[SeatingQuerySerializer])
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Read who sits where in a heat, and its clock"""
        number = self.read_query(SeatingQuerySerializer).get("heat")
        heat = find(self.published, "heat", number=number) if number else self.published.last()
        if heat is None:
            raise NotFound("not_seated", "No heat has been published yet.")
        return self.answer_built(stamps.seating(slug), heat.pk, lambda: heat)


@kept(stamps.tournament)
class Bracket(BoardRoute):
    serializer_class = BracketSerializer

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
        return self.answer_built(stamps.tournament(slug), stages[-1].pk, lambda: stages[-1])
