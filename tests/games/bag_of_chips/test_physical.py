import pytest

from games.entry import entered_round
from games.refusal import Refusal
from games.replay import same_round, verify
from tests.games.records import CHIPS, SEATS, raw, record

GAME = "bag-of-chips"
ENTERED = {"chips": CHIPS, "seats": [None, SEATS[0], None, SEATS[1], None]}


def played(entered=ENTERED, seed="table"):
    return entered_round(record(GAME, players=5), entered, {1: "expert", 3: "greedy", 5: "random"}, seed)


@pytest.mark.parametrize("seed", "abcde")
def test_the_stored_round_is_ordinary_and_the_seed_vouches_for_the_bots_hands(seed):
    round = played(seed=seed)
    assert round["seats"][1::2] == SEATS
    assert verify(raw(GAME, round, players=5, random_seed=seed))["seeded_rounds"] == [1]
    assert verify(raw(GAME, round, players=5, random_seed="other"))["code"] == "seed_mismatch"
    assert same_round(record(GAME, round, players=5), 1, ENTERED, order_matters=True)


@pytest.mark.parametrize("seed", "abcde")
def test_a_bot_does_not_see_later_boards(seed):
    def bots(later_from):
        chips = (
            CHIPS[:later_from]
            + ["purple", "purple", "orange", "red", "red", *["yellow"] * 4][: 14 - later_from]
        )
        return played(ENTERED | {"chips": chips}, seed)["seats"][::2]

    actual = played(seed=seed)["seats"][::2]
    assert [seat["discards"][:2] for seat in bots(5)] == [seat["discards"][:2] for seat in actual]
    assert [seat["discards"] for seat in bots(9)] == [seat["discards"] for seat in actual]
    assert bots(12) == actual


@pytest.mark.parametrize(
    ("entered", "code"),
    [
        ({"scores": [1, 2, 3, 4, 5]}, "short_form_with_bot"),
        (ENTERED | {"seats": [{"plus": [4, 16], "minus": 25}, *ENTERED["seats"][1:]]}, "bot_seat"),
        (ENTERED | {"seats": [None] * 5}, "malformed"),
        (ENTERED | {"seats": [None, SEATS[0], None, SEATS[0], None]}, "duplicate_card"),
    ],
)
def test_refusals(entered, code):
    with pytest.raises(Refusal) as refused:
        played(entered)
    assert (refused.value.code, refused.value.round) == (code, 1)
