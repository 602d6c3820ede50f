"""From the ids in an address to objects. The panel's only way in, and it stays within the actor's clubs."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournaments.models import (
    AccountLink,
    Adjustment,
    Club,
    Delivery,
    Entrant,
    Heat,
    KeepApart,
    Match,
    Player,
    Reseating,
    Season,
    Seat,
    Tournament,
    User,
    Webhook,
)
from tournaments.phrases import noun
from tournaments.services.base.actors import Actor
from tournaments.services.base.errors import NotFound
from tournaments.services.base.visibility import organised_clubs, organised_tournaments

REDRAWN = gettext_lazy("It may have been seated again since you last looked.")
GONE = {
    "tournament": gettext_lazy("None of your clubs has a tournament at this address."),
    "season": gettext_lazy("None of your clubs has a season at this address."),
    "club": gettext_lazy("You do not organise this club."),
    "heat": format_lazy("{} {}", gettext_lazy("That heat no longer exists."), REDRAWN),
    "match": format_lazy("{} {}", gettext_lazy("That table no longer exists."), REDRAWN),
    "seat": gettext_lazy("That seat has changed hands since you last looked."),
    "reseating": gettext_lazy("That question has already been settled."),
    "account_link": gettext_lazy("This link has been used, has run out or has been withdrawn."),
    "pair": gettext_lazy("Those two are no longer kept apart."),
}


class Scope:
    """The objects that an address names. Each attribute is set only if the route has such a part."""

    actor: Actor
    found: dict[str, Any]
    tournament: Tournament
    heat: Heat
    match: Match
    seat: Seat
    entrant: Entrant
    adjustment: Adjustment
    pair: KeepApart
    reseating: Reseating
    club: Club
    player: Player
    season: Season
    organiser: User
    webhook: Webhook
    delivery: Delivery
    account_link: AccountLink

    def find(self, parts: Mapping[str, Any]) -> None:
        """Look up each part of the address in order, so that an owner is found before what it owns."""
        for name, key in parts.items():
            found = (
                self._within_reach(name)
                .filter(**{"slug" if name in ("tournament", "season") else "pk": key})
                .first()
            )
            if found is None:
                raise NotFound(
                    "not_found",
                    str(GONE.get(name, _("That %(name)s is no longer here.") % {"name": noun(name)})),
                )
            self.found[name] = found
            setattr(self, name, found)

    def _within_reach(self, name: str) -> QuerySet[Any]:
        match name:
            case "tournament":
                return organised_tournaments(self.actor).select_related("club")
            case "heat":
                return self.tournament.heats.with_stage()
            case "match":
                return Match.objects.whole().filter(tournament=self.tournament)
            case "seat":
                return Seat.objects.filter(match=self.match, entrant__isnull=False).select_related("entrant")
            case "entrant":
                return self.tournament.entrants.select_related("player")
            case "adjustment":
                return Adjustment.objects.filter(stage__tournament=self.tournament)
            case "pair":
                return KeepApart.objects.filter(first__tournament=self.tournament)
            case "reseating":
                return Reseating.objects.filter(stage__tournament=self.tournament)
            case "club":
                return organised_clubs(self.actor)
            case "player":
                return self.club.players.all()
            case "season":
                return Season.objects.filter(club__in=organised_clubs(self.actor)).select_related("club")
            case "webhook":
                return self.club.webhooks.all()
            case "delivery":
                return self.webhook.deliveries.all()
            case "sheet":
                return self.club.sheets.all()
            case "organiser":
                return self.club.organisers.all()
            case "account_link":
                return AccountLink.objects.current().of_club(self.club)
        raise KeyError(name)
