"""What a player would want to be interrupted for. A page asks for this while nobody is looking at it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from tournaments.http import stamps
from tournaments.http.keeping import kept
from tournaments.services.base.locks import snapshot
from tournaments.services.reports.entrant_summary import Day
from tournaments.web.actors import held_entrants, held_quick_actors
from tournaments.web.live import etag_for, fragment


@kept(stamps.news)
@require_safe
@snapshot()
def news(request: HttpRequest, entrant_id: int) -> HttpResponse:
    held = [*held_entrants(request), *(each.entrant for each in held_quick_actors(request))]
    entrant = next((each for each in held if each and each.pk == entrant_id), None)
    if entrant is None:
        raise Http404
    etag = etag_for(entrant_id, stamps.news(entrant_id).revision)
    return fragment(request, etag, lambda: render_to_string("player/news.html", {"day": Day(entrant)}))
