import numpy as np
import pytest

from games.bag_of_chips.draws import ahead, finals, states
from games.bag_of_chips.editions import EDITIONS, score_bounds
from games.bag_of_chips.odds import card_odds
from games.bag_of_chips.stakes import stakes


def test_the_number_of_possible_counts():
    assert [len(states(drawn)) for drawn in (5, 9, 12)] == [120, 465, 651]


def test_chances_before_any_chip_is_drawn():
    edition = EDITIONS["2021"]
    chances = card_odds(edition.deck).completion((0,) * 5)
    expected = {"42": 0.348061, "120": 0.158261, "200": 0.007140, "x22": 0.928261, "win": 0.035410}
    assert {card: round(chances[edition.cards[card].index], 6) for card in expected} == expected


def test_looking_forwards_agrees_with_looking_back():
    odds, drawn = card_odds(EDITIONS["2026"].deck), (2, 0, 3, 1, 3)
    reached, likelihoods = ahead(9, 14, states(9)[drawn])
    assert (odds.values[:, reached] @ likelihoods)[:-1] == pytest.approx(odds.worth(drawn)[:-1], abs=1e-3)


@pytest.mark.parametrize("edition", ["2021", "2026"])
def test_the_short_form_allows_just_what_the_deck_can_score(edition):
    deck = EDITIONS[edition].deck
    values = np.sort(card_odds(deck).values, axis=0)
    assert values.shape == (len(deck), len(finals()))
    worst, best = values[0] + values[1] - values[-1], values[-1] + values[-2] - values[0]
    assert score_bounds(deck) == (worst.min(), best.max())


def test_stakes_know_when_second_place_is_enough_or_useless():
    level = stakes(0, (0, 0, 0))
    assert (level.first + level.second + 2 * level.neither) / 4 == pytest.approx(0.25, abs=0.002)
    assert stakes(3, (0, 0, 0)).second == pytest.approx(1, abs=0.002)
    assert stakes(0, (3, 3, 3)).first == pytest.approx(0, abs=0.002)
