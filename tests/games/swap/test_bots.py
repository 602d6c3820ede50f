import numpy as np
import pytest

from games.duel import winners
from games.play import play_match
from games.seeds import Stream
from games.swap import expert, pair
from games.swap.bots import BOTS
from games.swap.pair_solver import CALLED
from games.swap.rounds import Round
from games.swap.sight import Sight
from games.swap.solo import STOCKS, row, solo
from games.swap.stocks import COLOURS, FIRST_STOCK, has_won, merit
from games.swap.trades import Rules

THROWS = [tuple(sorted((die + 1 for die in dice), reverse=True)) for dice in np.ndindex((6,) * 4)]


def sight(prices, *stocks, many=False, rounds_left=50, moved=0):
    """Seat 1's turn, after so many of the last seats have passed."""
    seats = tuple(range(1, len(stocks) + 1))
    order = seats[len(seats) - moved :] + seats[: len(seats) - moved]
    return Sight.of(Round(Rules(many, 60, COLOURS), order, prices, stocks, (None,) * moved), rounds_left)


def choice(level, seen):
    return BOTS[level](seen, Stream("")).label(COLOURS)


@pytest.mark.parametrize(("many", "rounds"), [(False, 15.27), (True, 12.95)])
def test_perfect_play_alone_takes_the_known_number_of_rounds(many, rounds):
    racing = np.array([not has_won(stock) for stock in STOCKS])
    values = np.zeros(len(STOCKS))
    for _ in range(120):
        values = solo(many).after_turn(values) - racing
    assert -values[row(FIRST_STOCK)] == pytest.approx(rounds, abs=0.005)


@pytest.mark.parametrize(
    ("many", "moved", "stocks"),
    [
        (False, 0, (FIRST_STOCK, FIRST_STOCK)),
        (False, 1, ((1, 2, 3, 1), (1, 1, 2, 5))),
        (True, 0, ((1, 2, 3, 1), (1, 1, 2, 5))),
    ],
)
def test_the_stored_table_for_two_is_what_the_rules_give(many, moved, stocks):
    """One step of value iteration, made with the engine's own trades, leaves the table as it is."""
    mine, theirs = stocks
    expected = 0
    for prices in set(THROWS):
        if moved:
            trades = sight(prices, theirs, mine, many=many).trades
            replies = {
                reply: best(prices, mine, reply, many, 1) for reply in (t.applied_to(theirs) for t in trades)
            }
            greedy = BOTS["greedy"](sight(prices, theirs, mine, many=many), None).applied_to(theirs)
            chance = pair.GREEDY * replies[greedy] + (1 - pair.GREEDY) * min(replies.values())
        else:
            chance = best(prices, mine, theirs, many, 0)
        expected += chance * THROWS.count(prices) / len(THROWS)
    if_called = 0.5 if merit(mine) == merit(theirs) else merit(mine) > merit(theirs)
    expected += CALLED * (if_called - expected)
    assert pair.chance(many, mine, theirs, moving_first=not moved) == pytest.approx(expected, abs=0.005)


def best(prices, mine, theirs, many, moved):
    return 0 if has_won(theirs) else max(expert.chances(sight(prices, mine, theirs, many=many, moved=moved)))


@pytest.mark.parametrize("level", ["greedy", "expert"])
@pytest.mark.parametrize("rivals", [1, 3])
@pytest.mark.parametrize("rounds_left", [0, 50])
def test_a_winning_trade_is_taken(level, rivals, rounds_left):
    seen = sight((5, 5, 1, 1), (1, 3, 2, 2), *[FIRST_STOCK] * rivals, rounds_left=rounds_left)
    assert has_won(BOTS[level](seen, Stream("")).applied_to(seen.stock))


@pytest.mark.parametrize("rivals", [1, 3])
def test_an_expert_that_cannot_be_caught_still_wins_at_once(rivals):
    seen = sight((6, 5, 3, 2), (3, 1, 2, 2), *[(0, 0, 0, 1)] * rivals)
    assert choice("expert", seen) == "Give grey, take yellow"


@pytest.mark.parametrize("trade", ["one", "many"])
@pytest.mark.parametrize("rivals", [1, 3])
def test_the_expert_does_not_draw_out_a_match_against_careless_players(trade, rivals):
    levels = ["expert", *["random"] * rivals]
    lengths = [len(play_match("swap", {"trade": trade}, levels, str(seed)).rounds) for seed in range(15)]
    assert np.median(lengths) < 25


def test_the_expert_takes_the_last_chip_that_a_rival_needs_to_win():
    def taken(*rivals):
        return choice("expert", sight((4, 4, 2, 2), (1, 1, 2, 4), *rivals)).partition("take")[2]

    assert "red" in taken((2, 2, 3, 1))
    assert "red" in taken((2, 2, 3, 1), (1, 1, 1, 3))
    assert "red" not in taken(FIRST_STOCK, (1, 1, 1, 3))


def test_in_the_last_round_the_expert_plays_for_its_place():
    def chosen(rounds_left):
        return choice("expert", sight((5, 4, 2, 1), *[FIRST_STOCK] * 4, rounds_left=rounds_left))

    assert chosen(50) == "Pass"
    assert " and " in chosen(0)


def test_the_expert_beats_greedy():
    assert list(winners("swap", {}, ["expert", "greedy"], 50, "test")).count(0) >= 39
