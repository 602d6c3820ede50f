from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.replay import verify
from tournaments.api.access import Anyone
from tournaments.api.filters import MatchFilter
from tournaments.api.route import Route
from tournaments.api.serializers.records import MatchRecordSerializer, RecordSerializer, VerdictSerializer
from tournaments.api.subjects import MatchRoute, TournamentRoute
from tournaments.models import Match
from tournaments.services.base.records import published_record, published_records
from tournaments.services.base.visibility import may_see_rounds, visible_matches


class OneRecord(MatchRoute):
    permission_classes = [Anyone]

    @extend_schema(responses=RecordSerializer)
    def get(self, request: Request, id: int) -> Response:
        """Read a match's record

        It is what `verify/` reads. A sealed match has none for outsiders until its heat closes.
        """
        self.require_rounds()
        return Response(published_record(self.match).to_json())


class Records(TournamentRoute):
    permission_classes = [Anyone]
    filterset_class = MatchFilter
    queryset = Match.objects.none()

    @extend_schema(responses=MatchRecordSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List a tournament's records, by heat and table"""
        page = self.page_of(visible_matches(self.actor).filter(tournament=self.tournament))
        records = published_records([match for match in page if may_see_rounds(self.actor, match)])
        shown = {pk: record.to_json() for pk, record in records.items()}
        return self.get_paginated_response(
            [{"match": match.pk, "record": shown.get(match.pk)} for match in page]
        )


class Verify(Route):
    permission_classes = [Anyone]

    @extend_schema(request=RecordSerializer, responses=VerdictSerializer)
    def post(self, request: Request) -> Response:
        """Replay a record, and store nothing

        The answer is 200 whether or not the record is valid: see `valid`.
        """
        return Response(verify(self.sent))
