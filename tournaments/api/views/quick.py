from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import Anyone, TokenHolders
from tournaments.api.route import Route
from tournaments.api.serializers.base import NothingSerializer
from tournaments.api.serializers.quick import QuickMatchSerializer, StartedSerializer
from tournaments.api.subjects import MatchRoute
from tournaments.services.base.actors import Actor
from tournaments.services.quick.limits import require_turned_on
from tournaments.services.quick.starting import Sitter, delete_quick_table, play_again, start_quick_match


class Quick(Route):
    permission_classes = [Anyone]
    serializer_class = StartedSerializer

    @extend_schema(request=QuickMatchSerializer, responses={201: StartedSerializer})
    def post(self, request: Request) -> Response:
        """Start a quick match

        One match with no tournament or account. The `token` is the first person's: it keeps the score at a
        real table, and plays their seat online. To anyone without a token of its table, the match is a 404.
        """
        require_turned_on()
        body = self.read(QuickMatchSerializer)
        body["seats"] = [Sitter(**seat) for seat in body["seats"]]
        table = start_quick_match(**body, address=request.META.get("REMOTE_ADDR", ""))
        self.actor = Actor(entrant=table.host, quick=table)
        return self.answer(table.latest, 201)


class PlayAgain(MatchRoute):
    permission_classes = [TokenHolders]
    serializer_class = StartedSerializer

    @extend_schema(request=None, responses={201: StartedSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Follow a finished quick match with another

        The same people play, with the first seat moved on, and their tokens and links work for it. Asking
        again gives the same match.
        """
        match = self.match
        self.read(NothingSerializer)
        address = request.META.get("REMOTE_ADDR", "")
        return self.answer(play_again(actor=self.actor, match=match, address=address), 201)


class DeleteQuickMatch(MatchRoute):
    permission_classes = [TokenHolders]

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, id: int) -> Response:
        """Delete a quick match, and the others in its tally

        For the token that started it.
        """
        match = self.match
        self.read(NothingSerializer)
        delete_quick_table(actor=self.actor, match=match)
        return Response(status=204)
