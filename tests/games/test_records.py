import pytest

from games.records import Ending, read_ending
from games.replay import same_round, verify
from tests.games.records import CHIPS_ROUND, raw, record, refusal, result

SCORES = {"scores": [40, 30, 20, 10]}


@pytest.mark.parametrize(
    ("ending", "places", "evidence", "decided_by"),
    [
        ({"time_called": True}, (1, 2, 3, 4), "checked", "Time was called, and seat 1 wins with 2 rewards."),
        ({"forfeits": [3, 1]}, (3, 1, 3, 2), "checked", "Seats 1 and 3 forfeited, and seat 2 wins."),
        ({"forfeits": [1, 2, 3, 4]}, (1, 1, 1, 1), "checked", "Every seat forfeited."),
        (
            {"forfeits": [2], "places": [4, 1, 2, 2]},
            (4, 1, 2, 2),
            "declared",
            "Seat 2 wins by the organiser's ruling.",
        ),
    ],
)
def test_an_ending_finishes_the_match(ending, places, evidence, decided_by):
    ended = result("bag-of-chips", SCORES, players=4, ending=ending)
    assert (ended.finished, ended.places, ended.evidence, ended.decided_by) == (
        True,
        places,
        evidence,
        decided_by,
    )


def test_a_forfeit_before_any_round_is_declared():
    ended = result("swap", players=3, ending={"forfeits": [1]})
    assert (ended.finished, ended.places, ended.evidence) == (True, (3, 1, 1), "declared")


def test_an_ending_that_says_nothing_is_none():
    assert read_ending(Ending().to_json(), 2) is None


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        ({"ending": {"places": [1, 1, 2]}}, "bad_places", "write [1, 1, 3]"),
        ({"ending": {"places": [1, 2]}}, "seat_count", "2 seats, but the table has 3"),
        ({"ending": {"forfeits": [4]}}, "unknown_seat", "from 1 to 3"),
        ({"ending": {"time_called": "no"}}, "malformed", "true or false"),
        ({"endng": {"time_called": True}}, "unknown_key", "Did you mean 'ending'?"),
        ({"options": {"round-limit": 5}}, "unknown_key", "Did you mean 'round_limit'?"),
        ({"options": {"round_limit": 201}}, "bad_option", "from 1 to 200"),
        ({"options": {"round_limit": True}}, "bad_option", "not true"),
        ({"round_limit": 5}, "unknown_key", "belongs inside 'options'"),
        ({"forfeits": [1]}, "unknown_key", "belongs inside 'ending'"),
        ({"players": 5}, "table_size", "from 2 to 4, not 5"),
        ({"schema": 2}, "unknown_schema", "schema 1, not 2"),
        ({"game": "chess"}, "unknown_game", "not 'chess'"),
        ({"rounds": [None] * 201}, "too_many_rounds", "at most 200"),
    ],
)
def test_a_faulty_record_names_its_fault(change, code, words):
    verdict = verify(raw("swap", players=3) | change)
    assert verdict["code"] == code
    assert words in verdict["message"]


def test_a_label_on_a_record_is_ignored_but_not_a_key_in_a_round():
    assert verify(raw("swap", name="The final"))["valid"]
    assert refusal("swap", {"dice": [1, 2, 3, 4], "swaps": []})["code"] == "unknown_key"


@pytest.mark.parametrize("number", [0, 2])
def test_a_round_that_is_not_stored_is_never_the_same(number):
    assert not same_round(record("bag-of-chips", CHIPS_ROUND), number, CHIPS_ROUND)
