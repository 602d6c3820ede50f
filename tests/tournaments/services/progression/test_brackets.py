import pytest

from tests.factories import Event, fresh, names
from tournaments.models import Reseating
from tournaments.services.entrants.attendance import drop
from tournaments.services.progression.reseating import decide_reseating

TWOS = {"format": "knockout", "table_size": 2}
DOUBLE = {"format": "double-knockout", "table_size": 2}


def test_sixteen_at_fours_are_seeded_in_a_snake():
    tables = [set(names(match)) for match in Event(16, {"format": "knockout", "table_size": 4}).seat()]
    assert {"P1", "P8", "P9", "P16"} in tables
    assert {"P4", "P5", "P12", "P13"} in tables


def test_a_corrected_semi_final_swaps_the_right_finalist_in():
    event = Event(4, TWOS)
    semi = event.play_heat()[0]
    (final,) = event.seat()
    event.score(semi, "P4", confirmed=False)
    assert sorted(names(final)) == ["P1", "P2"]
    event.score(semi, "P4")
    assert sorted(names(final)) == ["P2", "P4"]


@pytest.mark.parametrize(("replay", "order"), [(True, ["P2", "P4"]), (False, ["P1", "P2"])])
def test_if_the_final_has_begun_the_organiser_is_asked(replay, order):
    event = Event(4, TWOS)
    semi = event.play_heat()[0]
    (final,) = event.play_heat()
    event.score(semi, "P4")
    assert (sorted(names(final)), fresh(final).status) == (["P1", "P2"], "confirmed")
    decide_reseating(
        actor=event.organiser, reseating=Reseating.objects.undecided(event.tournament).get(), replay=replay
    )
    if replay:
        event.score(final)
        assert final.rounds.count() == 2
    assert (event.order()[:2], event.standings().final) == (order, True)


def test_undoing_the_correction_withdraws_the_question():
    event = Event(4, TWOS)
    semi = event.play_heat()[0]
    event.play_heat()
    event.score(semi, "P4")
    event.score(semi, "P1")
    assert event.standings().final


def test_a_corrected_final_changes_the_champion():
    event = Event(2, TWOS)
    event.score(event.play_heat()[0], "P2")
    assert (event.order(), event.standings().final) == (["P2", "P1"], True)


def test_a_finalist_who_leaves_gives_a_walkover():
    event = Event(4, TWOS)
    event.play_heat()
    drop(actor=event.organiser, entrant=event["P1"])
    assert (event.order()[:2], event.standings().final) == (["P2", "P1"], True)


def test_the_reset_is_played_only_if_the_unbeaten_finalist_loses():
    event = Event(4, DOUBLE)
    for _ in range(3):
        event.play_heat()
    (final,) = event.play_heat("P2")
    assert not event.standings().final
    assert len(event.seat()) == 1
    event.score(final, "P1")
    assert (event.tournament.heats.count(), event.order()[0], event.standings().final) == (4, "P1", True)
    event.score(final, "P2")
    event.play_heat("P2")
    assert (event.order(), event.standings().final) == (["P2", "P1", "P3", "P4"], True)


def test_a_walkover_that_a_correction_turns_into_a_match_is_decided_by_that_match():
    event = Event(8, TWOS)
    quarter = next(match for match in event.play_heat() if "P4" in names(match))
    drop(actor=event.organiser, entrant=event["P4"])
    event.seat()
    event.score(quarter, "P5")
    for semi in event.matches(2):
        event.score(semi, "P5")
    assert sorted(names(event.seat()[0])) == ["P2", "P5"]


def test_a_final_that_a_correction_removed_is_played_once_the_correction_is_undone():
    event = Event(4, TWOS)
    semi = event.play_heat()[0]
    drop(actor=event.organiser, entrant=event["P4"])
    event.seat()
    event.score(semi, "P4")
    assert (event.order()[0], event.standings().final) == ("P2", True)
    event.score(semi, "P1")
    assert sorted(names(event.seat()[0])) == ["P1", "P2"]


def test_a_reset_that_was_struck_out_is_played_again_if_it_is_needed_after_all():
    event = Event(4, DOUBLE)
    for _ in range(3):
        event.play_heat()
    (final,) = event.play_heat("P2")
    event.play_heat("P1")
    event.score(final, "P1")
    decide_reseating(
        actor=event.organiser, reseating=Reseating.objects.undecided(event.tournament).get(), replay=True
    )
    event.score(final, "P2")
    assert not event.standings().final
    event.play_heat("P2")
    assert (event.order()[0], event.standings().final) == ("P2", True)
