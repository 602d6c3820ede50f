from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import Organisers
from tournaments.api.filters import MatchFilter, PlayerFilter
from tournaments.api.route import find
from tournaments.api.serializers.matches import MatchSummarySerializer
from tournaments.api.serializers.players import (
    AnonymisingSerializer,
    MergeSerializer,
    NewPlayerSerializer,
    PassagesSerializer,
    PlayerChangeSerializer,
    PlayerSerializer,
)
from tournaments.api.subjects import OwnClubRoute, PlayerRoute
from tournaments.models import Match, Player
from tournaments.services.base.visibility import listed_players, listed_tournaments, visible_matches
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.merging import merge_players
from tournaments.services.clubs.passages import passages_about
from tournaments.services.clubs.players import create_player, update_player


class Players(OwnClubRoute):
    serializer_class = PlayerSerializer
    filterset_class = PlayerFilter
    queryset = Player.objects.none()

    @extend_schema(responses=PlayerSerializer(many=True))
    def get(self, request: Request) -> Response:
        """List players, by name

        Those of your clubs, and those who entered a tournament that you can see.
        """
        return self.answer_page(listed_players(self.actor))

    @extend_schema(request=NewPlayerSerializer, responses={201: PlayerSerializer})
    def post(self, request: Request) -> Response:
        """Add a player to a club"""
        body = self.read(NewPlayerSerializer)
        club = self.own_club(body.pop("club", None))
        return self.answer(create_player(actor=self.actor, club=club, **body), 201)


class OnePlayer(PlayerRoute):
    serializer_class = PlayerSerializer

    def get(self, request: Request, id: int) -> Response:
        """Read a player"""
        return self.answer(self.player)

    @extend_schema(request=PlayerChangeSerializer)
    def patch(self, request: Request, id: int) -> Response:
        """Correct a player's name or email, in every tournament"""
        details = {"name": self.player.name, "email": self.player.email} | self.read(PlayerChangeSerializer)
        return self.answer(update_player(actor=self.actor, player=self.player, **details))


class PlayerMatches(PlayerRoute):
    serializer_class = MatchSummarySerializer
    filterset_class = MatchFilter
    queryset = Match.objects.none()

    @extend_schema(responses=MatchSummarySerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """List a player's matches, newest first"""
        listed = visible_matches(self.actor).filter(tournament__in=listed_tournaments(self.actor))
        return self.answer_page(listed.filter(seats__entrant__player=self.player).reverse())


class Merge(PlayerRoute):
    serializer_class = PlayerSerializer

    @extend_schema(request=MergeSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Merge a duplicate into this player"""
        duplicate = find(
            self.player.club.players.all(), "duplicate", pk=self.read(MergeSerializer)["duplicate"]
        )
        return self.answer(merge_players(actor=self.actor, keep=self.player, duplicate=duplicate))


class Anonymise(PlayerRoute):
    permission_classes = [Organisers]
    serializer_class = PlayerSerializer

    @extend_schema(responses=PassagesSerializer)
    def get(self, request: Request, id: int) -> Response:
        """List the free text that anonymising a player could blank"""
        passages = passages_about(actor=self.actor, player=self.player)
        return Response(PassagesSerializer({"passages": passages}).data)

    @extend_schema(request=AnonymisingSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Remove a player's name and email everywhere, for good

        Their results stand.
        """
        body = self.read(AnonymisingSerializer)
        return self.answer(anonymise_player(actor=self.actor, player=self.player, **body))
