"""The online table: its page, the part of it that is polled, and a move."""

import json
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.live import stood_in
from games.seeds import commitment
from tournaments.http import stamps
from tournaments.http.keeping import kept
from tournaments.models import Match
from tournaments.services.base.actors import Actor
from tournaments.services.base.errors import ServiceError
from tournaments.services.base.locks import snapshot
from tournaments.services.base.records import result_of
from tournaments.services.base.visibility import may_see_rounds, revealed_seed
from tournaments.services.matches.moves import make_move, round_in_play
from tournaments.web.actors import match_or_404
from tournaments.web.live import etag_for, fragment
from tournaments.web.match_context import match_context
from tournaments.web.quick.table import quick_at


class MoveForm(forms.Form):
    round = forms.IntegerField()
    turn = forms.IntegerField()
    move = forms.CharField(max_length=500)

    def clean_move(self) -> object:
        try:
            return json.loads(self.cleaned_data["move"])
        except (ValueError, RecursionError) as error:
            raise forms.ValidationError(_("Not JSON.")) from error


@never_cache
@require_safe
@snapshot()
def page(request: HttpRequest, match_id: int) -> HttpResponse:
    actor, match = _dealt_match(request, match_id)
    template = "quick/online.html" if actor.quick else "online/page.html"
    return render(request, template, _context(actor, match) | {"etag": _etag(actor, match)})


@kept(stamps.table)
@require_safe
@snapshot()
def poll(request: HttpRequest, match_id: int) -> HttpResponse:
    actor, match = _dealt_match(request, match_id)
    return fragment(
        request, _etag(actor, match), lambda: render_to_string("online/table.html", _context(actor, match))
    )


@require_POST
def move(request: HttpRequest, match_id: int) -> HttpResponse:
    actor, match = _dealt_match(request, match_id)
    form = MoveForm(request.POST)
    if not form.is_valid():
        return JsonResponse({"message": _("That move could not be read. Reload the page.")}, status=400)
    sent = form.cleaned_data
    try:
        make_move(actor=actor, match=match, number=sent["round"], turn=sent["turn"], move=sent["move"])
    except ServiceError as error:
        return JsonResponse({"code": error.code, "message": str(error.message)}, status=error.status)
    return HttpResponse(status=204)


def _dealt_match(request: HttpRequest, match_id: int) -> tuple[Actor, Match]:
    actor, match = match_or_404(request, match_id)
    if not match.dealt:
        raise Http404
    return actor, match


def _etag(actor: Actor, match: Match) -> str:
    clocks = match.move_deadline, match.deadline, match.heat.paused_at, match.last_round, match.called_at
    seats = [seat.name for seat in match.seats.all()], actor.seat_at(match)
    return etag_for(match.pk, match.version, match.heat.status, match.bot_error, clocks, seats)


def _context(actor: Actor, match: Match) -> dict[str, Any]:
    seats = list(match.seats.all())
    play = round_in_play(actor=actor, match=match)
    for option in play["moves"] if play else ():
        option["json"] = json.dumps(option["move"])
    result = result_of(match) if may_see_rounds(actor, match) else None
    own = actor.seat_at(match)
    return {
        **match_context(match),
        "quick": quick_at(actor, match),
        "seats": seats,
        "names": [
            _("%(name)s (you)") % {"name": seat.name} if seat.number == own else seat.name for seat in seats
        ],
        "own": seats[own - 1] if own else None,
        "play": play,
        "stood_in": own and result and stood_in(result.record, match.steps, own),
        "result": result,
        "last": result.rounds[-1] if result and result.rounds else None,
        "seed_hash": commitment(match.random_seed),
        "seed": revealed_seed(match),
    }
