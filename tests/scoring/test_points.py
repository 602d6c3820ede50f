from decimal import Decimal
from fractions import Fraction

import pytest

from scoring.errors import SetupError
from scoring.points import Scale, read_points, read_scale

CUSTOM = {"kind": "custom", "custom": {"3": [10, "2.50", 0.1], "2": [1, -1]}, "forfeit": -2}


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 2, 3, 4), (7, 5, 3, 1)),
        ((3, 1, 2), (1, 7, 4)),
        ((2, 1), (1, 7)),
        ((1, 1, 3, 4), (6, 6, 3, 1)),
        ((2, 1, 2, 2), (3, 7, 3, 3)),
        ((1, 2, 3, 4, 5, 6), tuple(Fraction(fifths, 5) for fifths in (35, 29, 23, 17, 11, 5))),
    ],
)
def test_default_points(places, points):
    assert read_scale({}).table_points(places) == points


def test_a_bye_earns_the_mean_unless_set():
    assert {Scale().bye_points(size) for size in range(2, 9)} == {4}
    assert read_scale({"kind": "wins"}).bye_points(3) == Fraction(1, 3)
    assert read_scale(CUSTOM).bye_points(3) == Fraction(21, 5)
    assert read_scale({"bye": 0}).bye_points(4) == 0


def test_wins_only_shares_one_point():
    assert read_scale({"kind": "wins"}).table_points([1, 1, 1, 4]) == (*[Fraction(1, 3)] * 3, 0)


def test_a_scale_survives_storage():
    stored = read_scale(CUSTOM).to_json()
    rows = {"2": ["1", "-1"], "3": ["10", "2.5", "0.1"]}
    assert stored == {"kind": "custom", "custom": rows, "bye": None, "forfeit": "-2"}
    assert read_scale(stored) == read_scale(CUSTOM)
    assert read_scale(Scale().to_json()) == Scale()


def test_every_setting_is_stored_and_read_back():
    given = {"first": "3", "last": "0", "per_score": "0.001", "score_base": "30000", "per_mean": "100"}
    given |= {"draw": "0", "best": 4, "total": "mean"}
    assert read_scale(given).to_json() == Scale().to_json() | given


def test_a_custom_scale_must_cover_every_size():
    read_scale(CUSTOM).check_sizes([2, 3])
    with pytest.raises(SetupError, match="tables of 4 or 5"):
        read_scale(CUSTOM).check_sizes([5, 4, 3])


@pytest.mark.parametrize(
    ("raw", "value"), [(0.1, "1/10"), (" -.5 ", "-1/2"), (1e-6, "1/1000000"), (Decimal("2.50"), "5/2")]
)
def test_numbers_are_read_as_written(raw, value):
    assert read_points(raw) == Fraction(value)


NOT_NUMBERS = [True, [], {}, "", ".", "1/0", "1_0", "٣", "nan", "1e999999999", "9" * 10**5, 10**5000]
NOT_NUMBERS += [float("nan"), float("inf"), 1e300, 1e-300, Decimal("1e999999999"), Decimal("sNaN")]


@pytest.mark.parametrize("raw", NOT_NUMBERS, ids=range(len(NOT_NUMBERS)))
def test_other_numbers_are_refused(raw):
    with pytest.raises(SetupError, match="The points for a bye must be a plain number"):
        read_scale({"bye": raw})


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        ([], "must be an object"),
        ({"byes": 1}, "only these settings"),
        ({"kind": ["wins"]}, "one of: places, wins, custom"),
        ({"kind": "custom"}, "at least one table size"),
        ({"first": 1, "last": 2}, "Last place cannot earn more"),
        ({"per_score": "a lot"}, "each unit of score must be a plain number"),
        ({"total": ["mean"]}, "sum or mean"),
        *(({"best": best}, "whole number from 1") for best in (0, True, 2.5, "two", 10**9)),
        ({"custom": [7, 1]}, "by table size"),
        ({"custom": {"9": [0] * 9}}, "from 2 to 8"),
        ({"custom": {"2": "71"}}, "must list 2 numbers"),
        ({"custom": {"3": [7, 1]}}, "must list 3 numbers"),
        ({"custom": {"2": [7, None]}}, "place 2 at tables of 2"),
        ({"custom": {"3": [7, 1, 2]}}, "place 3 cannot earn more than place 2"),
    ],
)
def test_bad_scales(raw, message):
    with pytest.raises(SetupError, match=message):
        read_scale(raw)
