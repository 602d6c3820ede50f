"""The player's home: where do I sit, and then how am I doing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from tournaments.http import stamps
from tournaments.http.keeping import STAMP_ON_ARRIVAL, kept
from tournaments.services.base.tokens import any_revoked, entrant_link
from tournaments.web.actors import held_entrants, held_tokens
from tournaments.web.live import fragment
from tournaments.web.player.day import Day


@never_cache
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    held = held_entrants(request)
    revoked = any_revoked(held_tokens(request)[:1])
    if not held:
        return render(request, "player/signed_out.html", {"revoked": revoked})
    context = {"day": Day(held[0], held), "others": held[1:], "revoked": revoked}
    context |= {"link": entrant_link(held[0]), "welcome": "welcome" in request.GET}
    return render(request, "player/home.html", context)


@kept(stamps.home)
@require_safe
def day(request: HttpRequest, entrant_id: int) -> HttpResponse:
    held = held_entrants(request)
    if not held or held[0].pk != entrant_id:
        return HttpResponseClientRefresh()
    day = Day(held[0], held, request.META.get(STAMP_ON_ARRIVAL))
    return fragment(request, day.etag, lambda: render_to_string("player/day.html", {"day": day}, request))
