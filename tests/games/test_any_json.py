"""Any JSON value, anywhere, gives a result or a short, printable refusal."""

import json
from contextlib import suppress
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.entry import entered_round
from games.files import verify_file
from games.live import LiveRound
from games.play import play_match
from games.refusal import Refusal
from games.replay import same_round, verify
from tests.games.records import CHIPS_ROUND, SEATS, raw, record

DEEP = reduce(lambda inner, _: [inner], range(5000), [])
NASTY = [None, True, -1, 10**5000, 1e308, float("nan"), float("-inf"), "", "\0", "\ud800", "²", "9" * 5000]
NASTY += [[], {}, [[]], [None] * 4, [{}, {}], {"\ud800\0" * 999: 1}, DEEP]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner, max_size=3),
    max_leaves=6,
)
ENDING = {"time_called": True, "forfeits": [1], "places": [2, 1]}
CATEGORY = {"name": "Eggs", "weight": 2, "min": 0, "max": 9, "fewest": True}
EVERY_CHECK = {"categories": [CATEGORY], "ties": ["Eggs"], "sum": [6], "until": 4, "winner_at_least": 4}


def first_round(game):
    played = play_match(game, {}, ["greedy", "greedy"], "any").to_json()
    return played | {"rounds": played["rounds"][:1]}


RECORDS = [
    first_round("bag-of-chips"),
    first_round("swap"),
    raw("swap", {"dice": [6, 1, 1, 1], "trades": [{"seat": 1, "give": ["grey"], "take": ["red"]}]}),
    raw("swap", {"stocks": [{"grey": 2}, {"red": 1}]}),
    raw("bag-of-chips", {"scores": [1, 2], "sudden_loss": 1}, ending=ENDING),
    raw("score-sheet", {"scores": [1, 2.5]}, options={"rounds": 1, "lowest_wins": True}),
    raw("score-sheet", {"sheets": [[1], [2]]}, options=EVERY_CHECK),
    raw("score-sheet", {"places": [1, 1]}, options={"entry": "places", "title": "Go"}),
]


def mutations(value, other):
    """The value with `other` in each place in turn."""
    yield other
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from (value | {key: changed} for changed in mutations(inner, other))
    elif isinstance(value, list):
        for index, inner in enumerate(value[:2]):
            yield from ([*value[:index], changed, *value[index + 1 :]] for changed in mutations(inner, other))


def assert_sound(verdict):
    json.dumps(verdict, allow_nan=False, ensure_ascii=False).encode()
    if not verdict["valid"]:
        assert verdict["message"].isprintable()
        assert len(verdict["message"]) < 250


@pytest.mark.parametrize("valid", RECORDS, ids=lambda valid: valid["game"])
def test_nasty_values_in_every_place(valid):
    assert verify(valid)["valid"]
    for nasty in NASTY:
        for changed in mutations(valid, nasty):
            assert_sound(verify(changed))


@settings(max_examples=10)
@given(st.sampled_from(RECORDS), ANY_JSON)
def test_any_value_in_every_place(valid, value):
    for changed in mutations(valid, value):
        assert_sound(verify(changed))


@settings(max_examples=50)
@given(st.binary(max_size=40) | st.text('{}[]",:1e \n\\', max_size=30).map(str.encode))
def test_any_file(data):
    verdicts = list(verify_file(data))
    assert verdicts
    for verdict in verdicts:
        assert_sound(verdict)


@pytest.mark.parametrize("game", ["bag-of-chips", "swap"])
def test_nasty_steps_are_refused_or_taken(game):
    start, physical = record(game), game == "swap"
    live = LiveRound.resume(start, [{"chance": {"dice": [6, 1, 1, 1]}}] * physical, "any", physical=physical)
    steps = live.play_bots({1: "greedy", 2: "greedy"}).steps
    for nasty in NASTY:
        for changed in mutations(steps, nasty):
            with suppress(Refusal):
                json.dumps(
                    LiveRound.resume(start, changed, "any", physical=physical).view(1), allow_nan=False
                )


def test_nasty_rounds_at_a_table_with_a_bot():
    entered = CHIPS_ROUND | {"seats": [SEATS[0], None]}
    stored = record("bag-of-chips", entered_round(record("bag-of-chips"), entered, {2: "random"}, "any"))
    for nasty in NASTY[1:]:
        for changed in mutations(entered, nasty):
            assert not same_round(stored, 1, changed)
            with pytest.raises(Refusal):
                entered_round(record("bag-of-chips"), changed, {2: "random"}, "any")
