"""Starting a quick match, and opening one's link."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.registry import all_games
from tournaments.models import Match
from tournaments.names import unnumbered
from tournaments.services.base.actors import Actor
from tournaments.services.base.errors import ServiceError
from tournaments.services.base.tokens import quick_actors
from tournaments.services.quick.starting import start_quick_match
from tournaments.web.actors import held_quick, held_quick_actors, hold_quick
from tournaments.web.quick.forms import QuickForm
from tournaments.web.quick.match import gone
from tournaments.web.quick.table import Quick

MOST_NAMES = 12


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    if not settings.QUICK_MATCHES:
        raise Http404
    recent, status = _recent(held_quick_actors(request)), 200
    sent = _against_bots(request.POST, recent) if "against_bots" in request.POST else request.POST
    form = QuickForm(sent if request.method == "POST" else None, initial=_as_last_time(recent))
    if form.is_valid():
        try:
            table = start_quick_match(**form.request, address=request.META.get("REMOTE_ADDR", ""))
        except ServiceError as error:
            form.refuse(error)
            status = error.status
        else:
            quick = Quick(Actor(entrant=table.host, quick=table), table.latest)
            response = redirect("quick:share", quick.match.pk) if quick.invites else redirect(quick.url)
            hold_quick(request, response, table.host)
            return response
    context = {"form": form, "recent": recent, "known": _names(recent), "days": settings.QUICK_DAYS}
    return render(request, "quick/start.html", context, status=status)


@never_cache
@require_safe
def open_link(request: HttpRequest, token: str) -> HttpResponse:
    """Open a quick match's link. A phone that has a seat keeps it, so a friend's link shows no hand."""
    actor = next(iter(quick_actors([token])), None)
    if not (actor and actor.entrant and (table := actor.quick)):
        return gone(request)
    held = held_quick(request, table.pk)
    if held and held.entrant and held.entrant != actor.entrant and held.entrant.pk != table.follower_id:
        if actor.entrant.pk != table.follower_id:
            message = _("That link is for %(guest)s. This phone stays in the seat of %(name)s.")
            messages.info(request, message % {"guest": actor.name, "name": held.name})
        return redirect(Quick(held, table.latest).url)
    response = redirect(Quick(actor, table.latest).url)
    response["X-Robots-Tag"] = "noindex"
    hold_quick(request, response, actor.entrant)
    return response


def _recent(held: Sequence[Actor]) -> list[Quick]:
    """The latest match of each table, newest first. One whose game is no longer installed cannot be shown."""
    actors = {actor.quick.pk: actor for actor in held if actor.quick}
    latest = (
        Match.objects.filter(tournament__in=actors).order_by().values("tournament").annotate(last=Max("pk"))
    )
    matches = Match.objects.whole().filter(
        pk__in=latest.values("last"), game__in=[game.slug for game in all_games()]
    )
    return [Quick(actors[match.tournament_id], match) for match in matches.order_by("-pk")]


def _names(recent: Sequence[Quick]) -> list[str]:
    people = (seat for quick in recent for seat in quick.match.seats.all() if not seat.bot)
    names = dict.fromkeys(unnumbered(seat.name)[0] for seat in people)
    return [name for name in names if name != _("Player")][:MOST_NAMES]


def _as_last_time(recent: Sequence[Quick]) -> dict[str, Any]:
    return recent[0].match.playing._asdict() if recent else {"game": all_games()[0].slug}


def _against_bots(sent: QueryDict, recent: Sequence[Quick]) -> dict[str, Any]:
    """The form as it would be filled in for one person and a usual table of middling bots."""
    games = [game for game in all_games() if game.slug == sent["against_bots"] and game.bot_levels]
    if not games:
        return {}
    game = games[0]
    usual = QuickForm().editors[game.slug]
    online = (quick.actor for quick in recent if quick.match.dealt and quick.actor.seat_at(quick.match))
    return {
        **{field.html_name: field.value() for field in usual},
        **{
            f"bot{number}": game.bot_levels[len(game.bot_levels) // 2]
            for number in range(2, game.default_table_size + 1)
        },
        "name1": next((unnumbered(actor.name)[0] for actor in online), _("Player")),
        "game": game.slug,
        "online": True,
        "receipt": sent.get("receipt", ""),
    }
