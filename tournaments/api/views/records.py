from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.replay import verify
from tournaments.api.access import Anyone
from tournaments.api.route import Route
from tournaments.api.serializers.records import RecordSerializer, VerdictSerializer
from tournaments.api.subjects import MatchRoute
from tournaments.services.errors import NotFound
from tournaments.services.records import published_record
from tournaments.services.visibility import may_see_rounds


class OneRecord(MatchRoute):
    permission_classes = [Anyone]

    @extend_schema(responses=RecordSerializer)
    def get(self, request: Request, id: int) -> Response:
        """Read a match's record

        It is what `verify/` reads. A sealed match has none for outsiders until its heat closes.
        """
        if not may_see_rounds(self.actor, self.match):
            raise NotFound("sealed", "This match's rounds are hidden until its heat closes.")
        return Response(published_record(self.match).to_json())


class Verify(Route):
    permission_classes = [Anyone]

    @extend_schema(request=RecordSerializer, responses=VerdictSerializer)
    def post(self, request: Request) -> Response:
        """Replay a record, and store nothing

        The answer is 200 whether or not the record is valid: see `valid`.
        """
        return Response(verify(self.sent))
