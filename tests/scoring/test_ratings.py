import random
from itertools import permutations

import pytest

from scoring.ratings import UNRATED, rate


def test_a_table_is_rated_by_place_whatever_the_seat():
    ratings = rate([(9, [(1, 3), (2, 1), (3, 4), (4, 2)])])
    assert sorted(ratings, key=lambda player: -ratings[player].mu) == [2, 4, 1, 3]
    assert all(rating.sigma < UNRATED.sigma for rating in ratings.values())


def test_a_first_match_at_twos_gives_the_models_values():
    ratings = rate([(9, [(1, 1), (2, 2)])])
    assert (ratings[1].mu, ratings[1].sigma) == pytest.approx((27.635, 8.066), abs=0.001)
    assert (UNRATED.shown, ratings[1].shown, ratings[2].shown) == (1000, 1138, 927)


def test_a_shared_place_moves_equals_alike():
    ratings = rate([(9, [(1, 1), (2, 3), (3, 1)])])
    assert ratings[1].shown == ratings[3].shown > ratings[2].shown


def test_bots_change_nothing():
    assert rate([(9, [(1, 1)]), (10, [])]) == {}
    assert rate([(9, [(1, 2), (2, 4)])]) == rate([(9, [(1, 1), (2, 2)])])


def test_history_follows_the_order_of_play():
    rating = rate([(9, [(1, 1), (2, 2)]), (5, [(1, 1), (3, 2)])])[1]
    assert rating.history == ((9, 1138), (5, rating.shown))
    assert rating.matches == 2
    assert rating.shown > 1138


def test_a_shared_first_place_rates_above_a_third():
    ratings = rate([(9, [(1, 1), (2, 1), (3, 3), (4, 4)])])
    assert ratings[1].shown == ratings[2].shown > ratings[3].shown > ratings[4].shown


def random_table(chance, players):
    scores = [chance.randrange(len(players)) for _ in players]
    return [
        (player, 1 + sum(other > own for other in scores))
        for player, own in zip(players, scores, strict=True)
    ]


def random_past(chance, matches):
    return [
        (match, random_table(chance, chance.sample(range(8), chance.randint(2, 5))))
        for match in range(matches)
    ]


@pytest.mark.parametrize("size", range(2, 9))
def test_a_better_place_never_gives_a_worse_rating(size):
    chance = random.Random(size)
    for _ in range(12):
        table = random_table(chance, range(size))
        newcomers, before = rate([(99, table)]), rate(random_past(chance, chance.randrange(8)))
        as_played = rate([(99, table)], before)
        for (player, place), (other, others_place) in permutations(table, 2):
            if place == others_place:
                assert newcomers[player].shown == newcomers[other].shown
            elif place < others_place:
                assert newcomers[player].shown > newcomers[other].shown
                exchanged = dict(table) | {player: others_place, other: place}
                assert as_played[player].shown >= rate([(99, [*exchanged.items()])], before)[player].shown


def test_working_forward_gives_what_rating_everything_does():
    past = random_past(random.Random(1), 20)
    for cut in (0, 1, 19, 20):
        assert rate(past[cut:], rate(past[:cut])) == rate(past)
