import pytest

from games.replay import same_round
from tests.games.records import CHIPS, CHIPS_ROUND, SEATS, record, refusal, result

GAME = "bag-of-chips"


def with_seat(**seat):
    return CHIPS_ROUND | {"seats": [SEATS[0], SEATS[1] | seat]}


def test_any_spelling_gives_the_canonical_round():
    chips = ["Onion", " GREEN ", "ｇｒｅｅｎ", *CHIPS[3:]]
    seats = [{"plus": [" ×22", 9], "minus": [71.0]}, SEATS[1]]
    assert result(GAME, {"chips": chips, "seats": seats}).record.rounds == (CHIPS_ROUND,)


def test_each_card_says_why():
    cards = result(GAME, CHIPS_ROUND).rounds[0]["cards"][0]
    assert [(card["wording"], card["completed"], card["reason"], card["points"]) for card in cards] == [
        ("At least 3 green and 2 red", True, "Drawn: 4 green and 3 red", 9),
        ("22 points for each orange", True, "Drawn: 2 orange", 44),
        ("The last chip is green", False, "The last chip was yellow", 0),
    ]


@pytest.mark.parametrize(
    ("round", "seat", "words"),
    [
        (CHIPS_ROUND | {"chips": ["orange"] * 2 + CHIPS[2:]}, None, "The bag holds only 3 orange chips"),
        (CHIPS_ROUND | {"chips": ["brown", *CHIPS[1:]]}, None, "not 'brown'"),
        (with_seat(minus="9"), 2, "seats 1 and 2 both have it"),
        (with_seat(minus="1"), 2, "seat 2 has it twice"),
        (with_seat(plus=["1"]), 2, "Seat 2 needs 2 plus cards, not 1"),
        (with_seat(plus=[True, "45"]), 2, "not a card"),
        (with_seat(discards=["4", "16", "9"]), 2, "seats 1 and 2 both have it"),
        (with_seat(discards=[4, 16, 25], hand=[1, 45, 200, 4, 16, 30]), 2, "other cards than it was dealt"),
        (CHIPS_ROUND | {"dealt": True}, 1, "no discards"),
        ({"scores": [0, 404]}, 2, "from -202 to 403"),
        ({"scores": [0, 0], "sudden_win": 1, "sudden_loss": 2}, None, "one win card"),
    ],
)
def test_a_refusal_names_the_round_the_seat_and_the_cause(round, seat, words):
    verdict = refusal(GAME, CHIPS_ROUND, round)
    assert (verdict["round"], verdict["seat"]) == (2, seat)
    assert words in verdict["message"]


def test_short_forms_resolve_rewards_and_the_end():
    lost = {"scores": [90, 20, 10], "sudden_loss": 1}
    match = result(GAME, lost, {"scores": [0, 5, -5], "sudden_win": 3}, players=3)
    assert [outcome["rewards"] for outcome in match.rounds] == [[0, 2, 1], [0, 0, 0]]
    assert (match.finished, match.places, match.evidence) == (True, (3, 2, 1), "checked")
    assert match.decided_by == "Seat 3 wins at once, by completing the win card as plus."


def test_tied_leaders_play_on_and_the_deal_passes():
    tied = [{"scores": [5, 5]}] * 3
    assert result(GAME, *tied).position == {"rewards": [3, 3], "target": 3, "dealer": 2, "extra_round": True}


def test_only_the_last_chip_has_a_place_unless_a_bot_plays():
    stored, shuffled = record(GAME, CHIPS_ROUND), CHIPS_ROUND | {"chips": [*reversed(CHIPS[:13]), CHIPS[13]]}
    assert same_round(stored, 1, shuffled)
    assert not same_round(stored, 1, shuffled, order_matters=True)
    assert not same_round(stored, 1, CHIPS_ROUND | {"chips": CHIPS[::-1]})
    assert not same_round(stored, 1, with_seat(plus=["1", "200"], minus="45"))
    assert not same_round(stored, 1, CHIPS_ROUND | {"seats": [SEATS[0], None]})
    assert not same_round(stored, 1, {"scores": [53, 1]})
