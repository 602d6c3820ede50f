from functools import cached_property

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.game import Game
from games.jsontypes import Json
from games.refusal import Refusal
from games.registry import all_games, get_game
from tournaments.api.route import Route
from tournaments.api.serializers.games import CardSerializer, GameSerializer, GameSummarySerializer
from tournaments.services.base.errors import NotFound, as_invalid

FLAGS: dict[str | None, bool] = {"true": True, "false": False}
OPTIONS = OpenApiParameter(
    "options",
    {"type": "object", "additionalProperties": {"type": "string"}},
    style="form",
    explode=True,
    description="Any of the game's options, such as `edition=2021`.",
)


def game_at(slug: str) -> Game:
    try:
        return get_game(slug)
    except Refusal as refusal:
        raise NotFound(refusal.code, refusal.message) from None


class GameRoute(Route):
    # Games change only with the software.
    shared_cache_control = "public, max-age=3600"
    filter_backends = []

    @cached_property
    def game(self) -> Game:
        return game_at(self.kwargs["game"])

    @cached_property
    def game_options(self) -> Json:
        options: Json = {}
        for option in self.game.option_fields:
            given = self.request.query_params.get(option.key)
            options[option.key] = FLAGS.get(given, given) if option.kind == "boolean" else given
        with as_invalid("options"):
            return self.game.read_options(options)


class Games(GameRoute):
    serializer_class = GameSummarySerializer

    @extend_schema(responses=GameSummarySerializer(many=True))
    def get(self, request: Request) -> Response:
        """List the games, with their options and bots"""
        return self.answer_page(all_games())


class OneGame(GameRoute):
    serializer_class = GameSerializer

    @extend_schema(parameters=[OPTIONS])
    def get(self, request: Request, game: str) -> Response:
        """Read a game, with its components"""
        return Response(GameSerializer(self.game, context={"options": self.game_options}).data)


class Cards(GameRoute):
    serializer_class = CardSerializer

    @extend_schema(parameters=[OPTIONS], responses=CardSerializer(many=True))
    def get(self, request: Request, game: str) -> Response:
        """List a game's cards, if it has any"""
        return self.answer_page(self.game.describe(self.game_options).get("cards", []))
