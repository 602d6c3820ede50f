from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest

from scoring.seating.meetings import meetings, repeat_meetings
from scoring.seating.request import Request
from scoring.seating.rotation import plan_rotation
from scoring.seating.swiss import seat_swiss


def asked(count, seed="a", **more):
    return Request(
        **{"entrants": range(1, count + 1), "size": 4, "smallest": 2, "fill": "short", "history": []}
        | {"seed": seed, **more}
    )


def pairs_in(*seatings):
    return Counter(pair for seating in seatings for pair in meetings(seating.tables.values()))


def test_over_a_season_meetings_are_spread_more_evenly_than_by_lot():
    def season(remembers):
        met = Counter()
        for night in range(6):
            met += pairs_in(*plan_rotation(asked(20, f"n{night}", met_before=met if remembers else {}), 2))
        return met

    mindful, blind = season(True), season(False)
    assert max(mindful.values()) < max(blind.values())
    assert len(mindful) > len(blind)


@pytest.mark.parametrize(("count", "fill"), [(16, "short"), (18, "short"), (18, "byes")])
def test_a_plan_is_as_good_for_the_night_itself(count, fill):
    plain = asked(count, fill=fill, pins={1: 3}, apart=[(2, 3)])
    before = plan_rotation(plain, 3)
    after = plan_rotation(replace(plain, met_before=dict.fromkeys(pairs_in(*before), 3)), 3)

    def turns(plan):
        short = [each for heat in plan for table in heat.tables.values() if len(table) < 4 for each in table]
        return sorted(Counter([*short, *(each for heat in plan for each in heat.byes)]).values())

    assert sorted(pairs_in(*after).values()) == sorted(pairs_in(*before).values())
    assert turns(after) == turns(before)
    assert all(1 in heat.tables.get(3, ()) or 1 in heat.byes for heat in after)
    assert (2, 3) not in pairs_in(*after)
    assert len(pairs_in(*after) & pairs_in(*before)) < len(pairs_in(*before))


def test_no_repeat_tonight_is_made_to_avoid_an_old_one():
    (first,) = plan_rotation(asked(16), 1)
    strangers_tonight = set(combinations(range(1, 17), 2)) - set(pairs_in(first))
    request = asked(16, history=[first.as_past()], met_before=dict.fromkeys(strangers_tonight, 9))
    for seating in (*plan_rotation(request, 2), seat_swiss(request)):
        assert not repeat_meetings(seating.tables.values(), request.history)


def test_a_swiss_parts_regulars_only_within_a_pot_or_a_score():
    old = dict.fromkeys(pairs_in(seat_swiss(asked(16))), 2)
    first = seat_swiss(asked(16, met_before=old))
    assert len(pairs_in(first).keys() & old) <= 2
    assert all(sorted((each - 1) // 4 for each in table) == [0, 1, 2, 3] for table in first.tables.values())

    first = seat_swiss(asked(8, size=2))
    points = {each: Fraction(each <= 4) for each in range(1, 9)}
    second = asked(8, size=2, history=[first.as_past()], points=points)
    old = dict.fromkeys(pairs_in(seat_swiss(second)), 2)
    pairs = pairs_in(seat_swiss(replace(second, met_before=old)))
    assert not pairs.keys() & old
    assert all(points[one] == points[other] for one, other in pairs)
