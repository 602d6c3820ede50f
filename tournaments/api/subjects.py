"""The thing that a path names, found among those that the caller may see."""

import re
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request
from rest_framework.serializers import Serializer

from tournaments.api.access import Organisers, OrganisersWrite
from tournaments.api.route import OneClubsRoute, Route, find
from tournaments.api.serializers.entrants import EntrantSerializer
from tournaments.api.serializers.heats import HeatSerializer
from tournaments.api.serializers.matches import MatchSerializer
from tournaments.models import Club, Entrant, Heat, Match, Player, Tournament
from tournaments.services.base.errors import Forbidden, Invalid, NotFound
from tournaments.services.base.visibility import (
    is_tournament_match,
    may_see_rounds,
    organised_clubs,
    own_match,
    visible_clubs,
    visible_heats,
    visible_matches,
    visible_players,
    visible_tournaments,
)

# A version, bare or quoted, or a match's ETag.
IF_MATCH = re.compile(r'(?:W/)?("?)(?P<version>[0-9]{1,10})(?:-[0-9a-z-]+)?\1')


class TournamentRoute(OneClubsRoute):
    permission_classes = [Organisers]

    @cached_property
    def tournament(self) -> Tournament:
        return find(visible_tournaments(self.actor), slug=self.kwargs["slug"].lower())

    @property
    def club_id(self) -> int:
        return self.tournament.club_id

    def read_with_entrants(self, shape: type[Serializer[Any]], *keys: str) -> dict[str, Any]:
        """The body, with this tournament's entrants in place of the ids under `keys`."""
        body, entrants = self.read(shape), self.tournament.entrants.all()
        return body | {key: find(entrants, key, pk=body[key]) for key in keys if key in body}


class HeatRoute(TournamentRoute):
    serializer_class: Any = HeatSerializer

    @cached_property
    def heat(self) -> Heat:
        return find(visible_heats(self.actor), tournament=self.tournament, number=self.kwargs["number"])

    @property
    def club_id(self) -> int:
        return self.heat.tournament.club_id


class EntrantRoute(TournamentRoute):
    serializer_class = EntrantSerializer

    @cached_property
    def entrant(self) -> Entrant:
        entrants = Entrant.objects.filter(tournament__in=visible_tournaments(self.actor))
        return find(entrants.select_related("tournament", "player"), pk=self.kwargs["id"])

    @cached_property
    def tournament(self) -> Tournament:
        return self.entrant.tournament


class MatchRoute(TournamentRoute):
    serializer_class: Any = MatchSerializer
    takes_quick_tokens = True

    def check_permissions(self, request: Request) -> None:
        """Without its token a quick match is a 404, even where the answer would be to send a token."""
        try:
            super().check_permissions(request)
        except NotAuthenticated:
            if is_tournament_match(self.kwargs["id"]):
                raise
            find(Match.objects.none())

    @cached_property
    def match(self) -> Match:
        pk = self.kwargs["id"]
        return own_match(self.actor, pk) or find(visible_matches(self.actor), pk=pk)

    @cached_property
    def tournament(self) -> Tournament:
        return self.match.tournament

    @property
    def change(self) -> dict[str, Any]:
        """The arguments that every service which changes a match takes."""
        return {"actor": self.actor, "match": self.match, "version": self._version_seen()}

    def require_rounds(self) -> None:
        if not may_see_rounds(self.actor, self.match):
            raise NotFound("sealed", _("This match's rounds are hidden until its heat closes."))

    def version_shown(self, body: Any) -> int | None:
        return body.get("version") if isinstance(body, dict) else None

    def _version_seen(self) -> int | None:
        header = self.request.headers.get("If-Match", "*").strip()
        if header == "*":
            return None
        if parts := IF_MATCH.fullmatch(header):
            return int(parts["version"])
        raise Invalid("bad_version", _("If-Match takes the match's version, or the ETag that came with it."))


class OwnClubRoute(Route):
    """A list that anyone may read, and to which organisers add for one of their clubs."""

    permission_classes = [OrganisersWrite]

    @property
    def club_id(self) -> int:
        return self.own_club(None).pk

    def own_club(self, club_id: int | None) -> Club:
        """The club that a body names, or else the organiser's first."""
        clubs = organised_clubs(self.actor)
        if club_id is not None:
            return find(clubs, "club", pk=club_id)
        if first := clubs.order_by("pk").first():
            return first
        raise Forbidden("not_organiser", _("Only a club's organisers can do this."))


class ClubRoute(OneClubsRoute):
    permission_classes = [Organisers]

    @cached_property
    def club(self) -> Club:
        return find(visible_clubs(self.actor), pk=self.kwargs["id"])

    @property
    def club_id(self) -> int:
        return self.club.pk


class PlayerRoute(OneClubsRoute):
    permission_classes = [OrganisersWrite]

    @cached_property
    def player(self) -> Player:
        return find(visible_players(self.actor), pk=self.kwargs["id"])

    @property
    def club_id(self) -> int:
        return self.player.club_id
