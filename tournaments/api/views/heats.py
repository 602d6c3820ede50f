from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import OrganisersWrite
from tournaments.api.route import find_all
from tournaments.api.serializers.base import NothingSerializer, ReasonSerializer
from tournaments.api.serializers.heats import (
    ByesSerializer,
    GameChoiceSerializer,
    HeatSerializer,
    HeatSummarySerializer,
    NewHeatSerializer,
    NewTableSerializer,
    SwapSerializer,
)
from tournaments.api.serializers.matches import MatchSerializer
from tournaments.api.subjects import HeatRoute, MatchRoute, TournamentRoute
from tournaments.models import Heat
from tournaments.services.base.visibility import visible_heats
from tournaments.services.heats.by_hand import choose_game, give_byes, seat_by_hand, take_table_away
from tournaments.services.heats.publishing import discard_draft, publish_heat, seat_heat, take_back_heat
from tournaments.services.heats.seats import open_table, swap_entrants


class Heats(TournamentRoute):
    permission_classes = [OrganisersWrite]
    serializer_class = HeatSerializer
    queryset = Heat.objects.none()

    @extend_schema(responses=HeatSummarySerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List a tournament's heats"""
        heats = visible_heats(self.actor).filter(tournament=self.tournament)
        return self.answer_page(heats.with_stage(), HeatSummarySerializer)

    @extend_schema(request=NewHeatSerializer, responses={201: HeatSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Close the last heat and seat the next

        The heat is a draft unless `publish` is true. If there is a draft already, it is seated again, or
        with `publish` is published. 409 while results are open.

        With `tables` nothing is drawn, and the answer's `repeats` warns of those who have met before.
        """
        body = self.read(NewHeatSerializer)
        if "tables" not in body:
            return self.answer(seat_heat(actor=self.actor, tournament=self.tournament, **body), 201)
        entrants, ids = self.tournament.entrants.all(), [pk for table in body["tables"] for pk in table if pk]
        found = {each.pk: each for each in find_all(entrants, "tables", ids)}
        body["tables"] = [[found.get(pk) for pk in table] for table in body["tables"]]
        body["byes"] = find_all(entrants, "byes", body.get("byes", []))
        return self.answer(seat_by_hand(actor=self.actor, tournament=self.tournament, **body), 201)


class OneHeat(HeatRoute):
    def get(self, request: Request, slug: str, number: int) -> Response:
        """Preview a heat, with its repeat meetings and byes

        For organisers. Everyone else reads `seating/` and `matches/`.
        """
        return self.answer(self.heat)

    def delete(self, request: Request, slug: str, number: int) -> Response:
        """Discard a draft"""
        discard_draft(actor=self.actor, heat=self.heat)
        return Response(status=204)


class Publish(HeatRoute):
    @extend_schema(request=None)
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Publish a draft"""
        self.read(NothingSerializer)
        return self.answer(publish_heat(actor=self.actor, heat=self.heat))


class TakeBackHeat(HeatRoute):
    @extend_schema(request=ReasonSerializer)
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Make a published heat a draft again, while no person has played in it"""
        return self.answer(take_back_heat(actor=self.actor, heat=self.heat, **self.read(ReasonSerializer)))


class SwapEntrants(HeatRoute):
    @extend_schema(request=SwapSerializer)
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Exchange two entrants' seats, or a seat and a bye"""
        body = self.read_with_entrants(SwapSerializer, "first", "second")
        swap_entrants(actor=self.actor, heat=self.heat, **body)
        return self.answer(self.heat)


class OpenTable(HeatRoute):
    serializer_class = MatchSerializer

    @extend_schema(request=NewTableSerializer, responses={201: MatchSerializer})
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Open one more table, such as for a latecomer and whoever has the bye

        The entrants must be present, and have no seat in the heat. One who has a bye gives it up.
        """
        body = self.read(NewTableSerializer)
        body["entrants"] = find_all(self.tournament.entrants.all(), "entrants", body["entrants"])
        return self.answer(open_table(actor=self.actor, heat=self.heat, **body), 201)


class GiveByes(HeatRoute):
    @extend_schema(request=ByesSerializer)
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Give a bye to entrants who have no place in the heat"""
        entrants = find_all(self.tournament.entrants.all(), "entrants", self.read(ByesSerializer)["entrants"])
        give_byes(actor=self.actor, heat=self.heat, entrants=entrants)
        return self.answer(self.heat)


class TableGame(MatchRoute):
    @extend_schema(request=GameChoiceSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Give one table of a draft a game of its own"""
        body = self.read(GameChoiceSerializer)
        return self.answer(choose_game(actor=self.actor, match=self.match, **body))


class TakeTableAway(MatchRoute):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, id: int) -> Response:
        """Take away a table at which nobody has played

        Its entrants then have no seat in the heat.
        """
        self.read(NothingSerializer)
        take_table_away(actor=self.actor, match=self.match)
        return Response(status=204)
