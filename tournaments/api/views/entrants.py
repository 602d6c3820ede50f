from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import OrganisersWrite
from tournaments.api.filters import EntrantFilter
from tournaments.api.serializers.entrants import (
    EntrantSerializer,
    NewEntrantSerializer,
)
from tournaments.api.subjects import TournamentRoute
from tournaments.models import Entrant
from tournaments.services.entrants import enter_bot, enter_player


class Entrants(TournamentRoute):
    permission_classes = [OrganisersWrite]
    serializer_class = EntrantSerializer
    filterset_class = EntrantFilter
    queryset = Entrant.objects.none()

    @extend_schema(responses=EntrantSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List a tournament's entrants, by seed"""
        return self.answer_page(self.tournament.entrants.select_related("player"))

    @extend_schema(request=NewEntrantSerializer, responses={201: EntrantSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Enter a person or a bot

        They count as present unless the tournament uses check-in.
        """
        body = self.read(NewEntrantSerializer)
        entry = {"actor": self.actor, "tournament": self.tournament, "name": body.get("name", "")}
        if body.get("bot"):
            return self.answer(enter_bot(**entry, level=body["bot"]), 201)
        return self.answer(enter_player(**entry, email=body.get("email", "")), 201)
