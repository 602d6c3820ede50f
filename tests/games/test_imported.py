import json
from fractions import Fraction

import pytest

from games.imported import judge_imported
from games.records import read_record
from games.refusal import Refusal
from games.replay import replay, verify


def judged(scores, places=None, forfeits=(), game="score-sheet", **options):
    blank = read_record({"game": game, "options": options, "players": 3, "rounds": []})
    result = judge_imported(blank, scores and [Fraction(str(each)) for each in scores], places, forfeits)
    assert replay(read_record(json.loads(json.dumps(result.record.to_json())))) == result
    assert (result.evidence, result.finished) == ("imported", True)
    return result


def test_a_sheet_of_one_round_takes_the_scores_as_that_round_and_checks_them():
    result = judged([7.5, 10, 7.5], winner_at_least=12)
    assert (result.record.rounds, result.places) == (({"scores": [7.5, 10, 7.5]},), (2, 1, 2))
    with pytest.raises(Refusal, match="5 short"):
        judged([10, 10, 5], sum=30)


@pytest.mark.parametrize(
    ("options", "places", "measures"),
    [
        ({"rounds": 3}, (2, 1, 3), (1, 3, 0)),
        ({"rounds": 3, "lowest_wins": True}, (2, 3, 1), (2, 0, 3)),
        ({"categories": [{"name": "Roads"}]}, (2, 1, 3), (1, 3, 0)),
        ({"until": 4, "sum": [1, 2], "lowest_wins": True}, (2, 3, 1), (2, 0, 3)),
        ({"game": "bag-of-chips"}, (2, 1, 3), (2, 4, 1)),
    ],
)
def test_totals_that_are_no_round_are_kept_in_the_ending(options, places, measures):
    result = judged([2, 4, 1], **options)
    assert (result.rounds, result.scores, result.places, result.measures) == ((), (2, 4, 1), places, measures)


def test_places_prevail_and_only_their_order_matters():
    assert judged([5, 5, 5], [1, 1, 2]).places == (1, 1, 3)
    assert judged(None, [2, 1, 2]).scores is None
    assert judged([1, 9, 1], entry="places").record.rounds == ({"places": [2, 1, 2]},)


def test_a_forfeit_is_last_and_excuses_a_wrong_sum():
    assert judged([0, -5, 10], forfeits=[1], sum=30).places == (3, 2, 1)


def test_scores_in_an_ending_need_places_and_beside_it_are_only_a_label():
    record = {"game": "swap", "players": 2, "rounds": []}
    assert verify(record | {"ending": {"scores": [1, 2]}})["code"] == "bad_places"
    assert verify(record | {"scores": [1, 2], "imported": "2026"})["valid"]
