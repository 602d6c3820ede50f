"""A season's table is what its nights add up to, by a sum that shares no code with it."""

from collections import defaultdict
from fractions import Fraction

import pytest
from django.test import Client

from tests.stateful.hall import invariant
from tournaments.services.ranking.seasons import season_table
from tournaments.services.ranking.standings import rank_entrants

visitor = Client()


def added_up(season, tournaments):
    """By player, their rank and total."""
    nights = defaultdict(list)
    for tournament in tournaments.filter(state="finished"):
        for row in rank_entrants(tournament):
            if row.player and row.came and row.played:
                listed = [*season.points, *[0] * row.rank]
                worth = row.points if season.points == "earned" else Fraction(str(listed[row.rank - 1]))
                nights[row.player].append(worth)
    keys = {}
    for player, own in nights.items():
        own.sort(reverse=True)
        total = sum(own[: season.best or len(own)]) + Fraction(str(season.attendance)) * len(own)
        keys[player] = (len(own) >= season.minimum, total, own)
    return {player: (1 + sum(other > key for other in keys.values()), key[1]) for player, key in keys.items()}


@invariant
def each_season_is_the_sum_of_its_nights(hall):
    for season in hall.tournament.club.seasons.all():
        nights = season.tournaments.filter(club=season.club_id)
        rows = season_table(season, public=False).rows
        assert {row.player: (row.rank, row.points) for row in rows} == added_up(season, nights)

        shown = added_up(season, nights.filter(public=True, standings_hidden=False))
        answer = visitor.get(f"/api/v1/seasons/{season.slug}/standings/").json()["standings"]
        assert {row["player"]: (row["rank"], row["points"]) for row in answer} == {
            player: (rank, pytest.approx(float(total))) for player, (rank, total) in shown.items()
        }
