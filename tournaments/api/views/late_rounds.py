from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import TokenHolders
from tournaments.api.schema import IF_MATCH
from tournaments.api.serializers.base import NothingSerializer
from tournaments.api.serializers.table_notes import LateRoundSerializer
from tournaments.api.subjects import MatchRoute
from tournaments.models import LateRound
from tournaments.services.matches.late_rounds import (
    Seen,
    accept_late_rounds,
    deliver_round,
    set_late_rounds_aside,
)
from tournaments.services.matches.match_transaction import require_access


class LateRounds(MatchRoute):
    permission_classes = [TokenHolders]
    serializer_class = LateRoundSerializer
    queryset = LateRound.objects.none()

    @extend_schema(responses=LateRoundSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """List the rounds that came after a match was stopped or its seats were changed

        For the table's players and organisers.
        """
        require_access(self.actor, self.match)
        return self.answer_page(self.match.late_rounds.all())


class OneLateRound(MatchRoute):
    permission_classes = [TokenHolders]

    @extend_schema(request=OpenApiTypes.OBJECT, parameters=[IF_MATCH])
    def put(self, request: Request, id: int, number: int) -> Response:
        """Hand in a round that was played before the match was stopped

        For the table's players and organisers. It waits until an organiser accepts it or sets it aside, and
        players cannot confirm meanwhile. If the match is not stopped, the round is entered as any other.
        """
        seen = Seen(self.change["version"])
        return self.answer(
            deliver_round(actor=self.actor, match=self.match, number=number, data=self.sent, seen=seen)
        )


class AcceptLateRounds(MatchRoute):
    @extend_schema(request=None, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Add a match's waiting late rounds to its record

        As after a correction, the result has to be confirmed again.
        """
        self.read(NothingSerializer)
        return self.answer(accept_late_rounds(**self.change))


class SetLateRoundsAside(MatchRoute):
    @extend_schema(request=None, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Let a match stand without its waiting late rounds"""
        self.read(NothingSerializer)
        return self.answer(set_late_rounds_aside(**self.change))
