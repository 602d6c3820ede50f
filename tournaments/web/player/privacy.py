"""A player's own page about their data: what is public, a download, and asking to be anonymised."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from tournaments.limits import MAX_NICKNAME
from tournaments.services.base.actors import Actor
from tournaments.services.base.errors import ServiceError
from tournaments.services.clubs import privacy
from tournaments.services.reports.own_data import export_own_data
from tournaments.web.actors import held_entrants


class NicknameForm(forms.Form):
    nickname = forms.CharField(
        label=gettext_lazy("Nickname"),
        max_length=MAX_NICKNAME,
        required=False,
        help_text=gettext_lazy(
            "Shown in place of your name. Without one, your first name and an initial are."
        ),
        widget=forms.TextInput({"autocomplete": "nickname", "dir": "auto"}),
    )


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, entrant_id: int) -> HttpResponse:
    actor = _holder(request, entrant_id)
    entrant, player = privacy.own_player(actor)
    form = NicknameForm(
        request.POST if request.method == "POST" else None, initial={"nickname": player.nickname}
    )
    if form.is_valid():
        try:
            privacy.choose_own_nickname(actor=actor, **form.cleaned_data)
        except ServiceError as error:
            form.add_error("nickname", error.message)
        else:
            messages.success(request, _("Saved your nickname."))
            return redirect("player-privacy", entrant_id)
    complete = privacy.speaks_for_player(entrant)
    context = {
        "entrant": entrant,
        "player": player,
        "tournament": entrant.tournament,
        "complete": complete,
        "form": form if form.is_bound or (complete and privacy.goes_by_nickname(player)) else None,
    }
    return render(request, "player/privacy.html", context)


@never_cache
@require_safe
def download(request: HttpRequest, entrant_id: int) -> HttpResponse:
    file = export_own_data(actor=_holder(request, entrant_id))
    headers = {"Content-Disposition": content_disposition_header(True, file.filename)}
    return HttpResponse(file.content, file.content_type, headers=headers)


@require_POST
def ask(request: HttpRequest, entrant_id: int) -> HttpResponse:
    actor = _holder(request, entrant_id)
    if "take_back" in request.POST:
        privacy.close_request(actor=actor, player=privacy.own_player(actor)[1])
        messages.success(request, _("You have taken back your request."))
    else:
        privacy.ask_to_be_anonymised(actor=actor)
        messages.success(request, _("The organisers have your request."))
    return redirect("player-privacy", entrant_id)


def _holder(request: HttpRequest, entrant_id: int) -> Actor:
    for entrant in held_entrants(request):
        if entrant.pk == entrant_id and entrant.player_id:
            return Actor(entrant=entrant)
    raise Http404
