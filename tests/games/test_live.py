from dataclasses import replace

import pytest

from games.live import LiveRound, preview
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
