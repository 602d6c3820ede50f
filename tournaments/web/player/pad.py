"""The table's pad: its page, and the region of it that is polled."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from tournaments.http import stamps
from tournaments.http.keeping import kept
from tournaments.http.middleware.content_policy import STRICT
from tournaments.limits import MAX_REASON
from tournaments.models import Heat
from tournaments.services.matches.late_rounds import has_left
from tournaments.web.actors import held_entrants, match_or_404, session_actor
from tournaments.web.live import fragment
from tournaments.web.player.forms import round_forms
from tournaments.web.player.table import Pad
from tournaments.web.quick.table import quick_at


class NotAtTable(PermissionDenied):
    def __init__(self, pad: Pad) -> None:
        super().__init__()
        self.pad = pad


def open_pad(request: HttpRequest, match_id: int, *, leavers: bool = False) -> Pad:
    """The pad for one of the table's players or an organiser. The panel's links ask for the organiser's.

    `leavers` lets in a player whose seat has gone to someone else, to hand in what their phone still holds.
    """
    actor, match = match_or_404(request, match_id)
    if match.heat.status == Heat.Status.DRAFT:
        raise Http404
    organiser = actor if actor.quick else session_actor(request)
    as_player = actor.seat_at(match) and not {"next", "round"} & set(request.GET)
    if not as_player and organiser.organises(match.tournament.club_id):
        asked = request.GET.get("round")
        stored = {str(number): number for number in range(1, match.rounds_played + 1)}
        return Pad(organiser, match, stored.get(asked or ""))
    if not (actor.seat_at(match) or (leavers and has_left(actor, match))):
        raise NotAtTable(Pad(actor, match))
    return Pad(actor, match)


@never_cache
@ensure_csrf_cookie
@require_safe
def page(request: HttpRequest, match_id: int) -> HttpResponse:
    try:
        pad = open_pad(request, match_id)
    except NotAtTable as refusal:
        if quick := quick_at(refusal.pad.actor, refusal.pad.match):
            return redirect(quick.url)
        return _not_at_table(request, refusal.pad)
    except Http404:
        if not held_entrants(request):
            raise
        messages.info(request, _("That table is not in play. The heat may have been seated again."))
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
    template = "quick/pad.html" if pad.actor.quick else "player/pad.html"
    return render(request, template, _context(request, pad) | context)


@require_safe
@kept(stamps.table)
def table(request: HttpRequest, match_id: int) -> HttpResponse:
    pad = open_pad(request, match_id, leavers=True)
    if not pad.is_open_to_actor or pad.match.dealt or ("round" in request.GET and not pad.correcting):
        return HttpResponseClientRefresh()
    return fragment(request, pad.etag, lambda: render_table(request, pad))


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """The service worker. It is no static file, because it serves only pages at or below its own address."""
    return render(request, "player/worker.js", {"policy": STRICT}, content_type="text/javascript")


def render_table(request: HttpRequest, pad: Pad) -> str:
    return render_to_string("player/update.html", _context(request, pad), request)


def _not_at_table(request: HttpRequest, pad: Pad) -> HttpResponse:
    left = has_left(pad.actor, pad.match)
    handed_in = left and any(each.entrant == pad.actor.entrant for each in pad.notes.late)
    context = {"match": pad.match, "pad": pad, "left": left, "handed_in": handed_in}
    return render(request, "player/not_at_table.html", context, status=403)


def _context(request: HttpRequest, pad: Pad) -> dict[str, Any]:
    if quick := quick_at(pad.actor, pad.match):
        return pad.context | {"quick": quick, "way_back": reverse("quick:start")}
    usual = reverse("admin:index" if pad.actor.user else "player-home")
    return pad.context | {"way_back": (pad.actor.user and _asked_way_back(request)) or usual}


def _asked_way_back(request: HttpRequest) -> str:
    asked = request.GET.get("next", "")
    return asked if url_has_allowed_host_and_scheme(asked, {request.get_host()}, request.is_secure()) else ""
