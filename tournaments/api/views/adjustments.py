from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.route import find
from tournaments.api.serializers.base import ReasonSerializer
from tournaments.api.serializers.rulings import AdjustmentSerializer, NewAdjustmentSerializer
from tournaments.api.subjects import TournamentRoute
from tournaments.models import Adjustment
from tournaments.services.entrants.adjustments import adjust_points, withdraw_adjustment


class Adjustments(TournamentRoute):
    serializer_class = AdjustmentSerializer
    queryset = Adjustment.objects.none()

    @extend_schema(responses=AdjustmentSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List penalties and bonuses"""
        adjustments = Adjustment.objects.filter(stage__tournament=self.tournament)
        return self.answer_page(adjustments.select_related("stage").defer("stage__plan"))

    @extend_schema(request=NewAdjustmentSerializer, responses={201: AdjustmentSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Give a penalty or a bonus"""
        body = self.read_with_entrants(NewAdjustmentSerializer, "entrant")
        if "stage" in body:
            body["stage"] = find(self.tournament.stages.all(), "stage", number=body["stage"])
        return self.answer(adjust_points(actor=self.actor, **body), 201)


class WithdrawAdjustment(TournamentRoute):
    serializer_class = AdjustmentSerializer

    @extend_schema(request=ReasonSerializer)
    def post(self, request: Request, slug: str, id: int) -> Response:
        """Withdraw a penalty or a bonus"""
        adjustment = find(Adjustment.objects.filter(stage__tournament=self.tournament), pk=id)
        body = self.read(ReasonSerializer)
        return self.answer(withdraw_adjustment(actor=self.actor, adjustment=adjustment, **body))
