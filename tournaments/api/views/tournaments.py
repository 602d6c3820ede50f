from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import OrganisersWrite
from tournaments.api.filters import TournamentFilter
from tournaments.api.serializers.heats import NextStepSerializer
from tournaments.api.serializers.tournaments import (
    CopySerializer,
    NewTournamentSerializer,
    OutlineQuerySerializer,
    OutlineSerializer,
    TournamentChangeSerializer,
    TournamentSerializer,
)
from tournaments.api.subjects import OwnClubRoute, TournamentRoute
from tournaments.models import Tournament
from tournaments.services.base.visibility import listed_tournaments
from tournaments.services.clubs.setup import (
    copy_tournament,
    create_tournament,
    delete_tournament,
    update_tournament,
)
from tournaments.services.clubs.setup_estimate import outline_of
from tournaments.services.reports.next_step import next_step


class Tournaments(OwnClubRoute):
    serializer_class = TournamentSerializer
    filterset_class = TournamentFilter
    queryset = Tournament.objects.none()

    @extend_schema(responses=TournamentSerializer(many=True))
    def get(self, request: Request) -> Response:
        """List tournaments, newest first"""
        return self.answer_page(listed_tournaments(self.actor).prefetch_related("stages"))

    @extend_schema(request=NewTournamentSerializer, responses={201: TournamentSerializer})
    def post(self, request: Request) -> Response:
        """Create a tournament"""
        settings = self.read(NewTournamentSerializer)
        club = self.own_club(settings.pop("club", None))
        return self.answer(create_tournament(actor=self.actor, club=club, **settings), 201)


class OneTournament(TournamentRoute):
    permission_classes = [OrganisersWrite]
    serializer_class = TournamentSerializer

    def get(self, request: Request, slug: str) -> Response:
        """Read a tournament"""
        return self.answer(self.tournament)

    @extend_schema(request=TournamentChangeSerializer)
    def patch(self, request: Request, slug: str) -> Response:
        """Change a tournament's settings

        Send only those that change.
        """
        settings = self.read(TournamentChangeSerializer)
        return self.answer(update_tournament(actor=self.actor, tournament=self.tournament, **settings))

    def delete(self, request: Request, slug: str) -> Response:
        """Delete a tournament, with all its matches"""
        delete_tournament(actor=self.actor, tournament=self.tournament)
        return Response(status=204)


class Copy(TournamentRoute):
    serializer_class = TournamentSerializer

    @extend_schema(request=CopySerializer, responses={201: TournamentSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Copy a tournament's set-up, without its entrants"""
        body = self.read(CopySerializer)
        return self.answer(copy_tournament(actor=self.actor, tournament=self.tournament, **body), 201)


class Outline(TournamentRoute):
    serializer_class = OutlineSerializer

    @extend_schema(parameters=[OutlineQuerySerializer])
    def get(self, request: Request, slug: str) -> Response:
        """See what the set-up comes to: tables, heats and rough length"""
        query = self.read_query(OutlineQuerySerializer)
        return self.answer(outline_of(self.tournament, list(self.tournament.stages.all()), **query))


class NextStep(TournamentRoute):
    serializer_class = NextStepSerializer

    def get(self, request: Request, slug: str) -> Response:
        """See what the tournament is waiting for

        `warning` says so when a lot decides the cut into the next stage.
        """
        return self.answer(next_step(self.tournament))
