from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import Anyone
from tournaments.api.serializers.players import (
    RatingHistorySerializer,
    RatingQuerySerializer,
    RatingSerializer,
)
from tournaments.api.serializers.regulars import RivalrySerializer
from tournaments.api.subjects import ClubRoute, PlayerRoute
from tournaments.api.views.games import game_at
from tournaments.models import Player
from tournaments.services.ranking.opponents import record_against
from tournaments.services.ranking.ratings import ladder, ratings_of


class ClubRatings(ClubRoute):
    permission_classes = [Anyone]
    serializer_class = RatingSerializer
    queryset = Player.objects.none()

    @extend_schema(responses=RatingSerializer(many=True), parameters=[RatingQuerySerializer])
    def get(self, request: Request, id: int, game: str) -> Response:
        """List a club's ratings in a game, highest first

        They come from public tournaments whose standings are shown. For the club's organisers, all count.
        """
        title = self.read_query(RatingQuerySerializer).get("title", "")
        return self.answer_page(ladder(self.actor, self.club, game_at(game).slug, title))


class Opponents(PlayerRoute):
    serializer_class = RivalrySerializer
    queryset = Player.objects.none()

    @extend_schema(responses=RivalrySerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """List a player's record against each opponent, most met first

        The tournaments that count are those of the ratings.
        """
        return self.answer_page(record_against(self.actor, self.player))


class PlayerRatings(PlayerRoute):
    serializer_class = RatingHistorySerializer
    queryset = Player.objects.none()

    @extend_schema(responses=RatingHistorySerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """List a player's rating in each game, with its history"""
        return self.answer_page(ratings_of(self.actor, self.player))
