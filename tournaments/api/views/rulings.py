from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.schema import IF_MATCH
from tournaments.api.serializers.base import NothingSerializer, ReasonSerializer
from tournaments.api.serializers.rulings import (
    DeclarationSerializer,
    NewSeatSerializer,
    ReplacementSerializer,
)
from tournaments.api.subjects import MatchRoute
from tournaments.services.heats.absences import forfeit, replace_entrant
from tournaments.services.heats.seats import seat_entrant
from tournaments.services.matches.bots import retry_bots
from tournaments.services.matches.rulings import declare_result, withdraw_ruling


class Declare(MatchRoute):
    @extend_schema(request=DeclarationSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Declare the places, whatever the rounds say"""
        return self.answer(declare_result(**self.change, **self.read(DeclarationSerializer)))


class WithdrawRuling(MatchRoute):
    @extend_schema(request=ReasonSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Undo called time, forfeits and declared places"""
        return self.answer(withdraw_ruling(**self.change, **self.read(ReasonSerializer)))


class Forfeit(MatchRoute):
    @extend_schema(request=ReasonSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int, seat: int) -> Response:
        """Forfeit a seat

        Before play, the others play on without it if the game allows that. Otherwise the match ends.
        """
        return self.answer(forfeit(**self.change, seat=seat, **self.read(ReasonSerializer)))


class Replace(MatchRoute):
    @extend_schema(request=ReplacementSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int, seat: int) -> Response:
        """Hand a seat to a substitute or a house bot

        Whoever had it forfeits the heat.
        """
        body = self.read_with_entrants(ReplacementSerializer, "substitute")
        return self.answer(replace_entrant(**self.change, seat=seat, **body))


class Seats(MatchRoute):
    @extend_schema(request=NewSeatSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Give a latecomer a spare seat, or a house bot's"""
        body = self.read_with_entrants(NewSeatSerializer, "entrant")
        return self.answer(seat_entrant(actor=self.actor, match=self.match, **body))


class RetryBots(MatchRoute):
    @extend_schema(request=None)
    def post(self, request: Request, id: int) -> Response:
        """Have the bots try again after a `bot_error`"""
        self.read(NothingSerializer)
        return self.answer(retry_bots(actor=self.actor, match=self.match))
