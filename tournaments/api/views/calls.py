from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import TokenHolders
from tournaments.api.serializers.base import NothingSerializer
from tournaments.api.serializers.calls import CallSerializer
from tournaments.api.subjects import MatchRoute, TournamentRoute
from tournaments.models import Match
from tournaments.services.matches.calls import call_organiser, close_call, open_calls
from tournaments.services.matches.match_transaction import require_access


class Calls(TournamentRoute):
    serializer_class = CallSerializer
    queryset = Match.objects.none()

    @extend_schema(responses=CallSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List the tables that are calling for an organiser, the longest waiting first"""
        return self.answer_page(open_calls(self.tournament))


class Call(MatchRoute):
    permission_classes = [TokenHolders]
    serializer_class = CallSerializer

    def get(self, request: Request, id: int) -> Response:
        """See whether your table is calling for an organiser"""
        require_access(self.actor, self.match)
        return self.answer(self.match)

    @extend_schema(request=None)
    def post(self, request: Request, id: int) -> Response:
        """Call an organiser to the table

        Unlike a dispute, this holds nothing up. Calling again keeps the table's place in the queue.
        """
        self.read(NothingSerializer)
        return self.answer(call_organiser(actor=self.actor, match=self.match))

    def delete(self, request: Request, id: int) -> Response:
        """Answer a table's call, or as one of its players withdraw it"""
        close_call(actor=self.actor, match=self.match)
        return Response(status=204)
