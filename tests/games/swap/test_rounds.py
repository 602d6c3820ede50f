import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.play import play_match
from games.replay import replay, same_round
from tests.games.records import record, refusal, result

TRADE = {"seat": 2, "give": ["grey"], "take": ["blue", "red"]}
OTHER = {"seat": 1, "give": ["yellow"], "take": ["red"]}
ROUND = {"dice": [6, 4, 3, 2], "trades": [TRADE, OTHER]}
WON = {"grey": 2, "yellow": 2, "blue": 2, "red": 2}


def test_any_order_and_spelling_is_the_same_round():
    typed = {
        "dice": [2, "6", 3.0, 4],
        "trades": [OTHER, {"seat": 2, "give": " Gray", "take": ["RED", "blue"]}],
    }
    assert result("swap", typed).record.rounds == (ROUND,)
    assert same_round(record("swap", ROUND), 1, typed)
    assert not same_round(record("swap", ROUND), 1, ROUND | {"trades": [TRADE]})


def test_a_round_explains_itself():
    match = result("swap", ROUND, players=3)
    [outcome] = match.rounds
    assert (outcome["order"], outcome["market"]) == ([2, 3, 1], {"grey": 7, "yellow": 7, "blue": 5, "red": 4})
    assert [(turn["label"], turn["paid"], turn["cost"]) for turn in outcome["turns"]] == [
        ("Give grey, take blue and red", 6, 5),
        ("Pass", 0, 0),
        ("Give yellow, take red", 4, 2),
    ]
    assert (match.position["roller"], match.decided_by) == (2, "Seat 2 leads with 5 of the 8 chips needed.")


@pytest.mark.parametrize(
    ("round", "code"),
    [
        ({"dice": [1, 2, 3]}, "dice_count"),
        ({"dice": [1, 2, 3, 7]}, "bad_die"),
        ({"dice": [1, 2, 3, True]}, "bad_die"),
        (ROUND | {"trades": [TRADE, TRADE]}, "second_trade"),
        (ROUND | {"trades": [TRADE | {"seat": 3}]}, "unknown_seat"),
        (ROUND | {"trades": [TRADE | {"take": []}]}, "empty_side"),
        ({"stocks": [WON, WON]}, "two_winners"),
        ({"stocks": [WON, {"red": 5}]}, "too_many_chips"),
        ({"stocks": [WON, {"red": 0}]}, "bad_stock"),
        ({"stocks": [WON, {"grey": 1, "gray": 1}]}, "repeated_colour"),
    ],
)
def test_refusals(round, code):
    assert refusal("swap", round)["code"] == code


def test_a_final_position_closes_the_match():
    closed = result("swap", {"stocks": [{"red": 2}, {"red": 3}]})
    assert (closed.finished, closed.places, closed.evidence) == (True, (2, 1), "checked")
    assert closed.decided_by == "Seat 2 wins with 2 of the 8 chips needed and more chips in all."


def test_people_are_told_the_real_colours():
    dear = ROUND | {"trades": [TRADE | {"take": ["yellow", "blue"]}]}
    message = refusal("swap", dear, options={"show_grey": "green"})["message"]
    assert message == "Round 1: Seat 2 takes yellow and blue, worth 7, but hands in green, worth only 6."
    assert "red is used twice" in refusal("swap", options={"show_grey": "red"})["message"]


@settings(max_examples=20)
@given(st.integers(2, 4), st.sampled_from(["one", "many"]), st.uuids().map(str))
def test_chips_are_conserved(players, trade, seed):
    market = dict.fromkeys(WON, 2 * players)
    for outcome in replay(play_match("swap", {"trade": trade}, ["random"] * players, seed)).rounds:
        for turn in outcome["turns"]:
            for colour in market:
                market[colour] += turn["give"].count(colour) - turn["take"].count(colour)
            assert min(market.values()) >= 0
        assert outcome["market"] == market
        assert all(min(stock.values()) >= 0 < sum(stock.values()) for stock in outcome["stocks"])


def test_the_dice_are_the_same_at_any_table():
    pair, four = (play_match("swap", {"round_limit": 4}, ["random"] * size, "duplicate") for size in (2, 4))
    assert [round["dice"] for round in pair.rounds] == [round["dice"] for round in four.rounds]
