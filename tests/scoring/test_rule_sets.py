"""Points and tiebreaks under the rules of published events."""

import csv
from collections import Counter, defaultdict
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from scoring.earnings import seat_points
from scoring.points import read_scale
from scoring.results import SeatResult
from scoring.standings import rank
from scoring.tally import HeatResults, running_totals
from tests.scoring import plain

RIICHI = {"kind": "custom", "custom": {"4": [15, 5, -5, -15]}, "per_score": 0.001, "score_base": 30000}
CLUB_OF_1998 = {"kind": "custom", "custom": {"4": [12, 8, 4, 0]}, "per_mean": 100}
COMMANDER = {"kind": "custom", "custom": {"4": [5, 0, 0, 0]}, "draw": 1}
LADDER = {"kind": "places", "first": 1, "last": 0, "total": "mean"}


def table(match):
    return [SeatResult(seat.who, seat.place, 0, seat.left, seat.score) for seat in match]


def scored(*scores):
    return plain.by_scores(dict(enumerate(scores, 1)))


def placed(*places):
    return [plain.Seat(who, place) for who, place in enumerate(places, 1)]


def earned(scale, match):
    return seat_points([table(match)], read_scale(scale))[0]


def standings(matches, scale, tiebreaks=(), everyone=None, **changes):
    everyone = everyone or {seat.who for match in matches for seat in match}
    settings = {"byes": {}, "forfeits": {}, "adjustments": {}, "table_size": 4} | changes
    lots = dict.fromkeys(sorted(everyone), 0)
    rows = rank(
        lots=lots, tables=map(table, matches), scale=read_scale(scale), tiebreaks=tiebreaks, **settings
    )
    return {row.entrant: row for row in rows}


def test_the_published_totals_of_a_catan_club_in_1998():
    """The club's five games, from inf.pucrs.br/~zorzo/games, with the names replaced."""
    games = defaultdict(dict)
    with Path(__file__).with_name("catan-club-1998.csv").open() as file:
        for row in csv.DictReader(file):
            games[row["heat"]][row["name"][-1]] = int(row["score"])
    rows = standings([plain.by_scores(game) for game in games.values()], CLUB_OF_1998)
    assert list(rows) == ["D", "C", "B", "A"]
    for row, published in zip(rows.values(), ("585.25", "572.60", "498.46", "463.69"), strict=True):
        assert abs(row.points - Fraction(published)) <= Fraction(1, 100)


def test_riichi():
    points = earned(RIICHI, scored(45_200, 31_000, 27_800, 16_000))
    assert points == [Fraction("30.2"), 6, Fraction("-7.2"), -29]


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((2, 1, 2, 2), [0, 5, 0, 0]),
        ((1, 1, 1, 1), [1] * 4),
        ((1, 1, 3, 3), [2.5, 2.5, 0, 0]),
        ((1, 2, 2), [5, 0, 0]),
    ],
)
def test_commander(places, points):
    assert earned(COMMANDER, placed(*places)) == points


def test_a_ladder_is_opponents_beaten_over_opponents_faced_averaged():
    rows = standings([placed(2, 1, 3, 4), placed(1, 2)], LADDER)
    assert [rows[who].points for who in (1, 2, 3, 4)] == [Fraction(5, 6), Fraction(1, 2), Fraction(1, 3), 0]


def test_a_short_table_is_made_up_with_its_mean():
    rows = standings([scored(10, 9, 5)], {"kind": "wins"}, ["score", "score_percent"])
    assert [row.tiebreaks for row in rows.values()] == [
        {"score": score, "score_percent": Fraction(100 * score, 32)} for score in (10, 9, 5)
    ]


@pytest.mark.parametrize("match", [scored(0, 0), scored(3, -5), placed(1, 2)])
def test_where_the_mean_is_not_positive_everyone_is_average(match):
    assert earned({"kind": "none", "per_mean": 100}, match) == [100, 100]


def test_a_result_with_only_places_earns_nothing_for_a_score():
    assert earned(RIICHI, placed(1, 2, 3, 4)) == [15, 5, -5, -15]


def test_a_rule_for_full_tables_is_spread_over_a_short_one():
    assert read_scale(RIICHI).place_points(3) == (15, 0, -15)
    assert read_scale(CLUB_OF_1998).place_points(2) == (12, 0)


