from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import TokenHolders
from tournaments.api.route import Route, find
from tournaments.api.serializers.base import NothingSerializer
from tournaments.api.serializers.entrants import EntrantSerializer, OwnEntrantSerializer
from tournaments.api.serializers.regulars import (
    ArrivalSerializer,
    FinalSerializer,
    NextNightSerializer,
    RegularSerializer,
)
from tournaments.api.serializers.tournaments import TournamentSerializer
from tournaments.api.subjects import TournamentRoute
from tournaments.api.views.seasons import SeasonRoute
from tournaments.models import Player
from tournaments.services.base.errors import Forbidden
from tournaments.services.clubs.nights import start_final, start_next_night
from tournaments.services.entrants.onward_links import follow_link
from tournaments.services.entrants.regulars import regulars_of, tick_off

NEW_OR_KNOWN = {201: TournamentSerializer, 200: TournamentSerializer}


class NextNight(TournamentRoute):
    serializer_class = TournamentSerializer

    @extend_schema(request=NextNightSerializer, responses=NEW_OR_KNOWN)
    def post(self, request: Request, slug: str) -> Response:
        """Start the night after this one

        It has the same set-up, and joins the same seasons. If it exists already, the answer is 200 with it.
        """
        body = self.read(NextNightSerializer)
        night, new = start_next_night(actor=self.actor, tournament=self.tournament, **body)
        return self.answer(night, 201 if new else 200)


class Final(SeasonRoute):
    serializer_class = TournamentSerializer

    @extend_schema(request=FinalSerializer, responses=NEW_OR_KNOWN)
    def post(self, request: Request, slug: str) -> Response:
        """Set up a season's final, seeded and cut from its table

        If the season has one already, the answer is 200 with it.
        """
        final, new = start_final(actor=self.actor, season=self.season, **self.read(FinalSerializer))
        return self.answer(final, 201 if new else 200)


class Regulars(TournamentRoute):
    queryset = Player.objects.none()

    def get_serializer_class(self) -> type[RegularSerializer | EntrantSerializer]:
        return EntrantSerializer if self.request.method == "POST" else RegularSerializer

    @extend_schema(responses=RegularSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List those who came on other nights and are not entered yet"""
        return self.answer_page(regulars_of(self.tournament))

    @extend_schema(request=ArrivalSerializer, responses=EntrantSerializer)
    def post(self, request: Request, slug: str) -> Response:
        """Enter one of the club's players and check them in

        Sending it again changes nothing.
        """
        player = find(self.tournament.club.players.all(), "player", pk=self.read(ArrivalSerializer)["player"])
        return self.answer(tick_off(actor=self.actor, tournament=self.tournament, player=player))


class OwnNextNight(Route):
    permission_classes = [TokenHolders]
    serializer_class = OwnEntrantSerializer

    @extend_schema(request=None)
    def post(self, request: Request) -> Response:
        """Get your entry on a later night, with its token

        There is one once you are entered there, and this night is over or that one has begun.
        """
        if self.actor.entrant is None:
            raise Forbidden("not_entrant", _("Only an entrant has a next night."))
        self.read(NothingSerializer)
        return self.answer(follow_link(self.actor.entrant))
