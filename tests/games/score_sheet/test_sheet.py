from fractions import Fraction

import pytest

from games.registry import get_game
from games.replay import replay
from tests.games.records import record, refusal, result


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


@pytest.mark.parametrize("score", ["16,000", "−1 500"])
def test_a_score_with_its_thousands_marked_is_told_how_to_be_typed(score):
    assert "no commas or spaces" in refusal("score-sheet", {"scores": [1, score]})["message"]


SHEET = get_game("score-sheet")
LINES = [
    {"name": "Birds", "min": 0, "max": 60},
    {"name": "Loans", "weight": -2.5},
    {"name": "Food", "weight": 0},
]


def test_a_sheet_that_uses_no_new_option_keeps_its_released_form():
    blank = {"title": " ", "entry": "scores", "categories": [], "ties": [], "sum": "", "until": None}
    assert SHEET.read_options(blank) == SHEET.read_options(None) == {"rounds": 1, "lowest_wins": False}
    assert result("score-sheet", {"scores": [1, 2]}, title="Friday", sum=3, until="May").places == (2, 1)


def test_options_are_canonical_however_they_are_written():
    given = {
        "categories": ["Birds ", {"name": "Eggs", "weight": "1.0", "max": "9"}],
        "ties": "eggs",
        "sum": ["0"],
    }
    options = SHEET.read_options(given)
    assert (
        options
        == SHEET.read_options(options)
        == {
            "rounds": 1,
            "lowest_wins": False,
            "categories": [{"name": "Birds"}, {"name": "Eggs", "max": 9}],
            "ties": ["Eggs"],
            "sum": 0,
        }
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"categories": ["Eggs", "EGGS"]}, "Two categories are called 'EGGS'"),
        ({"categories": [{"weight": 2}]}, "The name of category 1"),
        ({"categories": [{"name": "Eggs", "wieght": 2}]}, "Did you mean 'weight'"),
        ({"categories": [{"name": "Eggs", "weight": 0}]}, "must count towards the total"),
        ({"categories": [{"name": "Eggs", "min": 3, "max": 2}]}, "Eggs, 3, is above the most, 2"),
        ({"categories": list("abcdefghijklmnopqrstu")}, "0 to 20 entries, not 21"),
        ({"ties": ["Eggs"]}, "'Eggs' is not one"),
        ({"categories": ["Eggs"], "ties": ["Eggs", "eggs"]}, "only once"),
        ({"sum": [26, "many"]}, "A round's sum must be a number"),
        ({"until": 0}, "from 1 to"),
        ({"entry": "places", "sum": 0}, "cannot have 'sum'"),
        ({"entry": "places", "winner_at_least": 0}, "cannot have 'winner_at_least'"),
        ({"title": "two\nlines"}, "one line"),
    ],
)
def test_a_sheet_that_makes_no_sense_is_refused(options, words):
    assert words in refusal("score-sheet", options=options)["message"]


def test_categories_are_weighed_and_added():
    match = result("score-sheet", {"sheets": [[30, "1", 9], [28, 0, 0]]}, options={"categories": LINES})
    assert (match.places, match.scores) == ((2, 1), (Fraction(55, 2), 28))
    assert match.record.rounds == ({"sheets": [[30, 1, 9], [28, 0, 0]]},)
    assert match.rounds[0]["scores"] == [27.5, 28]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([61, 0, 0], "Birds for seat 2 can be at most 60, not 61."),
        ([-1, 0, 0], "Birds for seat 2 must be at least 0, not -1."),
        ([1, 0], "Seat 2's sheet needs 3 lines, not 2."),
        ([1, 10**9, 0], "Seat 2's lines must add up to within 1,000,000,000 of zero."),
    ],
)
def test_an_impossible_line_is_refused(lines, message):
    verdict = refusal("score-sheet", {"sheets": [[0, 0, 0], lines]}, options={"categories": LINES})
    assert (verdict["message"], verdict["seat"]) == (f"Round 1: {message}", 2)


