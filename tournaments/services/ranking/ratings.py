"""Ratings, worked out from confirmed matches when asked for, so that a correction is always in them."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from django.db.models import QuerySet

from scoring.ratings import Rating, rate
from tournaments.models import Club, Entrant, Player, Seat, Tournament
from tournaments.services.base.actors import Actor
from tournaments.services.base.built_once import BuiltOnce

_ratings: BuiltOnce[dict[int, Rating]] = BuiltOnce(size=16)


class Rated(NamedTuple):
    player: int
    name: str
    game: str
    rating: Rating


def club_ratings(*, club_id: int, game: str, public_only: bool) -> dict[int, Rating]:
    """Each player's rating, by player id."""
    tournaments = Tournament.objects.filter(club_id=club_id)
    if public_only:
        tournaments = tournaments.filter(public=True)
    revisions = tuple(tournaments.values_list("uid", "revision__standings"))
    return _ratings.get((club_id, game, public_only), revisions, lambda: rate_tournaments(tournaments, game))


def ladder(actor: Actor, club: Club, game: str) -> list[Rated]:
    """A club's rated players, highest first. Private tournaments count only for its organisers."""
    ratings = club_ratings(club_id=club.pk, game=game, public_only=not actor.organises(club.pk))
    players = club.players.values_list("pk", "name")
    rated = [Rated(pk, name, game, ratings[pk]) for pk, name in players if pk in ratings]
    return sorted(rated, key=lambda each: -each.rating.shown)


def ratings_of(actor: Actor, player: Player) -> list[Rated]:
    """A player's rating in each game in which they have one, counted as for `ladder`."""
    public_only = not actor.organises(player.club_id)
    return [
        Rated(player.pk, player.name, game, rating)
        for game in games_played(player.entries.all())
        if (rating := club_ratings(club_id=player.club_id, game=game, public_only=public_only).get(player.pk))
    ]


def games_played(entries: QuerySet[Entrant]) -> list[str]:
    return sorted(set(Seat.objects.filter(entrant__in=entries).values_list("match__game", flat=True)))


def rate_tournaments(tournaments: QuerySet[Tournament], game: str) -> dict[int, Rating]:
    seats = (
        Seat.objects.filter(match__tournament__in=tournaments, match__game=game)
        .confirmed()
        .filter(entrant__player__isnull=False, forfeited=False)
        # By when the heat was played, not when it was confirmed, or a correction would reorder history.
        .order_by("heat__published_at", "heat_id", "match__table", "number")
        .values_list("match_id", "entrant__player_id", "place")
    )
    tables = groupby(seats, itemgetter(0))
    return rate((match_id, [(player, place or 0) for _, player, place in rows]) for match_id, rows in tables)
