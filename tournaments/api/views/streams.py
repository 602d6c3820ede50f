from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from importlib import import_module

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, HttpResponse
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.request import Request

from tournaments.api.access import Anyone
from tournaments.api.route import Route, find
from tournaments.api.serializers.errors import ErrorsSerializer
from tournaments.http.events import CONTENT_TYPE, stream
from tournaments.models import Tournament, User
from tournaments.services.base.actors import PUBLIC, Actor
from tournaments.services.base.tokens import actor_for_token
from tournaments.services.base.visibility import public_tournament, visible_tournaments
from tournaments.services.reports.watching import Kind, Topic, begin_watch, read_topics
from tournaments.web.actors import held_entrants, held_quick

DEFAULT = "standings,seating"
WATCH = OpenApiParameter(
    "watch",
    default=DEFAULT,
    description="What to follow, with commas between: `standings`, `seating`, `match:ID`, `entrant:ID` "
    "(that entrant or an organiser) and `tables` (organisers).",
)
EVENT = {
    "type": "object",
    "description": "One event.",
    "properties": {
        "event": {"type": "string", "enum": [*(kind.value for kind in Kind), "ping", "end"]},
        "data": {"type": "string", "contentMediaType": "application/json"},
        "retry": {"type": "integer", "description": "Milliseconds to wait before reconnecting."},
    },
}
Proof = Callable[[], bool]


class Stream(Route):
    """A browser's EventSource cannot send a token, so this one route takes the pages' cookies too.

    That is safe because it changes nothing, and no other site is allowed to read an answer to cookies.
    """

    permission_classes = [Anyone]
    http_method_names = ["get"]
    takes_quick_tokens = True
    shared_cache_control = "private, no-store"

    @extend_schema(
        parameters=[WATCH],
        responses={
            (200, CONTENT_TYPE): EVENT,
            403: OpenApiResponse(ErrorsSerializer, "The caller may not follow that."),
            503: OpenApiResponse(
                ErrorsSerializer, "The server holds as many streams as it can. Poll instead."
            ),
        },
    )
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Follow a tournament as it changes

        Server-sent events. An event is named for what it follows, and comes on connecting and after each
        change. It says only that there is something new: wait for a random part of its `spread`, in seconds,
        and then read the usual route. `ping` comes about every 10 seconds, and `end` gives a `reason`.
        """
        topics = read_topics(request.query_params.get("watch") or DEFAULT)
        slug = slug.lower()
        known = public_tournament(slug) or find(Tournament.objects.all(), slug=slug)
        actor, proof = self._by_token(known) if request.auth else _by_cookie(request._request, known, topics)
        entered = actor.entrant and actor.entrant.tournament_id == known.pk
        tournament = known if known.public or entered else find(visible_tournaments(actor), slug=slug)
        watch = begin_watch(actor=actor, tournament=tournament, topics=topics, proof=proof)
        return stream(request._request, watch)

    def _by_token(self, tournament: Tournament) -> tuple[Actor, Proof]:
        token = self.request.META["HTTP_AUTHORIZATION"].split()[-1]
        organiser = self.actor.organises(tournament.club_id)
        return self.actor, _Token(token, tournament.club_id if organiser else None)


def _by_cookie(
    request: HttpRequest, tournament: Tournament, topics: Collection[Topic]
) -> tuple[Actor, Proof | None]:
    """Who the cookies say is asking: the followed entrant, an organiser, any entrant, or else the public."""
    if tournament.is_quick:
        return held_quick(request, tournament.pk) or PUBLIC, None
    held = [each for each in held_entrants(request) if each.tournament_id == tournament.pk]
    if followed := [each for each in held if Topic(Kind.ENTRANT, each.pk) in topics]:
        return Actor(entrant=followed[0]), None
    session = _Session(request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""), tournament.club_id)
    if organiser := session.organiser():
        return organiser, session
    return Actor(entrant=held[0]) if held else PUBLIC, None


@dataclass(frozen=True)
class _Token:
    """Whether a token still works, and its owner still organises the club if they did."""

    token: str = field(repr=False)
    club_id: int | None

    def __call__(self) -> bool:
        actor = actor_for_token(self.token)
        return actor is not None and (self.club_id is None or actor.organises(self.club_id))


@dataclass(frozen=True)
class _Session:
    """Whether one of the club's organisers is still signed in to a session."""

    key: str = field(repr=False)
    club_id: int

    def __call__(self) -> bool:
        return self.organiser() is not None

    def organiser(self) -> Actor | None:
        request = HttpRequest()
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(self.key)
        user = get_user(request)
        actor = Actor(user=user) if isinstance(user, User) else PUBLIC
        return actor if actor.organises(self.club_id) else None
