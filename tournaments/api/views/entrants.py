from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import Anyone, OrganisersWrite
from tournaments.api.filters import EntrantFilter
from tournaments.api.route import find_all
from tournaments.api.serializers.base import NothingSerializer
from tournaments.api.serializers.entrants import (
    EnteredSerializer,
    EntrantChangeSerializer,
    EntrantSerializer,
    KnownPlayersSerializer,
    NewEntrantSerializer,
    OwnEntrantSerializer,
    SignUpSerializer,
)
from tournaments.api.subjects import EntrantRoute, TournamentRoute
from tournaments.models import Entrant
from tournaments.services.base.locks import reread
from tournaments.services.base.tokens import revoke_link
from tournaments.services.entrants.entering import enter_bot, enter_player, enter_players, remove_entrant
from tournaments.services.entrants.sign_up import sign_up
from tournaments.services.entrants.sign_up_limits import Allowance
from tournaments.services.entrants.teams import set_teams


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
        entry["team"] = body.get("team") or ""
        if body.get("bot"):
            return self.answer(enter_bot(**entry, level=body["bot"]), 201)
        return self.answer(enter_player(**entry, email=body.get("email", "")), 201)


class KnownPlayers(TournamentRoute):
    serializer_class = EnteredSerializer

    @extend_schema(request=KnownPlayersSerializer, responses={201: EnteredSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Enter players whom the club knows, in this order"""
        players = find_all(
            self.tournament.club.players.all(), "players", self.read(KnownPlayersSerializer)["players"]
        )
        entrants = enter_players(actor=self.actor, tournament=self.tournament, players=players)
        return self.answer({"entrants": entrants}, 201)


class SignUp(TournamentRoute):
    permission_classes = [Anyone]
    serializer_class = OwnEntrantSerializer

    @extend_schema(request=SignUpSerializer, responses={201: OwnEntrantSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Sign yourself up

        Only where the organiser allows it. Past the cap, `status` is `waiting`.
        """
        tournament, body = self.tournament, self.read(SignUpSerializer)
        allowance = Allowance(tournament, address=request.META.get("REMOTE_ADDR", ""))
        allowance.require()
        entrant = sign_up(tournament=tournament, **body)
        allowance.spend()
        return self.answer(entrant, 201)


class OneEntrant(EntrantRoute):
    permission_classes = [OrganisersWrite]

    def get(self, request: Request, id: int) -> Response:
        """Read an entrant"""
        return self.answer(self.entrant)

    @extend_schema(request=EntrantChangeSerializer)
    def patch(self, request: Request, id: int) -> Response:
        """Change an entrant's team"""
        team = self.read(EntrantChangeSerializer)["team"] or ""
        set_teams(actor=self.actor, tournament=self.tournament, teams={id: team})
        return self.answer(reread(self.entrant))

    def delete(self, request: Request, id: int) -> Response:
        """Remove an entrant who has never been seated"""
        remove_entrant(actor=self.actor, entrant=self.entrant)
        return Response(status=204)


class NewLink(EntrantRoute):
    @extend_schema(request=None)
    def post(self, request: Request, id: int) -> Response:
        """Revoke an entrant's token and link, and make new ones"""
        self.read(NothingSerializer)
        return self.answer(revoke_link(actor=self.actor, entrant=self.entrant))
