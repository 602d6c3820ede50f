from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.route import find
from tournaments.api.serializers.entrants import (
    KeptApartSerializer,
    PairSerializer,
    PinSerializer,
    SeedSerializer,
    SeedsSerializer,
)
from tournaments.api.subjects import EntrantRoute, TournamentRoute
from tournaments.models import KeepApart
from tournaments.services.base.locks import reread
from tournaments.services.entrants.seeds import move_seeds, reorder_seeds
from tournaments.services.heats.seating_requests import allow_together, keep_apart, pin


class Seeds(TournamentRoute):
    @extend_schema(request=SeedsSerializer, responses={204: None})
    def put(self, request: Request, slug: str) -> Response:
        """Put the seeds in order, before the first heat"""
        order = self.read(SeedsSerializer)["entrants"]
        reorder_seeds(actor=self.actor, tournament=self.tournament, entrant_ids=order)
        return Response(status=204)


class Seed(EntrantRoute):
    @extend_schema(request=SeedSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Move one entrant's seed, before the first heat"""
        move_seeds(
            actor=self.actor, tournament=self.tournament, seeds={id: self.read(SeedSerializer)["seed"]}
        )
        return self.answer(reread(self.entrant))


class Pin(EntrantRoute):
    @extend_schema(request=PinSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Keep an entrant at one table in every heat"""
        return self.answer(pin(actor=self.actor, entrant=self.entrant, **self.read(PinSerializer)))


class KeptApart(TournamentRoute):
    serializer_class = KeptApartSerializer
    queryset = KeepApart.objects.none()

    @extend_schema(responses=KeptApartSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List the pairs who are kept apart"""
        return self.answer_page(KeepApart.objects.filter(first__tournament=self.tournament).order_by("pk"))

    @extend_schema(request=PairSerializer, responses={201: KeptApartSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Keep two entrants at different tables"""
        pair = self.read_with_entrants(PairSerializer, "first", "second")
        return self.answer(keep_apart(actor=self.actor, **pair), 201)


class OnePair(TournamentRoute):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str, id: int) -> Response:
        """Let a pair share a table again"""
        pair = find(KeepApart.objects.filter(first__tournament=self.tournament), pk=id)
        allow_together(actor=self.actor, pair=pair)
        return Response(status=204)
