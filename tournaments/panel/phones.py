"""How phones reach this server, and whether one has."""

from ipaddress import ip_address
from typing import Any, Literal, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language

from tournaments.http import first_phone
from tournaments.panel.screen import Screen
from tournaments.services.base.tokens import is_this_machine_only
from tournaments.web.live import etag_for, fragment


class Reach(NamedTuple):
    url: str
    state: Literal["only_here", "no_network", "waiting", "reached", "unwatched"]

    @property
    def etag(self) -> str:
        return etag_for(*self, get_language())


def reach() -> Reach:
    url, host = f"{settings.PUBLIC_URL}/", first_phone.listening_on()
    if is_this_machine_only(url):
        return Reach(url, "no_network" if host and ip_address(host).is_unspecified else "only_here")
    if not host:
        return Reach(url, "unwatched")
    return Reach(url, "reached" if first_phone.has_arrived() else "waiting")


class PhonesRegion(Screen):
    """What the card on the panel's first page polls."""

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        now = reach()
        return fragment(
            request, now.etag, lambda: render_to_string("panel/phones/region.html", {"reach": now})
        )
