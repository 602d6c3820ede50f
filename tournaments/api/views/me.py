from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import TokenHolders
from tournaments.api.route import Route
from tournaments.api.serializers.base import NothingSerializer
from tournaments.api.serializers.me import MeSerializer, OwnMoveSerializer, TokenSerializer, TurnSerializer
from tournaments.models import Entrant, Tournament
from tournaments.services.base.errors import Forbidden
from tournaments.services.base.tokens import issue_organiser_token
from tournaments.services.matches.turns import take_turn, turn_of
from tournaments.services.reports.entrant_summary import Day


class Me(Route):
    permission_classes = [TokenHolders]
    serializer_class = MeSerializer

    def get(self, request: Request) -> Response:
        """Learn whose token this is, and where they sit"""
        return self.answer(Day(self.actor.entrant) if self.actor.entrant else {"organiser": self.actor.user})


class OwnTurn(Route):
    permission_classes = [TokenHolders]
    serializer_class = TurnSerializer

    def get(self, request: Request) -> Response:
        """See the move that you owe at an online table

        For an entrant: a remote bot, or a person. While `view` is null, wait for an event on `stream`.
        """
        return self._turn()

    @extend_schema(request=OwnMoveSerializer)
    def post(self, request: Request) -> Response:
        """Make the move that you owe

        The answer is your next turn, if one is owed already. Send back `match`, `round` and `turn`: then a
        move that is late or repeated cannot be taken for the next one.
        """
        take_turn(entrant=self._entrant(), **self.read(OwnMoveSerializer))
        return self._turn()

    def _entrant(self) -> Entrant:
        if self.actor.entrant is None:
            raise Forbidden("not_entrant", _("Only an entrant has turns. Send an entrant's token."))
        return self.actor.entrant

    def _turn(self) -> Response:
        entrant = self._entrant()
        # Read again, since a move may just have ended the tournament.
        over = Tournament.objects.filter(pk=entrant.tournament_id, state=Tournament.State.FINISHED).exists()
        return self.answer({"entrant": entrant, "owed": turn_of(entrant), "over": over})


class NewToken(Route):
    permission_classes = [TokenHolders]
    serializer_class = TokenSerializer

    @extend_schema(request=None, responses={201: TokenSerializer})
    def post(self, request: Request) -> Response:
        """Replace your organiser's token

        The one that you sent stops working.
        """
        if self.actor.user is None:
            raise Forbidden("not_organiser", _("Ask the organiser for a new link."))
        self.read(NothingSerializer)
        return self.answer({"token": issue_organiser_token(user=self.actor.user)}, 201)
