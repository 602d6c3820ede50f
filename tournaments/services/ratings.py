"""Ratings, worked out from confirmed matches when asked for, so that a correction is always in them."""

from itertools import groupby
from operator import itemgetter

from django.db.models import QuerySet

from scoring.ratings import Rating, rate
from tournaments.models import Match, Seat, Tournament
from tournaments.services.revisions import BuiltOnce

_ratings: BuiltOnce[dict[int, Rating]] = BuiltOnce(size=16)


def club_ratings(*, club_id: int, game: str, public_only: bool) -> dict[int, Rating]:
    """Each player's rating, by player id."""
    tournaments = Tournament.objects.filter(club_id=club_id, game=game)
    if public_only:
        tournaments = tournaments.filter(public=True)
    revisions = tuple(tournaments.values_list("uid", "revision__standings"))
    return _ratings.get((club_id, game, public_only), revisions, lambda: rate_tournaments(tournaments))


def rate_tournaments(tournaments: QuerySet[Tournament]) -> dict[int, Rating]:
    seats = (
        Seat.objects.filter(match__tournament__in=tournaments, match__status=Match.Status.CONFIRMED)
        .filter(entrant__player__isnull=False, forfeited=False)
        # By when the heat was played, not when it was confirmed, or a correction would reorder history.
        .order_by("heat__published_at", "heat_id", "match__table", "number")
        .values_list("match_id", "entrant__player_id", "place")
    )
    tables = groupby(seats, itemgetter(0))
    return rate((match_id, [(player, place or 0) for _, player, place in rows]) for match_id, rows in tables)
