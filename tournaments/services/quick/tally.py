"""Who has won how many of the matches that the same people have played in a row."""

from typing import NamedTuple

from django.db.models import Count, Q

from tournaments.models import Match, Seat


class Wins(NamedTuple):
    name: str
    wins: int


def tally_after(match: Match) -> list[Wins]:
    """Up to and including this match, most wins first. A shared first place is a win for each."""
    seats = Seat.objects.filter(match__tournament=match.tournament_id, match__lte=match.pk)
    rows = seats.values("entrant__name", "entrant__seed").annotate(wins=Count("pk", filter=Q(place=1)))
    return [Wins(row["entrant__name"], row["wins"]) for row in rows.order_by("-wins", "entrant__seed")]
