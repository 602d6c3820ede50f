from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest

from scoring.seating.request import Request
from scoring.seating.rotation import plan_rotation
from scoring.seating.swiss import seat_swiss


def field(teams, members, **more):
    of = {entrant: f"T{(entrant - 1) // members}" for entrant in range(1, teams * members + 1)}
    return replace(Request(list(of), 4, 2, "short", [], "teams", teams=of), **more)


def meetings(request, heats):
    """How often each two people meet, and each two teams."""
    tables = [sorted(filter(None, table)) for heat in heats for table in heat.tables.values()]
    people = Counter(pair for table in tables for pair in combinations(table, 2))
    return people, Counter(frozenset(map(request.teams.get, pair)) for pair in people.elements())


def most_in_one_seat(request, heat):
    seats = (each for table in heat.tables.values() for each in enumerate(table) if each[1])
    return max(Counter((seat, request.teams[entrant]) for seat, entrant in seats).values())


@pytest.mark.parametrize(("teams", "members", "heats"), [(16, 4, 4), (8, 4, 4), (5, 3, 3)])
def test_a_rotation_parts_team_mates_and_has_teams_meet_evenly(teams, members, heats):
    request = field(teams, members)
    plan = plan_rotation(request, heats)
    people, sides = meetings(request, plan)
    assert max(people.values()) == 1
    assert {len(pair) for pair in sides} == {2}
    assert len(sides) == teams * (teams - 1) // 2
    assert max(sides.values()) - min(sides.values()) <= 1
    assert [most_in_one_seat(request, heat) for heat in plan] == [1] * heats


def test_teams_too_large_to_part_are_spread_over_tables_and_seats():
    request = field(2, 8)
    for heat in plan_rotation(request, 2):
        for table in heat.tables.values():
            assert sorted(map(request.teams.get, table)) == ["T0", "T0", "T1", "T1"]
        assert most_in_one_seat(request, heat) == 2


def test_a_swiss_parts_team_mates_who_are_level_on_points():
    request = field(6, 4)
    first = seat_swiss(request)
    points = {entrant: Fraction(-((entrant - 1) // 4)) for entrant in request.entrants}
    second = seat_swiss(replace(request, history=[first.as_past()], points=points))
    assert {len(pair) for pair in meetings(request, [first, second])[1]} == {2}
    assert most_in_one_seat(request, second) == 1


@pytest.mark.parametrize("fill", ["short", "bots", "byes"])
def test_pins_wishes_and_those_with_no_team_keep_their_due(fill):
    request = field(4, 4, entrants=list(range(1, 20)), fill=fill, pins={1: 3}, apart=[(1, 17), (2, 5)])
    plan = plan_rotation(request, 2)
    for heat in plan:
        placed = [entrant for table in heat.tables.values() for entrant in table if entrant]
        assert sorted([*placed, *heat.byes]) == request.entrants
        assert 1 in (*heat.tables[3], *heat.byes)
    assert not {(1, 17), (2, 5), (1, 2)} & meetings(request, plan)[0].keys()
