"""Making, showing and withdrawing one-time links."""

from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.limits import MAX_NAME
from tournaments.panel.club.organisers import ClubQuestion
from tournaments.panel.screen import Button, Screen
from tournaments.services.base.errors import NotFound
from tournaments.services.base.tokens import is_this_machine_only
from tournaments.services.clubs import account_links


class InvitationForm(forms.Form):
    note = forms.CharField(
        label=gettext_lazy("Who is it for?"),
        help_text=gettext_lazy("This only tells your links apart. They choose their own username."),
        max_length=MAX_NAME,
    )


class Invite(ClubQuestion):
    title = gettext_lazy("Invite a co-organiser")
    text = gettext_lazy("You get a link to pass on. Whoever uses it can do all that you can in {club}.")
    button = gettext_lazy("Make the link")
    form_class = InvitationForm

    def perform(self, note: str) -> HttpResponse:
        link = account_links.issue_invitation(actor=self.actor, club=self.club, note=note)
        return redirect("admin:account_link", self.club.pk, link.pk)


class ResetPassword(ClubQuestion):
    title = gettext_lazy("Reset the password of {organiser}?")
    text = gettext_lazy("You get a link at which they choose a new one. The old one works until then.")
    button = gettext_lazy("Make the link")

    def context(self) -> dict[str, Any]:
        refusal = account_links.why_no_reset(self.actor, self.organiser)
        return {"caution": refusal if self.request.method == "GET" else ""}

    def perform(self) -> HttpResponse:
        link = account_links.issue_reset_link(actor=self.actor, user=self.organiser)
        return redirect("admin:account_link", self.club.pk, link.pk)


class ShowLink(Screen):
    """Shows a one-time link to the organiser who made it, as often as they like while it works."""

    title = gettext_lazy("Pass this link on")
    template_name = "panel/club/account_link.html"

    def context(self) -> dict[str, Any]:
        if self.account_link.issuer != self.actor.user:
            raise NotFound("not_found", _("Only the person who made a link can see it."))
        link = account_links.find_link(account_links.link_token(self.account_link))
        return {"url": account_links.link_url(link), "only_here": is_this_machine_only(settings.PUBLIC_URL)}


class WithdrawLink(Button, ClubQuestion):
    def perform(self) -> str:
        account_links.withdraw_link(actor=self.actor, club=self.club, link=self.account_link)
        return _("The link no longer works.")
