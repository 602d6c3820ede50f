from fractions import Fraction

import pytest

from tests.games.records import refusal, result


def test_decimals_add_exactly():
    tied = result("score-sheet", {"scores": [0.1, "0.3"]}, {"scores": [0.2, 0]}, options={"rounds": 2})
    assert (tied.finished, tied.places, tied.rounds[-1]["totals"]) == (True, (1, 1), [0.3, 0.3])


def test_lowest_wins_and_the_measure_is_the_distance_from_the_worst():
    golf = result("score-sheet", {"scores": [72, "−3", 80.5]}, players=3, options={"lowest_wins": True})
    assert (golf.places, golf.measures) == ((2, 1, 3), (Fraction(17, 2), Fraction(167, 2), 0))
    assert golf.decided_by == "Seat 2 wins with the lowest total, -3."


@pytest.mark.parametrize("score", [True, None, float("nan"), 10**10, 0.3333, "1,234"])
def test_a_score_that_could_be_misread_is_refused(score):
    verdict = refusal("score-sheet", {"scores": [1, score]})
    assert (verdict["code"], verdict["round"], verdict["seat"]) == ("bad_score", 1, 2)
