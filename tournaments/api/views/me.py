from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import TokenHolders
from tournaments.api.route import Route
from tournaments.api.serializers.base import NothingSerializer
from tournaments.api.serializers.me import MeSerializer, TokenSerializer
from tournaments.services.base.errors import Forbidden
from tournaments.services.base.tokens import issue_organiser_token
from tournaments.services.reports.entrant_summary import Day


class Me(Route):
    permission_classes = [TokenHolders]
    serializer_class = MeSerializer

    def get(self, request: Request) -> Response:
        """Learn whose token this is, and where they sit"""
        return self.answer(Day(self.actor.entrant) if self.actor.entrant else {"organiser": self.actor.user})


class NewToken(Route):
    permission_classes = [TokenHolders]
    serializer_class = TokenSerializer

    @extend_schema(request=None, responses={201: TokenSerializer})
    def post(self, request: Request) -> Response:
        """Replace your organiser's token

        The one that you sent stops working.
        """
        if self.actor.user is None:
            raise Forbidden("not_organiser", "Ask the organiser for a new link.")
        self.read(NothingSerializer)
        return self.answer({"token": issue_organiser_token(user=self.actor.user)}, 201)
