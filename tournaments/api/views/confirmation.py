from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import TokenHolders
from tournaments.api.schema import IF_MATCH
from tournaments.api.serializers.base import NothingSerializer, ReasonSerializer
from tournaments.api.serializers.heats import ChangedMatchesSerializer, ConfirmAllSerializer
from tournaments.api.serializers.rulings import DisputeSerializer
from tournaments.api.subjects import HeatRoute, MatchRoute
from tournaments.services.matches.confirmation import confirm, confirm_all, dispute, settle_dispute


class Confirm(MatchRoute):
    permission_classes = [TokenHolders]

    @extend_schema(request=None, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Confirm a result

        For an organiser, or a player at the table other than whoever made the last change.
        """
        self.read(NothingSerializer)
        return self.answer(confirm(**self.change))


class ConfirmAll(HeatRoute):
    serializer_class = ChangedMatchesSerializer

    @extend_schema(request=ConfirmAllSerializer)
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Confirm a heat's finished, undisputed matches"""
        confirmed = confirm_all(actor=self.actor, heat=self.heat, **self.read(ConfirmAllSerializer))
        return self.answer({"matches": [match.pk for match in confirmed]})


class Dispute(MatchRoute):
    permission_classes = [TokenHolders]

    @extend_schema(request=DisputeSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Dispute a match, which calls the organiser"""
        return self.answer(dispute(**self.change, **self.read(DisputeSerializer)))


class Settle(MatchRoute):
    @extend_schema(request=ReasonSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Settle a dispute

        The record stands as it now is, so correct it first. A finished match is confirmed.
        """
        return self.answer(settle_dispute(**self.change, **self.read(ReasonSerializer)))
