from fractions import Fraction
from itertools import combinations
from statistics import mean

import pytest

from benchmarks.seating import count_repeats, play_swiss, spreads
from scoring.seating.meetings import repeat_meetings
from scoring.seating.request import PastHeat
from scoring.seating.swiss import seat_swiss
from tests.scoring.seating.checks import after, ask, company, people, repeats, seats_had, swiss_heats


@pytest.mark.parametrize("apart", [(), [(1, 5), (1, 6), (1, 7)]])
def test_heat_one_gives_each_table_one_seed_from_each_quarter(apart):
    tables = people(seat_swiss(ask(16, 4, apart=apart)))
    assert [min(table) for table in tables] == [1, 2, 3, 4]
    assert all({(seed - 1) // 4 for seed in table} == {0, 1, 2, 3} for table in tables)


def test_heat_two_seats_the_winners_together():
    first = seat_swiss(ask(16, 4))
    points = {e: Fraction(7 - 2 * place) for table in people(first) for place, e in enumerate(sorted(table))}
    second = seat_swiss(after(ask(16, 4), [first], points=points))
    assert people(second) == [set(range(start, start + 4)) for start in (1, 5, 9, 13)]


def test_no_repeat_comes_before_closeness():
    request = ask(6, 2, history=[PastHeat([(1, 2), (3, 5), (4, 6)])])
    assert people(seat_swiss(request)) == [{1, 3}, {2, 4}, {5, 6}]


def pairings(entrants):
    if not entrants:
        yield []
    for other in entrants[1:]:
        for rest in pairings([each for each in entrants[1:] if each != other]):
            yield [(entrants[0], other), *rest]


@pytest.mark.parametrize("seed", range(5))
def test_a_small_heat_is_as_close_as_trying_every_pairing(seed):
    *past, heat = play_swiss(10, 2, 4, seed)

    def cost(tables):
        gaps = sum(
            (heat.points[a] - heat.points[b]) ** 2 for table in tables for a, b in combinations(table, 2)
        )
        return len(repeat_meetings(tables, [each.seated for each in past])), gaps

    assert cost(heat.seated.tables) == min(map(cost, pairings(list(range(10)))))


@pytest.mark.parametrize("players", [32, 33, 34, 35, 47, 130])
def test_four_heats_at_fours_have_no_repeats_and_close_tables(players):
    event = list(play_swiss(players, 4, 4, seed=players))
    assert count_repeats([heat.seated for heat in event]) == 0
    seated, _, by_lot = map(mean, zip(*map(spreads, event[1:]), strict=True))
    assert seated < by_lot / 2


@pytest.mark.parametrize(("players", "size", "heats"), [(16, 4, 5), (6, 2, 5), (7, 2, 7)])
def test_a_small_field_avoids_dead_ends(players, size, heats):
    assert count_repeats([heat.seated for heat in play_swiss(players, size, heats, seed=1)]) == 0


def test_the_bye_goes_to_the_lowest_who_has_had_none_and_is_not_pinned():
    heats = swiss_heats(ask(21, 2, pins={20: 1}), 3)
    assert [heat.byes for heat in heats] == [(21,), (19,), (18,)]


def test_a_fair_bye_comes_before_no_repeats():
    history = [PastHeat([(1, 2)], byes=(3,)), PastHeat([(1, 2)], byes=(4,)), PastHeat([(3, 4)], byes=(2,))]
    request = ask(3, 2, history=[*history, PastHeat([(2, 3)])])
    assert seat_swiss(request).byes == (1,)


def test_a_lone_table_takes_every_seat_in_turn():
    assert set(seats_had(swiss_heats(ask(5, 5), 5)).values()) == {1}


def test_seating_again_gives_other_tables_where_points_are_equal():
    first, other = (seat_swiss(ask(32, 4, seed=seed)) for seed in "ab")
    request = after(ask(32, 4), [first], points={e: Fraction(e <= 16) for e in range(1, 33)})
    second, again = (seat_swiss(after(request, [], seed=seed)) for seed in "ab")
    assert company(first) != company(other)
    assert company(second) != company(again)
    assert repeats([first, second]) == repeats([first, again]) == 0


@pytest.mark.parametrize("seed", "abcdef")
@pytest.mark.parametrize(("size", "leaders"), [(2, 3), (4, 5)])
def test_sitting_below_ones_points_goes_round(size, leaders, seed):
    """One leader has to join the rest in every heat. The leaders' own tables are left out of the history."""
    points = {entrant: Fraction(entrant <= leaders) for entrant in range(1, 41)}
    history, floated = [], []
    for number in range(leaders):
        seating = seat_swiss(
            ask(40, size, history=history or [PastHeat([])], points=points, seed=f"{seed}{number}")
        )
        (mixed,) = (table for table in people(seating) if min(table) <= leaders < max(table))
        history.append(PastHeat([tuple(mixed)], points=points))
        floated += [entrant for entrant in mixed if entrant <= leaders]
    assert sorted(floated) == list(range(1, leaders + 1))


def test_no_repeat_comes_before_sitting_below_ones_points_in_turn():
    points = {entrant: Fraction(entrant <= 3) for entrant in range(1, 7)}
    history = [PastHeat([(1, 4)], points=points), PastHeat([(1, 2)]), PastHeat([(1, 3)])]
    assert {2, 3} in people(seat_swiss(ask(6, 2, history=history, points=points)))
