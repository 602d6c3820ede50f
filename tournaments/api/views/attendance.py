from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import TokenHolders
from tournaments.api.serializers.base import NothingSerializer, ReasonSerializer
from tournaments.api.serializers.entrants import CountSerializer
from tournaments.api.subjects import EntrantRoute, TournamentRoute
from tournaments.services.entrants.attendance import check_in, check_in_everyone, drop
from tournaments.services.entrants.voiding import restore_matches, void_matches


class CheckIn(EntrantRoute):
    permission_classes = [TokenHolders]

    @extend_schema(request=None)
    def post(self, request: Request, id: int) -> Response:
        """Check an entrant in, or bring back one who dropped

        An entrant may check themselves in where the tournament has `self_check_in`.
        """
        self.read(NothingSerializer)
        return self.answer(check_in(actor=self.actor, entrant=self.entrant))


class CheckInEveryone(TournamentRoute):
    serializer_class = CountSerializer

    @extend_schema(request=None)
    def post(self, request: Request, slug: str) -> Response:
        """Check in everyone who is expected"""
        self.read(NothingSerializer)
        return self.answer({"count": check_in_everyone(actor=self.actor, tournament=self.tournament)})


class Drop(EntrantRoute):
    @extend_schema(request=ReasonSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Leave an entrant out of the heats to come

        Their results stand, and so does a seat in a published heat: forfeit or replace that.
        """
        return self.answer(drop(actor=self.actor, entrant=self.entrant, **self.read(ReasonSerializer)))


class VoidMatches(EntrantRoute):
    @extend_schema(request=ReasonSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Void the matches of an entrant who has dropped out of a rotation

        Each of their tables is scored without them, and a lone opponent has a bye.
        """
        return self.answer(
            void_matches(actor=self.actor, entrant=self.entrant, **self.read(ReasonSerializer))
        )


class RestoreMatches(EntrantRoute):
    @extend_schema(request=ReasonSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Let an entrant's voided matches count again"""
        body = self.read(ReasonSerializer)
        return self.answer(restore_matches(actor=self.actor, entrant=self.entrant, **body))
