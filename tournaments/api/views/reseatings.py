from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.route import find
from tournaments.api.serializers.rulings import DecisionSerializer, ReseatingSerializer
from tournaments.api.subjects import TournamentRoute
from tournaments.models import Reseating
from tournaments.services.progression.reseating import decide_reseating


class Reseatings(TournamentRoute):
    serializer_class = ReseatingSerializer
    queryset = Reseating.objects.none()

    @extend_schema(responses=ReseatingSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List the corrections that await your decision

        Each would change who plays a match that has begun. No further heat can be seated until it is decided.
        """
        return self.answer_page(Reseating.objects.undecided(self.tournament))


class DecideReseating(TournamentRoute):
    @extend_schema(request=DecisionSerializer, responses={204: None})
    def post(self, request: Request, slug: str, id: int) -> Response:
        """Replay the later matches with the right people, or keep them"""
        reseating = find(Reseating.objects.filter(stage__tournament=self.tournament), pk=id)
        decide_reseating(actor=self.actor, reseating=reseating, **self.read(DecisionSerializer))
        return Response(status=204)
