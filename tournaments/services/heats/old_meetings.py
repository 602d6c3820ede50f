"""Who has met whom on a tournament's other nights, for seating to keep them apart where it can."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from scoring.seating.meetings import meetings
from tournaments.models import Entrant, Heat, Seat, Tournament
from tournaments.services.base.series import other_nights


def met_on_other_nights(tournament: Tournament, entrants: Sequence[Entrant]) -> Counter[tuple[int, int]]:
    """How often each pair of these entrants has shared a table on the tournament's other nights.

    In a season only its own nights count, and for a public tournament only public ones.
    """
    nights = other_nights(tournament)
    if seasons := list(tournament.nights.values_list("season", flat=True)):
        nights = nights.filter(nights__season__in=seasons)
    if tournament.public:
        nights = nights.filter(public=True)
    tonight = {entrant.player_id: entrant.pk for entrant in entrants if entrant.player_id}
    seats = Seat.objects.filter(heat__tournament__in=nights).exclude(heat__status=Heat.Status.DRAFT)
    tables = defaultdict(list)
    for match, player in seats.order_by().values_list("match", "entrant__player"):
        tables[match].append(tonight.get(player))
    return Counter(meetings(tables.values()))
