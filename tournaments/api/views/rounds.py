from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import TokenHolders
from tournaments.api.schema import IF_MATCH
from tournaments.api.serializers.base import ReasonSerializer
from tournaments.api.serializers.rounds import CorrectionSerializer, PreviewSerializer
from tournaments.api.subjects import MatchRoute
from tournaments.services.matches.rounds import correct_round, preview_round, submit_round, take_back_round


class OneRound(MatchRoute):
    permission_classes = [TokenHolders]

    @extend_schema(request=OpenApiTypes.OBJECT, parameters=[IF_MATCH])
    def put(self, request: Request, id: int, number: int) -> Response:
        """Enter a round

        For the table's players and organisers. The body is a round as in the record. The same round again
        is 200 and changes nothing. A different one is 409, with `stored` and `submitted` in the error's
        `details`. An illegal one is 400.
        """
        return self.answer(submit_round(**self.change, number=number, data=self.sent))


class PreviewRound(MatchRoute):
    permission_classes = [TokenHolders]
    serializer_class = PreviewSerializer

    @extend_schema(request=OpenApiTypes.OBJECT)
    def post(self, request: Request, id: int, number: int) -> Response:
        """Get the engine's verdict on a round, and store nothing"""
        self.require_rounds()
        return self.answer(preview_round(match=self.match, number=number, data=self.sent))


class CorrectRound(MatchRoute):
    @extend_schema(request=CorrectionSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int, number: int) -> Response:
        """Replace a stored round with a new version

        The result has to be confirmed again. If that changes who should play a match that has begun, the
        match's `reseatings` then names the decision that awaits you.
        """
        body = self.read(CorrectionSerializer)
        return self.answer(correct_round(**self.change, number=number, data=body.pop("round"), **body))


class TakeBackRound(MatchRoute):
    permission_classes = [TokenHolders]

    @extend_schema(request=ReasonSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int, number: int) -> Response:
        """Take back the last round

        For an organiser, or for a player at a table with no bot until the result is confirmed.
        """
        return self.answer(take_back_round(**self.change, number=number, **self.read(ReasonSerializer)))
