from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments import models
from tournaments.api.access import TokenHolders
from tournaments.api.schema import IF_MATCH
from tournaments.api.serializers.base import ReasonSerializer
from tournaments.api.serializers.heats import ChangedMatchesSerializer, ConfirmAllSerializer
from tournaments.api.serializers.rulings import ConfirmationSerializer, DisputeSerializer
from tournaments.api.serializers.table_notes import DisputeRecordSerializer
from tournaments.api.subjects import HeatRoute, MatchRoute
from tournaments.services.matches.confirmation import confirm, confirm_all, dispute, settle_dispute
from tournaments.services.matches.match_transaction import require_access


class Confirm(MatchRoute):
    permission_classes = [TokenHolders]

    @extend_schema(request=ConfirmationSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Confirm a result

        For an organiser, or a player at the table other than whoever made the last change.
        """
        return self.answer(confirm(**self.change, **self.read(ConfirmationSerializer)))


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


class Disputes(MatchRoute):
    permission_classes = [TokenHolders]
    serializer_class = DisputeRecordSerializer
    queryset = models.Dispute.objects.none()

    @extend_schema(responses=DisputeRecordSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """List a match's disputes, with the organiser's answer to each that is settled

        For the table's players and organisers.
        """
        require_access(self.actor, self.match)
        return self.answer_page(self.match.disputes.all())


class Settle(MatchRoute):
    @extend_schema(request=ReasonSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Settle a dispute

        The record stands as it now is, so correct it first. A finished match is confirmed. This settles
        all of the table's disputes, and the table is shown the `reason`.
        """
        return self.answer(settle_dispute(**self.change, **self.read(ReasonSerializer)))
