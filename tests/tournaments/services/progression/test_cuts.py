from decimal import Decimal

import pytest

from tests.factories import Event, fresh, names, refused
from tournaments.models import Reseating
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.entrants.attendance import check_in, drop
from tournaments.services.progression.cuts import lot_decides_cut
from tournaments.services.progression.reseating import decide_reseating
from tournaments.services.ranking.standings import rank_entrants

QUALIFIER = {"format": "swiss", "table_size": 6, "heats": 1}


@pytest.fixture(params=["knockout", "swiss"])
def event(request):
    """One table of six has finished in seed order, and the best four play a final."""
    event = Event(6, QUALIFIER, {"format": request.param, "table_size": 4, "entrants": 4})
    event.play_heat()
    return event


def test_seed_four_has_left_so_seed_five_plays_the_final(event):
    drop(actor=event.organiser, entrant=event["P4"])
    (final,) = event.play_heat("P5")
    assert sorted(names(final)) == ["P1", "P2", "P3", "P5"]
    assert event.order() == ["P5", "P1", "P2", "P3", "P4", "P6"]
    assert [row.decided_by for row in event.standings().rows][3:] == ["progress", "points", None]
    assert event.standings().final


def test_a_drop_after_the_cut_leaves_the_qualifying_ranks(event):
    (final,) = event.seat()
    drop(actor=event.organiser, entrant=event["P2"])
    adjust_points(actor=event.organiser, entrant=event["P6"], points=Decimal(-1), reason="Litter")
    assert event.order(stage=1) == ["P1", "P2", "P3", "P4", "P5", "P6"]
    assert "P2" in names(final)


def test_the_swiss_leader_leaves_and_seed_three_is_champion(event):
    drop(actor=event.organiser, entrant=event["P1"])
    event.play_heat("P3")
    assert event.order() == ["P3", "P2", "P4", "P5", "P1", "P6"]


def test_a_draft_final_shows_nothing_in_the_standings(event):
    before = event.standings().rows
    event.seat(publish=False)
    assert rank_entrants(event.tournament) == before


def test_a_corrected_qualifier_swaps_the_right_finalist_in(event):
    (final,) = event.seat()
    event.score(event.matches(1)[0], "P6")
    assert sorted(names(final)) == ["P1", "P2", "P3", "P6"]


def test_someone_absent_at_the_cut_is_not_brought_in_by_a_later_correction(event):
    drop(actor=event.organiser, entrant=event["P1"])
    (final,) = event.seat()
    check_in(actor=event.organiser, entrant=event["P1"])
    event.score(event.matches(1)[0], "P1", "P3")
    assert sorted(names(final)) == ["P2", "P3", "P4", "P5"]


@pytest.mark.parametrize(("replay", "fourth", "rounds"), [(True, "P6", 0), (False, "P4", 1)])
def test_once_the_final_has_begun_the_organiser_chooses(event, replay, fourth, rounds):
    (final,) = event.play_heat()
    event.score(event.matches(1)[0], "P6")
    assert not event.standings().final
    with refused("reseating_open", 409):
        event.seat()
    decide_reseating(
        actor=event.organiser, reseating=Reseating.objects.undecided(event.tournament).get(), replay=replay
    )
    assert (sorted(names(final))[-1], fresh(final).rounds_played) == (fourth, rounds)
    assert event.standings().final is not replay


def test_new_seeds_among_the_same_finalists_leave_the_champion(event):
    event.play_heat("P2")
    event.score(event.matches(1)[0], "P4", "P3")
    assert not Reseating.objects.undecided(event.tournament).exists()
    assert event.order() == ["P2", "P1", "P3", "P4", "P5", "P6"]


def test_standings_after_a_heat_leave_out_what_came_later(event):
    event.play_heat("P4")
    earlier = event.standings(after_heat=1)
    assert ([row.name for row in earlier.rows][:2], earlier.final) == (["P1", "P2"], False)
    assert event.standings(after_heat=2).rows == event.standings().rows


@pytest.mark.parametrize(("cut", "by_lot"), [(3, True), (4, False)])
def test_a_warning_when_the_lot_decides_the_cut(cut, by_lot):
    stages = {"format": "swiss", "table_size": 4, "heats": 1}, {"format": "knockout", "entrants": cut}
    event = Event(8, *stages, tiebreaks=["lot"])
    event.play_heat()
    assert bool(lot_decides_cut(event.tournament.stages.last())) is by_lot


def test_a_correction_can_bring_in_someone_whose_only_result_is_a_bye():
    event = Event(5, {"format": "swiss", "heats": 1, "fill": "byes"}, {"format": "knockout", "entrants": 2})
    (match,) = event.play_heat()
    (rested,) = set(event.entrants) - set(names(match))
    (final,) = event.seat()
    adjust_points(actor=event.organiser, entrant=event[rested], points=Decimal(2), reason="Set up the room")
    assert rested in names(final)
