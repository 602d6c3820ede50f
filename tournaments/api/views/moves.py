from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import Anyone, TokenHolders
from tournaments.api.schema import IF_MATCH
from tournaments.api.serializers.base import NothingSerializer, ReasonSerializer
from tournaments.api.serializers.moves import (
    MoveSerializer,
    PlaySerializer,
    ReviewQuerySerializer,
    ThrowSerializer,
)
from tournaments.api.subjects import MatchRoute
from tournaments.services.matches.moves import (
    enter_throw,
    make_move,
    review_seat,
    take_back_move,
    take_back_throw,
)


class PlayRoute(MatchRoute):
    permission_classes = [TokenHolders]
    serializer_class = PlaySerializer


class Play(PlayRoute):
    permission_classes = [Anyone]

    def get(self, request: Request, id: int) -> Response:
        """See the round in play

        At an online table, a player's token adds that seat's hand and legal moves.
        """
        return self.answer(self.match)


class Moves(PlayRoute):
    @extend_schema(request=MoveSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int, number: int) -> Response:
        """Make one move

        At an online table, or at a physical one where a bot takes turns. The server decides a bot's moves.
        Where seats choose at once, send `turn` and not If-Match: the others' moves advance the version.
        """
        return self.answer(make_move(**self.change, number=number, **self.read(MoveSerializer)))


class Throw(PlayRoute):
    @extend_schema(request=ThrowSerializer, parameters=[IF_MATCH])
    def put(self, request: Request, id: int, number: int) -> Response:
        """Enter the throw at a physical table where a bot takes turns"""
        return self.answer(enter_throw(**self.change, number=number, **self.read(ThrowSerializer)))


class TakeBackMove(PlayRoute):
    @extend_schema(request=None, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Undo a person's move at a physical table, until a bot has answered it"""
        self.read(NothingSerializer)
        return self.answer(take_back_move(**self.change))


class TakeBackThrow(MatchRoute):
    serializer_class = PlaySerializer

    @extend_schema(request=ReasonSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Start a physical table's round in progress again"""
        return self.answer(take_back_throw(**self.change, **self.read(ReasonSerializer)))


class Review(MatchRoute):
    permission_classes = [TokenHolders]

    @extend_schema(parameters=[ReviewQuerySerializer], responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, id: int) -> Response:
        """After a match, see a seat's choices beside the expert's"""
        return Response(
            review_seat(actor=self.actor, match=self.match, **self.read_query(ReviewQuerySerializer))
        )
