"""Getting the players their private links."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from tournaments.panel.downloads import attachment
from tournaments.panel.screen import Button, Screen
from tournaments.services.base.tokens import is_this_machine_only
from tournaments.services.mail.links import links_sheet, mail_link, mail_links, mailing_of


class Links(Screen):
    title = gettext_lazy("Send the links")
    tab = "players"
    template_name = "panel/players/links.html"

    def context(self) -> dict[str, Any]:
        context = {"site": settings.PUBLIC_URL, "local": is_this_machine_only(settings.PUBLIC_URL)}
        if not settings.MAIL_IS_SET:
            return context
        mailing = mailing_of(actor=self.actor, tournament=self.tournament)
        left_out = [
            (_("The mail server did not take their email"), mailing.failed),
            (_("No email address"), mailing.no_address),
            (_("Asked for no more email"), mailing.stopped),
            (_("Too many signed up with their address"), mailing.held_back),
        ]
        owed = len(mailing.unsent) + len(mailing.failed)
        return context | {"mailing": mailing, "owed": owed, "left_out": left_out}


class LinksSheet(Screen):
    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        format = request.GET.get("format", "csv")
        return attachment(links_sheet(actor=self.actor, tournament=self.tournament, format=format))


class MailLinks(Button):
    def home(self) -> str:
        return self.url("links")

    def perform(self) -> str:
        if not (count := mail_links(actor=self.actor, tournament=self.tournament)):
            waiting = mailing_of(actor=self.actor, tournament=self.tournament).waiting
            return "" if waiting else _("There was nobody left to send a link to.")
        return ngettext("Sending %(count)s link.", "Sending %(count)s links.", count) % {"count": count}


class MailLink(Button):
    def home(self) -> str:
        return self.url("entrant", self.entrant)

    def perform(self) -> str:
        mail_link(actor=self.actor, entrant=self.entrant)
        return _("Sending %(name)s their link.") % {"name": self.entrant}
