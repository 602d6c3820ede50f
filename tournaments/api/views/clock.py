from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.schema import IF_MATCH
from tournaments.api.serializers.base import NothingSerializer
from tournaments.api.serializers.heats import (
    CallTimeSerializer,
    ChangedMatchesSerializer,
    HeatSummarySerializer,
    MinutesSerializer,
    StartClockSerializer,
)
from tournaments.api.subjects import HeatRoute, MatchRoute
from tournaments.services.heats.clock import add_time, extend_clock, pause_clock, resume_clock, start_clock
from tournaments.services.matches.rulings import call_time, call_time_on_heat


class StartClock(HeatRoute):
    serializer_class = HeatSummarySerializer

    @extend_schema(request=StartClockSerializer)
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Start a heat's clock afresh

        The clock only informs. A match stops when an organiser calls time.
        """
        return self.answer(start_clock(actor=self.actor, heat=self.heat, **self.read(StartClockSerializer)))


class PauseClock(HeatRoute):
    serializer_class = HeatSummarySerializer

    @extend_schema(request=None)
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Pause a heat's clock"""
        self.read(NothingSerializer)
        return self.answer(pause_clock(actor=self.actor, heat=self.heat))


class ResumeClock(HeatRoute):
    serializer_class = HeatSummarySerializer

    @extend_schema(request=None)
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Resume a heat's clock"""
        self.read(NothingSerializer)
        return self.answer(resume_clock(actor=self.actor, heat=self.heat))


class ExtendClock(HeatRoute):
    serializer_class = HeatSummarySerializer

    @extend_schema(request=MinutesSerializer)
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Add time for every table"""
        return self.answer(extend_clock(actor=self.actor, heat=self.heat, **self.read(MinutesSerializer)))


class AddTime(MatchRoute):
    @extend_schema(request=MinutesSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Add time for one table"""
        return self.answer(add_time(actor=self.actor, match=self.match, **self.read(MinutesSerializer)))


class CallTimeOnHeat(HeatRoute):
    serializer_class = ChangedMatchesSerializer

    @extend_schema(request=CallTimeSerializer)
    def post(self, request: Request, slug: str, number: int) -> Response:
        """Call time at every table that is still playing"""
        called = call_time_on_heat(actor=self.actor, heat=self.heat, **self.read(CallTimeSerializer))
        return self.answer({"matches": [match.pk for match in called]})


class CallTime(MatchRoute):
    @extend_schema(request=CallTimeSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Call time at one table

        The match ends with the places as they stand.
        """
        return self.answer(call_time(**self.change, **self.read(CallTimeSerializer)))
