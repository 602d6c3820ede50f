"""What tells a club's namesakes apart where they have no email: when each last played, and as whom."""

from typing import Any

from django.db.models import Count, Exists, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from tournaments.models import Entrant, Player


def with_entries(players: QuerySet[Player]) -> QuerySet[Any]:
    entries = Entrant.objects.filter(player=OuterRef("pk"))
    latest = entries.order_by("-tournament_id")
    namesakes = Player.objects.filter(club=OuterRef("club"), key=OuterRef("key")).exclude(pk=OuterRef("pk"))
    count = entries.order_by().values("player").annotate(n=Count("pk")).values("n")
    return players.annotate(
        entered=Coalesce(Subquery(count), 0),
        last_label=Subquery(latest.values("whole_name")[:1]),
        last_tournament=Subquery(latest.values("tournament__name")[:1]),
        has_namesake=Exists(namesakes),
    )
