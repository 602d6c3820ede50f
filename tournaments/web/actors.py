"""Who is behind a request: an organiser's session, or the private links that this browser has opened.

A phone may hold links for several tournaments, or for two players who share it. The latest comes first.
An actor is an organiser or an entrant and never both, so that the audit log says who acted.
"""

from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404

from tournaments.models import Entrant, Heat, Match, Tournament, User
from tournaments.services.base.actors import PUBLIC, Actor, Reseats
from tournaments.services.base.tokens import entrant_token, entrants_for_tokens, quick_actors
from tournaments.services.base.visibility import visible_matches, visible_tournaments

COOKIE = "links"
COOKIE_AGE = timedelta(days=400)  # the longest that browsers allow
MOST_LINKS = 12
# Apart, so that an evening of quick matches cannot push out a tournament's link.
QUICK_COOKIE = "quick"
MOST_QUICK_LINKS = 20


def held_tokens(request: HttpRequest) -> list[str]:
    return request.COOKIES.get(COOKIE, "").split(".")[:MOST_LINKS]


def held_entrants(request: HttpRequest) -> list[Entrant]:
    """Whose working links this browser holds. Without the cookie, this costs no query."""
    return entrants_for_tokens(held_tokens(request))


def hold(response: HttpResponseBase, entrants: Sequence[Entrant]) -> None:
    """Make the browser hold the links of these entrants and no others."""
    _set_links(response, COOKIE, list(dict.fromkeys(entrants))[:MOST_LINKS])


def held_quick_actors(request: HttpRequest) -> list[Actor]:
    """Who this browser is at each of its quick tables, the latest first."""
    return quick_actors(request.COOKIES.get(QUICK_COOKIE, "").split(".")[:MOST_QUICK_LINKS])


def held_quick(request: HttpRequest, table_id: int) -> Actor | None:
    return next(
        (each for each in held_quick_actors(request) if each.quick and each.quick.pk == table_id), None
    )


def hold_quick(request: HttpRequest, response: HttpResponseBase, entrant: Entrant) -> None:
    """Make the browser hold this link, in place of any other to the same table."""
    held = (each.entrant for each in held_quick_actors(request) if each.entrant)
    others = [each for each in held if each.tournament_id != entrant.tournament_id]
    _set_links(response, QUICK_COOKIE, [entrant, *others][:MOST_QUICK_LINKS])


def _set_links(response: HttpResponseBase, cookie: str, entrants: Sequence[Entrant]) -> None:
    tokens = [entrant_token(entrant) for entrant in entrants]
    response.set_cookie(
        cookie,
        ".".join(tokens),
        max_age=COOKIE_AGE if tokens else 0,
        secure=bool(settings.SESSION_COOKIE_SECURE),
        httponly=True,
        samesite="Lax",
    )


def session_actor(request: HttpRequest) -> Actor:
    """The signed-in organiser of any club, or else the public."""
    # A pad cannot ask about the published tables that a correction reaches, so they wait for the panel.
    return Actor(user=request.user, reseats=Reseats("hold")) if isinstance(request.user, User) else PUBLIC


def entrant_in(request: HttpRequest, tournament: Tournament) -> Entrant | None:
    return next((each for each in held_entrants(request) if each.tournament_id == tournament.pk), None)


def actor_for(request: HttpRequest, tournament: Tournament) -> Actor:
    """The tournament's organiser, or else its entrant, or else the public."""
    organiser = session_actor(request)
    if organiser.organises(tournament.club_id):
        return organiser
    return Actor(entrant=entrant_in(request, tournament))


def actor_at(request: HttpRequest, match: Match) -> Actor:
    """Who the visitor is at a match. An organiser who also holds a seat's link is a player there."""
    if match.tournament.is_quick:
        return held_quick(request, match.tournament_id) or PUBLIC
    held = (Actor(entrant=entrant, reseats=Reseats("hold")) for entrant in held_entrants(request))
    seated = next((actor for actor in held if actor.seat_at(match)), None)
    if seated and match.heat.status != Heat.Status.DRAFT:
        return seated
    return actor_for(request, match.tournament)


def tournament_or_404(request: HttpRequest, slug: str) -> tuple[Actor, Tournament]:
    """A tournament that the visitor may see, and who they are in it."""
    tournament = get_object_or_404(Tournament, slug=slug)
    actor = actor_for(request, tournament)
    if not visible_tournaments(actor).filter(pk=tournament.pk).exists():
        raise Http404
    return actor, tournament


def match_or_404(request: HttpRequest, match_id: int) -> tuple[Actor, Match]:
    """A whole match that the visitor may see, and who they are at it."""
    match = Match.objects.read_whole(match_id)
    if match is None:
        raise Http404
    actor = actor_at(request, match)
    plays = actor.seat_at(match) and match.heat.status != Heat.Status.DRAFT
    if not (plays or visible_matches(actor).filter(pk=match_id).exists()):
        raise Http404
    return actor, match