@pytest.mark.parametrize(
    ("options", "places"),
    [
        ({}, (1, 1, 1, 4)),
        ({"ties": ["Food"]}, (3, 1, 1, 4)),
        ({"ties": ["Food", "Loans"]}, (3, 2, 1, 4)),
        ({"ties": ["Loans", "Food"]}, (2, 3, 1, 4)),
        ({"ties": ["Food"], "lowest_wins": True}, (2, 3, 3, 1)),
        ({"ties": ["Food"], "categories": [*LINES[:2], LINES[2] | {"fewest": True}]}, (1, 2, 2, 4)),
    ],
)
def test_ties_go_by_their_categories_in_order(options, places):
    sheets = [[10, 0, 1], [15, 2, 4], [10, 0, 4], [3, 0, 99]]
    assert (
        result("score-sheet", {"sheets": sheets}, players=4, options={"categories": LINES} | options).places
        == places
    )


def test_a_tie_is_broken_over_all_rounds_and_the_verdict_says_by_what():
    options = {"categories": LINES, "ties": ["Loans", "Food"], "rounds": 2}
    match = result(
        "score-sheet", {"sheets": [[5, 0, 4], [4, 0, 0]]}, {"sheets": [[4, 0, 0], [5, 0, 3]]}, options=options
    )
    assert match.decided_by == "Seat 1 wins with the highest total, 9, after a tie that Food decided."


@pytest.mark.parametrize(
    ("sums", "scores", "message"),
    [
        (120000, [60000, 59000], "These add up to 119,000, which is 1,000 short."),
        (0, [0.2, 0.1], "These add up to 0.3, which is 0.3 too many."),
        ([78, 26], [20, 5], "These add up to 25, but a round comes to 26 or 78."),
    ],
)
def test_a_round_must_have_its_sum(sums, scores, message):
    assert (
        refusal("score-sheet", {"scores": scores}, options={"sum": sums})["message"] == f"Round 1: {message}"
    )


def test_rounds_go_on_until_a_total_is_reached():
    hearts = {"sum": [26, 78], "until": 100, "lowest_wins": True}
    rounds = [{"scores": [26, 26, 26, 0]}] * 3 + [{"scores": [21, 5, 0, 0]}, {"scores": [1, 0, 0, 25]}]
    before = result("score-sheet", *rounds[:4], players=4, options=hearts)
    assert (before.finished, before.position["rounds_left"]) == (False, None)
    match = result("score-sheet", *rounds, players=4, options=hearts)
    assert (match.finished, match.places, match.scores) == (True, (4, 3, 2, 1), (100, 83, 78, 25))
    assert refusal("score-sheet", *rounds, rounds[0], players=4, options=hearts)["code"] == "match_over"
    assert result("score-sheet", *rounds[:2], players=4, options=hearts | {"rounds": 2}).finished


def test_the_winner_needs_the_target_unless_time_was_called():
    catan, short = {"winner_at_least": 10}, {"scores": [9, 8]}
    verdict = refusal("score-sheet", short, options=catan)
    assert (verdict["code"], verdict["round"]) == ("winner_short", 1)
    called = result("score-sheet", short, options=catan, ending={"time_called": True})
    assert called.decided_by == "Time was called, and seat 1 wins with the highest total, 9."
    assert replay(record("score-sheet", short, options=catan), out_of_time=True) == called
    assert (
        replay(record("score-sheet", {"scores": [10, 8]}, options=catan), out_of_time=True).record.ending
        is None
    )
    assert not result("score-sheet", short, options=catan | {"rounds": 2}).finished


@pytest.mark.parametrize("places", [[2, 1, 3], [2, 2, 1], [1, 1, 1]])
def test_places_alone_give_an_order_a_winner_or_a_draw(places):
    match = result("score-sheet", {"places": places}, players=3, options={"entry": "places"})
    assert (match.finished, list(match.places), match.scores) == (True, places, None)


def test_places_over_several_rounds_go_by_opponents_beaten():
    rounds = {"places": [1, 2, 2]}, {"places": [3, 1, 2]}
    match = result("score-sheet", *rounds, players=3, options={"entry": "places", "rounds": 2})
    assert (match.places, match.measures) == ((2, 1, 3), (2, 2.5, 1.5))


def test_places_that_skip_one_are_refused():
    assert (
        "write [1, 1]" in refusal("score-sheet", {"places": [2, 2]}, options={"entry": "places"})["message"]
    )


def test_a_sheet_names_its_game_and_its_scores():
    options = SHEET.read_options({"title": "Golf", "score_name": "Strokes", "lowest_wins": True})
    assert (SHEET.name_for(options), SHEET.score_kind(options)) == ("Golf", ("Strokes", True))
    assert SHEET.name_for(SHEET.read_options({})) == "Score sheet"
    assert result("score-sheet", ending={"places": [1, 2]}).scores is None
