"""The advice, against playing out every last night that there could be."""

import random
from fractions import Fraction
from itertools import permutations
from types import SimpleNamespace

import pytest

from scoring.seasons.last_night import PointsNeeded, points_needed, ranks_needed
from scoring.seasons.rules import Rules, read_by_rank
from scoring.seasons.table import rank_season
from tests.scoring.seasons.test_table import earned, night

PLAYERS, NEWCOMER = (1, 2, 3), 9
# With three ranks that earn points, 4 stands for any lower one. Guests fill the gaps.
RANKS = (1, 2, 3, 4)


def last_nights():
    everyone = (*PLAYERS, NEWCOMER)
    for ranks in set(permutations([1, 2, 3, *[4] * 2, *[None] * 4], len(everyone))):
        yield {p: SimpleNamespace(rank=r, points=0) for p, r in zip(everyone, ranks, strict=True) if r}


LAST_NIGHTS = list(last_nights())


@pytest.mark.parametrize("seed", range(12))
def test_what_is_needed_is_what_every_possible_night_bears_out(seed):
    chance = random.Random(seed)
    by_rank = read_by_rank(sorted(chance.choices(range(1, 9), k=3), reverse=True))
    rules = Rules(by_rank, chance.choice([None, 2, 3]), Fraction(chance.randrange(2)), chance.randrange(4))
    nights = [night(*chance.sample(PLAYERS, chance.randint(1, 3))) for _ in range(3)]
    rows = rank_season(rules, nights)

    wins = {(row.player, rank): [] for row in rows for rank in (None, *RANKS)}
    for last in LAST_NIGHTS:
        top = [row.player for row in rank_season(rules, [*nights, last]) if row.rank == 1 and row.qualified]
        for row in rows:
            wins[row.player, last[row.player].rank if row.player in last else None].append(
                top == [row.player]
            )

    def worst(player, test):
        found = (rank for rank in (None, *reversed(RANKS)) if test(wins[player, rank]))
        return next(({None: "absent", 4: "playing"}.get(rank, rank) for rank in found), None)

    expected = [(row.player, worst(row.player, all), worst(row.player, any)) for row in rows]
    assert ranks_needed(rules, rows, 8) == [each for each in expected if each[2]]


def test_with_earned_points_a_full_hand_must_also_beat_its_worst_night():
    rules = Rules(best=2, attendance=Fraction(1))
    rows = rank_season(rules, [earned(a=10, b=9, c=4), earned(a=10, b=6)])
    assert points_needed(rules, rows, 8) == [PointsNeeded("b", 10), PointsNeeded("c", 16)]
    assert rank_season(rules, [earned(a=10, b=9), earned(a=10, b=6), earned(b=10)])[0].points == 22
