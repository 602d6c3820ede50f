from dataclasses import replace

import pytest

from games.advice import Advice, Odds
from games.live import LiveRound, preview, stood_in
from games.refusal import Refusal
from games.replay import verify
from games.review import review
from tests.games.records import record

THROW = {"chance": {"dice": [3, 6, 2, 4]}}
PASS = {"give": [], "take": []}


@pytest.mark.parametrize(("game", "marked"), [("bag-of-chips", [True, False, False]), ("swap", [True])])
def test_a_move_made_for_a_person_is_in_the_record(game, marked):
    start = record(game, random_seed="clock")
    live = LiveRound.resume(start, [], "clock").stand_in(2)
    live = LiveRound.resume(start, live.steps, "clock").play_bots({1: "random", 2: "random"})
    played = replace(start, rounds=(live.round(),))
    assert verify(played.to_json())["seeded_rounds"] == [1]
    assert [choice["by_bot"] for choice in review(played, 2)["choices"]] == marked
    assert not any(choice["by_bot"] for choice in review(played, 1)["choices"])


def test_a_physical_table_throws_and_the_server_trades_for_the_bot():
    live = LiveRound.resume(record("swap"), [], "seed", physical=True)
    assert (live.needs_chance, live.play_bots({2: "greedy"}).steps) == (True, [])
    live = live.chance(THROW["chance"]).play_bots({2: "greedy"})
    assert live.waiting == (1,)
    assert live.move(1, PASS).round() == {
        "dice": [6, 4, 3, 2],
        "trades": [{"seat": 2, "give": ["grey"], "take": ["yellow", "red"]}],
    }


def test_the_preview_follows_a_round_to_its_entry():
    view = preview(record("swap"), [THROW])
    assert (view["waiting"], view["prices"]["blue"], view["market"]["red"], view["entry"]) == (
        [2],
        3,
        4,
        None,
    )
    assert view["moves"][0] == {"move": PASS, "label": "Pass", "paid": 0, "cost": 0}
    over = preview(record("swap"), [THROW, {"seat": 2, "move": PASS}, {"seat": 1, "move": PASS}])
    assert over["entry"] == {"dice": [6, 4, 3, 2], "trades": []}


@pytest.mark.parametrize(
    ("start", "steps", "code"),
    [
        (record("swap"), [{"seat": 2, "move": PASS}], "not_your_turn"),
        (record("swap"), [THROW, {"seat": 1, "move": PASS}], "not_your_turn"),
        (record("swap"), [THROW, THROW], "chance_settled"),
        (record("swap"), [THROW, {"seat": 2, "move": {"give": ["red"], "take": ["grey"]}}], "price_too_high"),
        (record("swap", ending={"time_called": True}), [], "match_over"),
        (record("bag-of-chips"), [], "no_turns"),
        (record("score-sheet"), [], "no_bots"),
    ],
)
def test_an_illegal_step_is_refused(start, steps, code):
    with pytest.raises(Refusal) as refused:
        preview(start, steps)
    assert refused.value.code == code


def test_people_cannot_throw_online_nor_store_half_a_round():
    live = LiveRound.resume(record("swap"), [], "secret")
    with pytest.raises(Refusal, match="made already"):
        live.chance(THROW["chance"])
    with pytest.raises(Refusal, match="not over"):
        live.round()
    assert "secret" not in repr(live)


def test_the_review_counts_only_a_persons_own_choices():
    start = record("bag-of-chips", random_seed="clock")
    live = LiveRound.resume(start, [], "clock").stand_in(2, "expert").play_bots({1: "expert", 2: "expert"})
    reviewed = review(replace(start, rounds=(live.round(),)), 2)
    assert (reviewed["agreed"], reviewed["total"], len(reviewed["choices"])) == (2, 2, 3)


@pytest.mark.parametrize(("chance", "agrees"), [(0.2616, True), (0.2614, False)])
def test_a_choice_whose_odds_read_the_same_as_the_experts_agrees_with_it(chance, agrees):
    advice = Advice("", "", Odds("Mine", chance), Odds("The expert's", 0.2624), by_bot=False, odds=())
    assert advice.to_json()["agrees"] is agrees


@pytest.mark.parametrize("game", ["bag-of-chips", "swap"])
def test_a_seat_knows_whether_its_latest_move_was_made_for_it_even_after_the_round(game):
    start = record(game, random_seed="clock")
    live = LiveRound.resume(start, [], "clock")
    assert not stood_in(start, live.steps, 2)
    while not live.finished:
        live = live.stand_in(2) if 2 in live.waiting else live.bot_move(1, "random")
    played = replace(start, rounds=(live.round(),))
    assert [stood_in(start, live.steps, seat) for seat in (1, 2)] == [False, True]
    assert [stood_in(played, [], seat) for seat in (1, 2)] == [False, True]
    assert not stood_in(
        played, LiveRound.resume(played, [], "clock").play_bots({1: "random", 2: "random"}).steps, 2
    )
