"""The table's pad: its page, and the region of it that is polled."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from tournaments.limits import MAX_REASON
from tournaments.models import Heat
from tournaments.services.base.revisions import match_revision
from tournaments.web.actors import held_entrants, match_or_404, session_actor
from tournaments.web.live import fragment
from tournaments.web.player.forms import round_forms
from tournaments.web.player.table import Pad
from tournaments.web.polls import Stamp, polled


class NotAtTable(PermissionDenied):
    def __init__(self, pad: Pad) -> None:
        super().__init__()
        self.match = pad.match


def open_pad(request: HttpRequest, match_id: int) -> Pad:
    """The pad for one of the table's players or an organiser. The panel's links ask for the organiser's."""
    actor, match = match_or_404(request, match_id)
    if match.heat.status == Heat.Status.DRAFT:
        raise Http404
    organiser = session_actor(request)
    as_player = actor.seat_at(match) and not {"next", "round"} & set(request.GET)
    if not as_player and organiser.organises(match.tournament.club_id):
        asked = request.GET.get("round")
        stored = {str(number): number for number in range(1, match.rounds_played + 1)}
        return Pad(organiser, match, stored.get(asked or ""))
    if not actor.seat_at(match):
        raise NotAtTable(Pad(actor, match))
    return Pad(actor, match)


@never_cache
@ensure_csrf_cookie
@require_safe
def page(request: HttpRequest, match_id: int) -> HttpResponse:
    try:
        pad = open_pad(request, match_id)
    except NotAtTable as refusal:
        return render(request, "player/not_at_table.html", {"match": refusal.match}, status=403)
    except Http404:
        if not held_entrants(request):
            raise
        messages.info(request, "That table is not in play. The heat may have been seated again.")
        return redirect("player-home")
    if pad.match.dealt:
        return redirect("online" if pad.seat else "public:match", match_id)
    if "round" in request.GET and not pad.correcting:
        # Otherwise the page would turn into a correction as soon as that round was stored.
        query = request.GET.copy()
        del query["round"]
        return redirect(reverse("pad", args=[match_id], query=query))
    context = {
        "forms": round_forms(pad.match.game, with_bots=bool(pad.bots)),
        "after_correction": _asked_way_back(request) or reverse("pad", args=[match_id], query={"next": ""}),
        "longest_reason": MAX_REASON,
    }
    return render(request, "player/pad.html", _context(request, pad) | context)


@require_safe
@polled(lambda match_id: Stamp(match_revision(match_id)))
def table(request: HttpRequest, match_id: int) -> HttpResponse:
    pad = open_pad(request, match_id)
    if pad.match.dealt or ("round" in request.GET and not pad.correcting):
        return HttpResponseClientRefresh()
    return fragment(request, pad.etag, lambda: render_table(request, pad))


def render_table(request: HttpRequest, pad: Pad) -> str:
    return render_to_string("player/update.html", _context(request, pad), request)


def _context(request: HttpRequest, pad: Pad) -> dict[str, Any]:
    usual = reverse("admin:index" if pad.actor.user else "player-home")
    return pad.context | {"way_back": (pad.actor.user and _asked_way_back(request)) or usual}


def _asked_way_back(request: HttpRequest) -> str:
    asked = request.GET.get("next", "")
    return asked if url_has_allowed_host_and_scheme(asked, {request.get_host()}, request.is_secure()) else ""
