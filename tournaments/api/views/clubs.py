from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import OrganisersWrite
from tournaments.api.filters import Named
from tournaments.api.route import Route, find
from tournaments.api.serializers.clubs import (
    ClubNameSerializer,
    ClubSerializer,
    OrganiserSerializer,
    SignInSerializer,
    UsernameSerializer,
)
from tournaments.api.subjects import ClubRoute
from tournaments.models import Club, User
from tournaments.services.base.visibility import listed_clubs
from tournaments.services.clubs.organisers import (
    add_organiser,
    invite_organiser,
    remove_organiser,
    rename_club,
)


class Clubs(Route):
    serializer_class = ClubSerializer
    filterset_class = Named
    queryset = Club.objects.none()

    @extend_schema(responses=ClubSerializer(many=True))
    def get(self, request: Request) -> Response:
        """List your clubs, and those with a tournament that you can see"""
        return self.answer_page(listed_clubs(self.actor))


class OneClub(ClubRoute):
    permission_classes = [OrganisersWrite]
    serializer_class = ClubSerializer

    def get(self, request: Request, id: int) -> Response:
        """Read a club"""
        return self.answer(self.club)

    @extend_schema(request=ClubNameSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Rename a club"""
        return self.answer(rename_club(actor=self.actor, club=self.club, **self.read(ClubNameSerializer)))


class ClubOrganisers(ClubRoute):
    serializer_class = OrganiserSerializer
    queryset = User.objects.none()

    @extend_schema(responses=OrganiserSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """List a club's organisers"""
        return self.answer_page(self.club.organisers.order_by("username"))

    @extend_schema(request=UsernameSerializer, responses={201: OrganiserSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Add a co-organiser who already has an account"""
        return self.answer(
            add_organiser(actor=self.actor, club=self.club, **self.read(UsernameSerializer)), 201
        )


class InviteOrganiser(ClubRoute):
    serializer_class = SignInSerializer

    @extend_schema(request=UsernameSerializer, responses={201: SignInSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Make an account for a new co-organiser"""
        body = self.read(UsernameSerializer)
        return self.answer(invite_organiser(actor=self.actor, club=self.club, **body), 201)


class OneOrganiser(ClubRoute):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, organiser: int) -> Response:
        """Remove a co-organiser"""
        remove_organiser(
            actor=self.actor, club=self.club, user=find(self.club.organisers.all(), pk=organiser)
        )
        return Response(status=204)
