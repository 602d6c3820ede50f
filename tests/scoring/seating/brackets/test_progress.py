from scoring.seating.brackets import bracket_ranks, finishing_order, is_over, lineups
from tests.scoring.seating.brackets.checks import by_seed, plan, play

EIGHT = list(range(1, 9))


def test_a_shared_place_goes_to_the_higher_seed_and_the_absent_go_last():
    seeds = {10: 1, 20: 4, 30: 3, 40: 2}
    assert finishing_order([10, 20, 30, 40], {20: 2, 30: 2, 40: 4}, seeds) == [2, 1, 3, 0]


def test_final_ranks_follow_progress_then_place_then_seed():
    results = {
        "U1-1": {1: 4, 4: 1, 5: 2, 8: 3},
        "U1-2": {2: 2, 3: 1, 6: 2, 7: 4},
        "final": {3: 1, 5: 2, 2: 3, 4: 3},
    }
    bracket = plan(8, 4, 2)
    orders, places = play(bracket, EIGHT, lambda node, lineup: results[node.key])
    assert bracket_ranks(bracket, EIGHT, orders, places) == [
        (3, "place"),
        (5, "place"),
        (2, "seed"),
        (4, "progress"),
        (6, "place"),
        (8, "place"),
        (1, "seed"),
        (7, None),
    ]


def test_mid_bracket_the_unbeaten_lead_those_sent_down_and_those_out():
    bracket = plan(4, 2, 1, double=True)
    orders = {"U1-1": [1, 0], "U1-2": [0, 1], "L2-1": [0, 1]}
    assert bracket_ranks(bracket, [1, 2, 3, 4], orders, {}) == [
        (2, "seed"),
        (4, "progress"),
        (3, "progress"),
        (1, None),
    ]


def test_a_corrected_semi_final_swaps_the_finalist_and_the_champion():
    bracket, seeds = plan(4, 2, 1), [1, 2, 3, 4]
    orders, places = play(bracket, seeds, by_seed)
    orders["U1-1"], places["U1-1"] = [1, 0], {4: 1, 1: 2}
    assert lineups(bracket, seeds, orders)["final"] == (4, 2)
    assert [entrant for entrant, _ in bracket_ranks(bracket, seeds, orders, places)] == [4, 2, 1, 3]


def test_the_reset_is_played_only_if_the_unbeaten_player_loses_the_final():
    bracket, seeds = plan(2, 2, 1, double=True), [7, 9]
    orders = {"U1-1": [1, 0]}
    assert lineups(bracket, seeds, orders) == {"U1-1": (7, 9), "final": (9, 7), "reset": (None, None)}

    orders["final"] = [1, 0]
    assert lineups(bracket, seeds, orders)["reset"] == (7, 9)
    assert not is_over(bracket, seeds, orders)
    orders["reset"] = [0, 1]
    assert is_over(bracket, seeds, orders)
    assert bracket_ranks(bracket, seeds, orders, {})[0][0] == 7

    orders["final"] = [0, 1]
    assert lineups(bracket, seeds, orders)["reset"] == ()
    assert is_over(bracket, seeds, orders)
    assert bracket_ranks(bracket, seeds, orders, {})[0][0] == 9
