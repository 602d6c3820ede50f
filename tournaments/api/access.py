"""Who is calling, and whether they may use a route at all."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from tournaments.services.base.actors import PUBLIC, Actor, Reseats, require_organiser
from tournaments.services.base.tokens import actor_for_token
from tournaments.services.base.visibility import organised_clubs

HOW_TO_SEND = gettext_lazy("Send a token in the header Authorization: Bearer TOKEN.")


@dataclass(frozen=True)
class Caller(Actor):
    """An actor for the length of one request, whose clubs are read once however long a list is."""

    @cached_property
    def _clubs(self) -> set[int]:
        return set(organised_clubs(self).values_list("pk", flat=True))

    def organises(self, club_id: int) -> bool:
        return super().organises(club_id) if self.entrant else club_id in self._clubs


def actor_of(request: Request) -> Actor:
    return request.auth if isinstance(request.auth, Actor) else PUBLIC


class BearerToken(BaseAuthentication):
    """Finds the caller by the bearer token. Cookies are ignored, so no other site can act for a visitor.

    A quick match's token counts as none, except at a view that `takes_quick_tokens`.
    """

    def authenticate(self, request: Request) -> tuple[Any, Actor] | None:
        header = request.META.get("HTTP_AUTHORIZATION")
        if not header:
            return None
        scheme, _space, token = header.strip().partition(" ")
        if scheme.lower() != "bearer":
            raise AuthenticationFailed(HOW_TO_SEND, "invalid_token")
        actor = actor_for_token(token.strip())
        if actor is None:
            raise AuthenticationFailed(
                _("That token is not valid. It may have been replaced."), "invalid_token"
            )
        if actor.quick and not getattr(request.parser_context["view"], "takes_quick_tokens", False):
            return None
        begun = request.query_params.get("published_tables") == "begun"
        reseats = Reseats("hold" if begun else "at_once")
        return actor.user, Caller(user=actor.user, entrant=actor.entrant, quick=actor.quick, reseats=reseats)

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class Anyone(BasePermission):
    """The permission that lets everyone in. The stricter ones extend it, and the schema reads them."""

    def needs_token(self, method: str) -> bool:
        return False

    def has_permission(self, request: Request, view: Any) -> bool:
        method = request.method or ""
        # A method that the route lacks is a 405 for everybody.
        if self.needs_token(method) and method in view.allowed_methods:
            if request.auth is None:
                raise NotAuthenticated(HOW_TO_SEND)
            self.admit(view)
        return True

    def admit(self, view: Any) -> None:
        """Refuse a caller who has a token, but not the right one."""


class TokenHolders(Anyone):
    """Lets in any valid token. The service then decides whether its holder may do this."""

    def needs_token(self, method: str) -> bool:
        return True


class Organisers(TokenHolders):
    def admit(self, view: Any) -> None:
        require_organiser(view.actor, view.club_id)


class OrganisersWrite(Organisers):
    """Lets anyone read, and only the club's organisers write."""

    def needs_token(self, method: str) -> bool:
        return method not in SAFE_METHODS
