"""Those who came on other nights, to be ticked off as they arrive."""

from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery

from tournaments.models import Entrant, Player, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.locks import organising, reread
from tournaments.services.base.series import other_nights
from tournaments.services.entrants.attendance import mark_present
from tournaments.services.entrants.entering import enter_players


def roll_of(tournament: Tournament) -> QuerySet[Any]:
    """The players of the tournament's other nights, by name.

    Each has the number of those `nights` that they entered, and their `status` here if they have one.
    """
    here = Entrant.objects.filter(tournament=tournament, player=OuterRef("pk"))
    return (
        Player.objects.filter(anonymised=False, entries__tournament__in=other_nights(tournament))
        .annotate(nights=Count("entries"), status=Subquery(here.values("status")[:1]))
        .order_by("key", "pk")
    )


def regulars_of(tournament: Tournament) -> QuerySet[Any]:
    """The players of the tournament's other nights who are not entered in it yet."""
    return roll_of(tournament).filter(status__isnull=True)


def tick_off(*, actor: Actor, tournament: Tournament, player: Player) -> Entrant:
    """Enter one of the club's players who stands at the desk, and check them in. It may be repeated."""
    with organising(actor, tournament.pk) as tournament:
        enter_players(actor=actor, tournament=tournament, players=[reread(player)])
        entrant = tournament.entrants.get(player=player)
        if entrant.status == Entrant.Status.EXPECTED:
            mark_present(actor, tournament, entrant)
    return entrant
