"""Opening a private link, and choosing among those that a phone holds."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from tournaments.models import Entrant
from tournaments.services.base.errors import ServiceError
from tournaments.services.base.tokens import any_revoked, entrants_for_tokens
from tournaments.services.entrants.languages import remember_language
from tournaments.services.entrants.onward_links import follow_link
from tournaments.web.actors import held_entrants, hold


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def open_link(request: HttpRequest, token: str) -> HttpResponse:
    """The page of a private link. Only its button signs in, so a chat app's preview gets no cookie."""
    entrant = next(iter(entrants_for_tokens([token])), None)
    if entrant is None:
        revoked = any_revoked([token])
        return render(request, "player/dead_link.html", {"revoked": revoked}, status=410 if revoked else 404)
    held = held_entrants(request)
    if request.method == "POST" or held[:1] == [entrant]:
        remember_language(entrant)
        return sign_in(request, entrant)
    others = [each for each in held if each.tournament_id == entrant.tournament_id and each != entrant]
    return render(request, "player/link.html", {"entrant": entrant, "others": others})


def sign_in(request: HttpRequest, entrant: Entrant, *, welcome: bool = False) -> HttpResponse:
    """Sign the browser in as the entrant. With `welcome`, their page shows them their link to keep."""
    response = redirect(reverse("player-home", query={"welcome": 1} if welcome else None))
    hold(response, [entrant, *held_entrants(request)])
    return response


@require_POST
def switch(request: HttpRequest, entrant_id: int) -> HttpResponse:
    chosen = next((each for each in held_entrants(request) if each.pk == entrant_id), None)
    return sign_in(request, chosen) if chosen else redirect("player-home")


@require_POST
def next_night(request: HttpRequest, entrant_id: int) -> HttpResponse:
    held = held_entrants(request)
    chosen = next((each for each in held if each.pk == entrant_id), None)
    try:
        return sign_in(request, follow_link(chosen, held)) if chosen else redirect("player-home")
    except ServiceError as error:
        messages.error(request, error.message)
        return redirect("player-home")


@require_POST
def sign_out(request: HttpRequest, entrant_id: int) -> HttpResponse:
    response = redirect("player-home")
    hold(response, [each for each in held_entrants(request) if each.pk != entrant_id])
    return response
