from itertools import combinations
from unittest import mock

import pytest

from tests.factories import Event, names
from tournaments.services.entrants.attendance import drop
from tournaments.services.heats import draws, publishing
from tournaments.services.progression import cuts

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


@pytest.mark.slow
def test_a_drop_from_a_tight_rotation_brings_no_repeats():
    event = Event(18, {"format": "rotation", "table_size": 3, "heats": 8})
    met = pairs(event.play_heat())
    drop(actor=event.organiser, entrant=event["P5"])
    for _ in range(7):
        met += pairs(event.play_heat())
    assert len(met) == len(set(met))


@pytest.mark.parametrize("format", ["swiss", "rotation"])
@pytest.mark.slow
def test_a_heat_is_worked_out_once_before_the_lock_and_is_the_one_that_the_lock_would_give(
    format, monkeypatch
):
    def tables():
        stages = (
            {"format": format, "table_size": 3, "heats": 2},
            {"format": format, "table_size": 3, "entrants": 6, "heats": 1},
        )
        event, seen = Event(9, *stages, seeding="lot"), []
        for _ in range(3):
            event.seat(publish=False)
            event.seat(publish=False)
            seen += map(names, event.play_heat())
        return seen

    with monkeypatch.context() as patch:
        patch.setattr(publishing, "draw_ahead", lambda tournament, playing: None)
        under_the_lock = tables()
    with mock.patch.object(draws, "_work_out", wraps=draws._work_out) as work_out:
        assert tables() == under_the_lock
    assert work_out.call_count == 6


def test_a_draw_is_thrown_away_if_a_result_changes_before_the_lock(monkeypatch):
    def correct_meanwhile(tournament, playing):
        ahead = draws.draw_ahead(tournament, playing)
        event.score(first, "P8", "P7", "P6", "P5")
        return ahead

    event, straight = (
        Event(8, {"format": "swiss", "table_size": 2}),
        Event(8, {"format": "swiss", "table_size": 2}),
    )
    first, *_ = event.play_heat()
    straight.score(straight.play_heat()[0], "P8", "P7", "P6", "P5")
    expected = list(map(names, straight.seat()))
    monkeypatch.setattr(publishing, "draw_ahead", correct_meanwhile)
    assert list(map(names, event.seat())) == expected


def test_a_cut_is_made_before_the_lock_and_again_if_someone_leaves_meanwhile(monkeypatch):
    def then_drop(tournament):
        ahead = cuts.cut_ahead(tournament)
        drop(actor=event.organiser, entrant=event[first])
        return ahead

    event = Event(8, {"format": "swiss", "table_size": 4, "heats": 1}, {"format": "knockout", "entrants": 4})
    event.play_heat()
    first, *rest = event.order()[:5]
    with mock.patch.object(cuts, "rank_entrants", wraps=cuts.rank_entrants) as ranking:
        [final] = event.seat(publish=False)
    assert (set(names(final)), ranking.call_count) == ({first, *rest[:3]}, 1)

    monkeypatch.setattr(publishing, "cut_ahead", then_drop)
    [final] = event.seat()
    assert set(names(final)) == set(rest)
