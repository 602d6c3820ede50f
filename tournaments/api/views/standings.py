from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import Anyone
from tournaments.api.rendering import JsonRenderer
from tournaments.api.route import find
from tournaments.api.serializers.brackets import BracketQuerySerializer, BracketSerializer
from tournaments.api.serializers.seating import SeatingQuerySerializer, SeatingSerializer
from tournaments.api.serializers.standings import (
    AccountQuerySerializer,
    AccountSerializer,
    StandingsQuerySerializer,
    StandingsSerializer,
    TeamStandingsSerializer,
)
from tournaments.api.subjects import EntrantRoute, TournamentRoute
from tournaments.http import stamps
from tournaments.http.keeping import Stamp, kept
from tournaments.models import Heat, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.built_once import BuiltOnce
from tournaments.services.base.errors import NotFound
from tournaments.services.base.visibility import may_see_standings, published_heats
from tournaments.services.ranking.accounts import account_of
from tournaments.services.ranking.standings import standings_of
from tournaments.services.ranking.teams import team_standings_of

_bodies: BuiltOnce[bytes] = BuiltOnce(size=48)


def _require_standings(actor: Actor, tournament: Tournament) -> None:
    if not may_see_standings(actor, tournament):
        raise NotFound("standings_hidden", _("The organiser has hidden the standings."))


class BoardRoute(TournamentRoute):
    """What is posted on the wall: the same for all who may see it, so drafts are left out."""

    permission_classes = [Anyone]

    @property
    def published(self) -> QuerySet[Heat]:
        return published_heats(self.tournament)

    def answer_built(self, stamp: Stamp, choice: object, build: Callable[[], object]) -> HttpResponse:
        """Answer with a body that is built once for each stamp.

        The front keeps no answer for callers who send a token, so this is where they share one.
        """

        def render() -> bytes:
            body: bytes = JsonRenderer().render(self.get_serializer(build()).data)
            return body

        key = type(self), self.tournament.uid, choice, get_language()
        return HttpResponse(_bodies.get(key, stamp.revision, render), "application/json")

    def answer_ranked(self, ranked: Callable[..., object]) -> HttpResponse:
        _require_standings(self.actor, self.tournament)
        query = self.read_query(StandingsQuerySerializer)
        if "after_heat" in query:
            find(self.published, "after_heat", number=query["after_heat"])
        if "stage" in query:
            find(self.tournament.stages.all(), "stage", number=query["stage"])
        return self.answer_built(
            stamps.standings(self.tournament.slug),
            tuple(query.items()),
            lambda: ranked(self.tournament, **query),
        )


@kept(stamps.standings)
class Standings(BoardRoute):
    serializer_class = StandingsSerializer

    @extend_schema(parameters=[StandingsQuerySerializer])
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Read the standings

        All rows, in one body. Only confirmed results count.
        """
        return self.answer_ranked(standings_of)


@kept(stamps.standings)
class TeamStandings(BoardRoute):
    serializer_class = TeamStandingsSerializer

    @extend_schema(parameters=[StandingsQuerySerializer])
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Read the team standings

        A team's points are the sum of its members'. The list is empty where nobody has a team.
        """
        return self.answer_ranked(team_standings_of)


@kept(stamps.seating)
class Seating(BoardRoute):
    serializer_class = SeatingSerializer

    @extend_schema(parameters=[SeatingQuerySerializer])
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Read who sits where in a heat, and its clock"""
        number = self.read_query(SeatingQuerySerializer).get("heat")
        heat = find(self.published, "heat", number=number) if number else self.published.last()
        if heat is None:
            raise NotFound("not_seated", _("No heat has been published yet."))
        return self.answer_built(stamps.seating(slug), heat.pk, lambda: heat)


@kept(stamps.tournament)
class Bracket(BoardRoute):
    serializer_class = BracketSerializer

    @extend_schema(parameters=[BracketQuerySerializer])
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Read a knockout's tree

        Every table of the bracket, played or to come. Each slot says where its entrant comes from.
        """
        _require_standings(self.actor, self.tournament)
        number = self.read_query(BracketQuerySerializer).get("stage")
        begun = self.tournament.stages.filter(pk__in=self.published.values("stage_id"))
        stages = [stage for stage in begun if stage.is_bracket and number in (None, stage.number)]
        if not stages:
            raise NotFound("no_bracket", _("No such bracket has begun."))
        return self.answer_built(stamps.tournament(slug), stages[-1].pk, lambda: stages[-1])


class Points(EntrantRoute):
    serializer_class: Any = AccountSerializer
    permission_classes = [Anyone]

    @extend_schema(parameters=[AccountQuerySerializer])
    def get(self, request: Request, id: int) -> Response:
        """Read how an entrant's points came about

        Their row of the standings, and every result, penalty and bonus, with those that do not count.
        """
        _require_standings(self.actor, self.tournament)
        query = self.read_query(AccountQuerySerializer)
        if "stage" in query:
            find(self.tournament.stages.all(), "stage", number=query["stage"])
        return self.answer(account_of(self.tournament, self.entrant.pk, **query))
