"""Those who came on other nights, to be ticked off as they arrive."""

from typing import Any

from django.db.models import Count, QuerySet

from tournaments.models import Entrant, Player, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.locks import organising, reread
from tournaments.services.base.series import other_nights
from tournaments.services.entrants.attendance import mark_present
from tournaments.services.entrants.entering import enter_players


def regulars_of(tournament: Tournament) -> QuerySet[Any]:
    """Players who are not entered yet, by name, each with the number of other `nights` that they entered."""
    return (
        Player.objects.filter(anonymised=False, entries__tournament__in=other_nights(tournament))
        .annotate(nights=Count("entries"))
        .exclude(pk__in=tournament.entrants.filter(player__isnull=False).values("player"))
        .order_by("key", "pk")
    )


def tick_off(*, actor: Actor, tournament: Tournament, player: Player) -> Entrant:
    """Enter one of the club's players who stands at the desk, and check them in. It may be repeated."""
    with organising(actor, tournament.pk) as tournament:
        enter_players(actor=actor, tournament=tournament, players=[reread(player)])
        entrant = tournament.entrants.get(player=player)
        if entrant.status == Entrant.Status.EXPECTED:
            mark_present(actor, tournament, entrant)
    return entrant
