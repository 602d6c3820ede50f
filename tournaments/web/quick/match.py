"""A quick match's own pages: following it, its replay and record, its links, and what comes after it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tournaments.http import stamps
from tournaments.http.keeping import kept
from tournaments.services.base.errors import ServiceError
from tournaments.services.base.locks import snapshot
from tournaments.services.base.records import published_record, result_of
from tournaments.services.base.tokens import is_this_machine_only, quick_link
from tournaments.services.base.visibility import invited_by
from tournaments.services.quick.starting import delete_quick_table, play_again
from tournaments.web.actors import match_or_404
from tournaments.web.live import etag_for, fragment
from tournaments.web.match_context import match_context
from tournaments.web.quick.table import Quick, quick_at

View = Callable[[HttpRequest, int], HttpResponse]


def gone(request: HttpRequest) -> HttpResponse:
    """The 404 page, which is the same for a match that has expired, never was, or is someone else's."""
    if not settings.QUICK_MATCHES:
        raise Http404
    return render(request, "quick/gone.html", {"days": settings.QUICK_DAYS}, status=404)


def for_holders(page: Callable[[HttpRequest, Quick], HttpResponse]) -> View:
    @wraps(page)
    def view(request: HttpRequest, match_id: int) -> HttpResponse:
        try:
            quick = quick_at(*match_or_404(request, match_id))
        except Http404:
            quick = None
        response = page(request, quick) if quick else gone(request)
        response["X-Robots-Tag"] = "noindex"
        if "Cache-Control" not in response:
            add_never_cache_headers(response)
        return response

    return view


@kept(stamps.table, only_with="live")
@require_safe
@snapshot()
@for_holders
def watch(request: HttpRequest, quick: Quick) -> HttpResponse:
    """The scores so far, and every round."""
    etag = etag_for(quick.match.pk, quick.match.version, quick.actor.name)
    if "live" in request.GET:
        return fragment(request, etag, lambda: render_to_string("quick/rounds.html", _rounds(quick)))
    return render(request, "quick/watch.html", _rounds(quick) | {"etag": etag})


@require_safe
@for_holders
def record(request: HttpRequest, quick: Quick) -> HttpResponse:
    response = JsonResponse(published_record(quick.match).to_json())
    name = f"{quick.match.game}-{quick.match.pk}.json"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


@require_safe
@for_holders
def share(request: HttpRequest, quick: Quick) -> HttpResponse:
    origin, match = request.build_absolute_uri("/")[:-1], quick.match
    follow = quick_link(match.tournament.quick.follower, fallback_origin=origin)
    context = {
        "quick": quick,
        "match": match,
        "follow": follow,
        "only_here": is_this_machine_only(follow),
        "invitations": [
            (guest.name, quick_link(guest, fallback_origin=origin))
            for guest in invited_by(quick.actor, match).values()
        ],
    }
    if quick.actor.entrant and quick.actor.seat_at(match):
        context["own"] = quick_link(quick.actor.entrant, fallback_origin=origin)
    return render(request, "quick/share.html", context)


@require_POST
@for_holders
def again(request: HttpRequest, quick: Quick) -> HttpResponse:
    try:
        match = play_again(actor=quick.actor, match=quick.match, address=request.META.get("REMOTE_ADDR", ""))
    except ServiceError as error:
        messages.error(request, error.message)
        return redirect(quick.url)
    return redirect(Quick(quick.actor, match).url)


@require_POST
@for_holders
def delete(request: HttpRequest, quick: Quick) -> HttpResponse:
    try:
        delete_quick_table(actor=quick.actor, match=quick.match)
    except ServiceError as error:
        messages.error(request, error.message)
        return redirect(quick.url)
    messages.success(request, _("The match is deleted."))
    return redirect("quick:start")


def _rounds(quick: Quick) -> dict[str, Any]:
    result = result_of(quick.match)
    last = result.rounds[-1] if result.rounds else None
    return {**match_context(quick.match), "quick": quick, "result": result, "last": last}
