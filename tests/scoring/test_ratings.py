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
