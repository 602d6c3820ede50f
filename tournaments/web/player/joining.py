"""Signing oneself up and checking oneself in, from the public page."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from tournaments.limits import MAX_NAME
from tournaments.models import ShownAs
from tournaments.services.base.actors import Actor
from tournaments.services.base.errors import ServiceError
from tournaments.services.entrants.attendance import check_in as check_entrant_in
from tournaments.services.entrants.attendance import may_check_in, places_left
from tournaments.services.entrants.sign_up import sign_up, sign_up_is_open
from tournaments.services.entrants.sign_up_limits import Allowance, TooFast
from tournaments.web.actors import entrant_in, tournament_or_404
from tournaments.web.player.links import sign_in
from tournaments.web.player.privacy import NicknameForm


class SignUpForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        max_length=MAX_NAME,
        help_text=_("As it will stand in the seating and the standings."),
        widget=forms.TextInput({"autocomplete": "name", "dir": "auto"}),
    )
    email = forms.EmailField(
        label=_("Email"),
        required=False,
        help_text=_("Only the organisers see it. If the club knows you by it, your rating carries on."),
        widget=forms.EmailInput({"autocomplete": "email"}),
    )

    def __init__(self, data: Any, shown_as: str) -> None:
        super().__init__(data)
        if shown_as != ShownAs.WHOLE:
            self.fields["name"].help_text = gettext(
                "First name, then surname. Only organisers see all of it."
            )
        if shown_as == ShownAs.NICKNAME:
            self.fields |= NicknameForm().fields
            self.order_fields(["name", "nickname"])


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = tournament_or_404(request, slug)[1]
    form, status = (
        SignUpForm(request.POST if request.method == "POST" else None, tournament.club.shown_as),
        200,
    )
    if form.is_valid():
        browser = request.META.get("CSRF_COOKIE", "")
        allowance = Allowance(tournament, browser=browser, address=request.META.get("REMOTE_ADDR", ""))
        try:
            allowance.require()
            entrant = sign_up(tournament=tournament, browser=browser, **form.cleaned_data)
        except ServiceError as error:
            form.add_error(error.field if error.field in form.fields else None, str(error.message))
            status = error.status if isinstance(error, TooFast) else 200
        else:
            allowance.spend()
            return sign_in(request, entrant, welcome=True)
    context = {
        "tournament": tournament,
        "form": form,
        "is_open": sign_up_is_open(tournament),
        "places_left": places_left(tournament),
        "entrant": entrant_in(request, tournament),
    }
    return render(request, "player/join.html", context, status=status)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def check_in(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = tournament_or_404(request, slug)[1]
    entrant = entrant_in(request, tournament)
    if entrant and request.method == "POST":
        try:
            return sign_in(request, check_entrant_in(actor=Actor(entrant=entrant), entrant=entrant))
        except ServiceError as error:
            messages.error(request, str(error.message))
            return redirect("check-in", slug)
    context = {
        "tournament": tournament,
        "entrant": entrant,
        "may_check_in": entrant and may_check_in(tournament, entrant),
        "may_sign_up": sign_up_is_open(tournament),
    }
    return render(request, "player/check_in.html", context)
