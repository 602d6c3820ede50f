from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import TokenHolders
from tournaments.api.schema import IF_MATCH
from tournaments.api.subjects import MatchRoute
from tournaments.services.rounds import submit_round


class OneRound(MatchRoute):
    permission_classes = [TokenHolders]

    @extend_schema(request=OpenApiTypes.OBJECT, parameters=[IF_MATCH])
    def put(self, request: Request, id: int, number: int) -> Response:
        """Enter a round

        For the table's players and organisers. The body is a round as in the record. The same round again
        is 200 and changes nothing. A different one is 409, with `stored` and `submitted` in the error's
        `details`. An illegal one is 400.
        """
        return self.answer(submit_round(**self.change, number=number, data=self.sent))
