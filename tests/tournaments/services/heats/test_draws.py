from itertools import combinations

import pytest

from tests.factories import Event, names
from tournaments.services.entrants.attendance import drop

pytestmark = pytest.mark.django_db


def pairs(matches):
    return [pair for match in matches for pair in combinations(sorted(names(match)), 2)]


def test_seating_a_rotation_again_gives_other_tables():
    event = Event(16, {"format": "rotation", "table_size": 4, "heats": 3})
    played = pairs(event.play_heat())
    first = set(pairs(event.seat(publish=False)))
    second = set(pairs(event.seat(publish=False)))
    assert first != second
    assert not set(played) & (first | second)


def test_a_drop_from_a_tight_rotation_brings_no_repeats():
    event = Event(18, {"format": "rotation", "table_size": 3, "heats": 8})
    met = pairs(event.play_heat())
    drop(actor=event.organiser, entrant=event["P5"])
    for _ in range(7):
        met += pairs(event.play_heat())
    assert len(met) == len(set(met))
