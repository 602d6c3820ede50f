from fractions import Fraction
from types import SimpleNamespace

import pytest

from scoring.errors import SetupError
from scoring.seasons.rules import Rules, read_attendance, read_by_rank
from scoring.seasons.table import rank_season, running_totals

POINTS = read_by_rank([10, 6, 3])


def night(*players):
    return {player: SimpleNamespace(rank=n, points=Fraction()) for n, player in enumerate(players, 1)}


def earned(**points):
    return {name: SimpleNamespace(rank=1, points=Fraction(each)) for name, each in points.items()}


def table(rules, *nights):
    return [(row.rank, row.player, row.points) for row in rank_season(rules, nights)]


def test_a_rank_past_the_list_earns_nothing_but_attendance():
    rules = Rules(POINTS, attendance=Fraction(1, 2))
    assert table(rules, night(*"abcd")) == [(1, "a", 10.5), (2, "b", 6.5), (3, "c", 3.5), (4, "d", 0.5)]


def test_the_best_nights_count_and_attendance_is_added_for_all():
    rules = Rules(POINTS, best=2, attendance=Fraction(1))
    first, second = rank_season(rules, [night(*"ba"), night(*"ab"), night(*"ba"), night("a")])
    assert (first.player, first.points, first.dropped) == ("a", 24, {0, 2})
    assert (second.points, second.dropped) == (23, {1})
    assert running_totals(rules, first, 4) == [7, 18, 19, 24]


def test_those_below_the_minimum_come_after_everyone_who_has_enough():
    rows = rank_season(Rules(POINTS, minimum=2), [night(*"abc"), night(*"dxyc")])
    assert [(row.player, row.rank, row.qualified) for row in rows[:3]] == [
        ("c", 1, True),
        ("a", 2, False),
        ("d", 2, False),
    ]
    assert rows[0].decided_by == "minimum"


def test_level_totals_go_to_the_better_single_nights_and_then_share_a_rank():
    rows = table(Rules(), earned(a=5, b=7, c=3, d=1), earned(a=5, b=3, c=7, d=1))
    assert rows == [(1, "b", 10), (1, "c", 10), (3, "a", 10), (4, "d", 2)]


def test_a_dropped_night_still_parts_a_tie():
    assert table(Rules(best=1), earned(a=5, b=5), earned(a=1, b=2)) == [(1, "b", 5), (2, "a", 5)]


@pytest.mark.parametrize("small", [Fraction(1, 3), Fraction(1, 7**200)])
def test_sums_are_exact_whatever_the_fractions(small):
    rows = table(Rules(), earned(a=small, b=-1), earned(a=-small, b=1 + small))
    assert rows == [(1, "b", small), (2, "a", 0)]


@pytest.mark.parametrize(
    "raw", [[], "rank", None, [1, 2], [1, -1], [True], ["x"], [[1]], [1] * 501, {"1": 2}]
)
def test_points_that_cannot_work_are_refused(raw):
    with pytest.raises(SetupError):
        read_by_rank(raw)


def test_attendance_is_read_as_written_and_is_never_a_fine():
    assert read_attendance(0.1) == Fraction(1, 10)
    with pytest.raises(SetupError):
        read_attendance(-1)