def test_a_bye_earns_what_an_average_seat_would():
    assert [read_scale(scale).bye_points(4) for scale in (RIICHI, CLUB_OF_1998)] == [0, 106]


def test_a_bye_is_one_of_the_best_and_a_penalty_always_counts():
    extras = {"byes": {1: 1}, "adjustments": {1: Fraction(-2)}}
    matches = [placed(2, 1), placed(1, 2), placed(2, 1)]
    assert standings(matches, {"best": 2}, **extras)[1].points == 7 + 4 - 2
    assert standings(matches, {"best": 2, "total": "mean"}, **extras)[1].points == Fraction(11, 2) - 2
    assert read_scale({"best": 2}).counting([1, 7, 1, 1]) == [True, True, False, False]


def test_a_shared_place_is_the_mean_of_those_that_it_covers():
    rows = standings([placed(1, 1, 3, 4)], {"kind": "none"}, ["mean_place"], everyone=range(5))
    assert [(row.entrant, row.tiebreaks["mean_place"]) for row in rows.values()] == [
        (1, 1.5),
        (2, 1.5),
        (3, 3),
        (4, 4),
        (0, None),
    ]


def test_a_table_that_everyone_left_has_no_first_place():
    rows = standings([[plain.Seat(who, 1, left=True) for who in (1, 2)]], {}, ["countback", "mean_place"])
    assert rows[1].tiebreaks == {"countback": (0, 1, 0, 0), "mean_place": 2}


SCALES = [
    {},
    LADDER,
    {"kind": "wins", "best": 2},
    {"kind": "none", "per_score": -0.5, "score_base": 2.5, "forfeit": -1},
    {"first": 3, "last": -3, "per_mean": 100, "draw": 0.5, "best": 3, "total": "mean"},
    {"kind": "wins", "per_mean": 1.5, "per_score": 0.001, "bye": 2},
]


@pytest.mark.parametrize("seed", range(36))
def test_random_events_agree_with_a_plain_ranking(seed):
    chance, everyone, scale = Random(seed), range(1, 10), SCALES[seed % len(SCALES)]
    lowest_wins = chance.random() < 0.3
    # Large scores give means with no common denominator worth having.
    scores = [-2, 0, 1, 1, 3, Fraction(5, 2)] if seed % 4 else range(10**9)
    matches = []
    for _ in range(chance.randint(1, 14)):
        seated = chance.sample([*everyone, None], chance.randint(2, 4))
        match = plain.by_scores({who: chance.choice(scores) for who in seated}, lowest_wins)
        if chance.random() < 0.1:
            match = [seat._replace(score=None) for seat in match]
        matches.append([seat._replace(left=seat.place == 4 and chance.random() < 0.3) for seat in match])
    byes, penalties = chance.choices(everyone, k=3), {chance.choice(everyone): Fraction(-3, 2)}
    order = ["wins", "opponents", "opponents_total", "score", "score_percent", "countback", "mean_place"]
    chance.shuffle(order)

    extras = {"byes": Counter(byes), "adjustments": penalties, "lowest_wins": lowest_wins}
    rows = standings(matches, scale, order, everyone, **extras)
    expected = plain.figures(everyone, matches, scale, order, byes=byes, penalties=penalties)
    assert {who: [row.points, *row.tiebreaks.values()] for who, row in rows.items()} == expected
    assert {who: row.rank for who, row in rows.items()} == plain.ranks(
        expected, order, lowest_wins=lowest_wins
    )


@pytest.mark.parametrize("scale", SCALES)
def test_running_totals_are_the_standings_after_each_heat(scale):
    matches, byes, penalties = (
        [scored(9, 4, 4), scored(1, 2, 8), scored(3, 3, 3), scored(0, 7)],
        [4, 4, 5, 3],
        {1: -2},
    )
    heats = [
        HeatResults([table(match)], {bye: 1}, {}, penalties) for match, bye in zip(matches, byes, strict=True)
    ]
    totals = list(running_totals(range(1, 6), heats, scale=read_scale(scale), table_size=4))
    for count in range(1, 5):
        expected = plain.figures(
            range(1, 6), matches[:count], scale, [], byes=byes[:count], penalties=penalties
        )
        assert {who: [points] for who, points in totals[count - 1].items()} == expected
