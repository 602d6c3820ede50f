from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import Organisers, TokenHolders
from tournaments.api.route import Route
from tournaments.api.serializers.base import NothingSerializer
from tournaments.api.serializers.clubs import ClubSerializer
from tournaments.api.serializers.players import PlayerSerializer
from tournaments.api.serializers.privacy import (
    AnonymiseLapsedSerializer,
    ClubPrivacyChangeSerializer,
    LapsedOutcomeSerializer,
    LapsedQuerySerializer,
    LapsedSerializer,
    NicknameSerializer,
    OwnPrivacySerializer,
    PublicNameSerializer,
)
from tournaments.api.subjects import ClubRoute, PlayerRoute
from tournaments.api.views.files import attachment
from tournaments.models import Player
from tournaments.services.clubs import privacy
from tournaments.services.clubs.lapsed import anonymise_lapsed, lapsed_players
from tournaments.services.reports.own_data import export_own_data, export_player_data


class ClubPrivacy(ClubRoute):
    serializer_class = ClubSerializer

    @extend_schema(request=ClubPrivacyChangeSerializer)
    def patch(self, request: Request, id: int) -> Response:
        """Choose how names appear in public, and whether players' pages are indexed"""
        body = self.read(ClubPrivacyChangeSerializer)
        return self.answer(privacy.set_club_privacy(actor=self.actor, club=self.club, **body))


class LapsedPlayers(ClubRoute):
    serializer_class = LapsedSerializer
    queryset = Player.objects.none()

    @extend_schema(responses=LapsedSerializer(many=True), parameters=[LapsedQuerySerializer])
    def get(self, request: Request, id: int) -> Response:
        """List the players who have not played for some months"""
        query = self.read_query(LapsedQuerySerializer)
        return self.answer_page(lapsed_players(actor=self.actor, club=self.club, **query))


class AnonymiseLapsed(ClubRoute):
    serializer_class = LapsedOutcomeSerializer

    @extend_schema(request=AnonymiseLapsedSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Anonymise the players who have not played for some months, for good"""
        body = self.read(AnonymiseLapsedSerializer)
        return self.answer(anonymise_lapsed(actor=self.actor, club=self.club, **body))


class PublicName(PlayerRoute):
    serializer_class = PlayerSerializer

    @extend_schema(request=PublicNameSerializer)
    def patch(self, request: Request, id: int) -> Response:
        """Set how one player's name appears in public"""
        body = self.read(PublicNameSerializer)
        return self.answer(privacy.set_public_name(actor=self.actor, player=self.player, **body))


class PlayerData(PlayerRoute):
    permission_classes = [Organisers]

    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, id: int) -> HttpResponse:
        """Download what the club holds about a player, to hand to them"""
        return attachment(export_player_data(actor=self.actor, player=self.player))


class DeclineRequest(PlayerRoute):
    serializer_class = PlayerSerializer

    @extend_schema(request=None)
    def post(self, request: Request, id: int) -> Response:
        """Close a player's request to be anonymised, without anonymising them"""
        self.read(NothingSerializer)
        return self.answer(privacy.close_request(actor=self.actor, player=self.player))


class OwnRoute(Route):
    permission_classes = [TokenHolders]
    serializer_class = OwnPrivacySerializer


class OwnData(OwnRoute):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> HttpResponse:
        """Download what the club holds about you

        `complete` is false for a token that came from signing up, if the player has other entries too.
        """
        return attachment(export_own_data(actor=self.actor))


class OwnNickname(OwnRoute):
    @extend_schema(request=NicknameSerializer)
    def put(self, request: Request) -> Response:
        """Choose your nickname, where you are shown by one"""
        return self.answer(privacy.choose_own_nickname(actor=self.actor, **self.read(NicknameSerializer)))


class OwnRequest(OwnRoute):
    @extend_schema(request=None)
    def post(self, request: Request) -> Response:
        """Ask the organisers to anonymise you"""
        self.read(NothingSerializer)
        return self.answer(privacy.ask_to_be_anonymised(actor=self.actor))

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Take back your request to be anonymised"""
        privacy.close_request(actor=self.actor, player=privacy.own_player(self.actor)[1])
        return Response(status=204)
