from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import OrganisersWrite
from tournaments.api.serializers.heats import HeatSerializer, HeatSummarySerializer, NewHeatSerializer
from tournaments.api.subjects import TournamentRoute
from tournaments.models import Heat
from tournaments.services.heats import seat_heat
from tournaments.services.visibility import visible_heats


class Heats(TournamentRoute):
    permission_classes = [OrganisersWrite]
    serializer_class = HeatSummarySerializer
    queryset = Heat.objects.none()

    @extend_schema(responses=HeatSummarySerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List a tournament's heats"""
        return self.answer_page(
            visible_heats(self.actor).filter(tournament=self.tournament).select_related("stage")
        )

    @extend_schema(request=NewHeatSerializer, responses={201: HeatSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Close the last heat and seat the next

        The heat is a draft unless `publish` is true. If there is a draft already, it is seated again, or
        with `publish` is published. 409 while results are open.
        """
        heat = seat_heat(actor=self.actor, tournament=self.tournament, **self.read(NewHeatSerializer))
        return Response(HeatSerializer(heat, context=self.get_serializer_context()).data, 201)
