from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import TokenHolders
from tournaments.api.schema import IF_MATCH
from tournaments.api.serializers.base import NothingSerializer
from tournaments.api.subjects import MatchRoute
from tournaments.services.confirmation import confirm


class Confirm(MatchRoute):
    permission_classes = [TokenHolders]

    @extend_schema(request=None, parameters=[IF_MATCH])
    def post(self, request: Request, id: int) -> Response:
        """Confirm a result

        For an organiser, or a player at the table other than whoever made the last change.
        """
        self.read(NothingSerializer)
        return self.answer(confirm(**self.change))
