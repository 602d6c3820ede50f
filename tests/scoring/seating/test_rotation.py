from math import comb

import pytest

from benchmarks.seating import TIGHT, roomy_heats
from scoring.seating.rotation import plan_rotation
from tests.scoring.seating.checks import after, ask, company, go_round, met, repeats, seats_had


@pytest.mark.parametrize(("players", "size", "heats"), TIGHT)
def test_nobody_meets_twice_in_a_tight_case_or_with_one_fewer(players, size, heats):
    for request in (ask(players, size), ask(players - 1, size), ask(players - 1, size, "byes")):
        plan = plan_rotation(request, heats)
        assert (len(plan), repeats(plan)) == (heats, 0)
        assert go_round(plan, request.entrants)


@pytest.mark.parametrize(("players", "size"), [(10, 3), (17, 4), (22, 4), (43, 5), (58, 6), (71, 8)])
def test_nobody_meets_twice_with_several_short_tables(players, size):
    assert repeats(plan_rotation(ask(players, size), roomy_heats(players, size))) == 0


@pytest.mark.parametrize("players", range(2, 14))
def test_a_round_robin_has_every_pair_once_and_even_first_seats(players):
    plan = plan_rotation(ask(players, 2), players - 1 + players % 2)
    assert list(met(plan).values()) == [1] * comb(players, 2)
    had = seats_had(plan)
    assert all(abs(had[entrant, 1] - had[entrant, 2]) <= 1 for entrant in range(1, players + 1))


@pytest.mark.parametrize(("players", "size", "heats"), [(6, 2, 10), (16, 4, 10), (16, 4, 7), (9, 3, 6)])
def test_everybody_meets_before_anybody_meets_a_third_time(players, size, heats):
    meetings = met(plan_rotation(ask(players, size), heats))
    assert (len(meetings), max(meetings.values())) == (comb(players, 2), 2)


@pytest.mark.parametrize(("players", "fewest"), [(8, 4), (12, 3)])
def test_forced_repeats_are_as_few_as_can_be(players, fewest):
    assert repeats(plan_rotation(ask(players, 4), 2)) == fewest


def test_everybody_has_each_seat_once_in_every_four_heats():
    plan = plan_rotation(ask(28, 4), 8)
    assert set(seats_had(plan[:4]).values()) == set(seats_had(plan[4:]).values()) == {1}


@pytest.mark.parametrize(
    ("before", "now", "size", "played", "left"),
    [(8, 7, 2, 3, 4), (7, 8, 2, 3, 4), (20, 19, 2, 5, 14), (16, 15, 4, 2, 3), (20, 24, 4, 2, 3)],
)
def test_a_replan_after_a_drop_or_late_entry_has_no_repeats(before, now, size, played, left):
    past = plan_rotation(ask(before, size), played + left)[:played]
    plan = plan_rotation(after(ask(now, size, seed="later"), past), left)
    assert repeats(past + plan) == 0


def test_a_round_robin_that_loses_its_odd_player_still_has_everybody_meet():
    past = plan_rotation(ask(9, 2), 9)[:3]
    meetings = met(past + plan_rotation(after(ask(8, 2), past), 6))
    assert sum(9 not in pair for pair in meetings) == comb(8, 2)


def test_a_tight_plan_survives_a_drop_by_way_of_the_earlier_one():
    first = plan_rotation(ask(28, 4), 8)
    plan = plan_rotation(after(ask(27, 4), first[:2]), 6, [heat.as_past() for heat in first[2:]])
    assert repeats(first[:2] + plan) == 0


def test_pins_and_a_pair_kept_apart_cost_a_tight_plan_nothing():
    plan = plan_rotation(ask(28, 4, pins={1: 7, 2: 3}, apart=[(3, 4), (5, 6)]), 8)
    assert all(1 in heat.tables[7] and 2 in heat.tables[3] for heat in plan)
    assert not {(3, 4), (5, 6)} & set(met(plan))
    assert repeats(plan) == 0


def test_another_seed_gives_other_tables():
    first, second = (plan_rotation(ask(16, 4, seed=seed), 5) for seed in "ab")
    assert company(first[0]) != company(second[0])
