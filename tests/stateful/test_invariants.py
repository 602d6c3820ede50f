"""Each of the machine's checks notices the fault that it is there for."""

import random

import pytest

from tests.stateful.hall import TALLY, Hall
from tests.stateful.invariants import progress, results, seating
from tests.stateful.playing import take_next_step
from tournaments.models import Entrant, Match, Qualifier, Seat
from tournaments.services.base.errors import ServiceError
from tournaments.services.matches.confirmation import confirm
from tournaments.services.matches.rulings import declare_result

pytestmark = pytest.mark.django_db

STAGES = [
    {"format": "swiss", "table_size": 2, "heats": 1},
    {"format": "knockout", "table_size": 2, "entrants": 4},
]


def seat_in(heat, table=1, place=None):
    seats = Seat.objects.filter(heat__number=heat, match__table=table)
    return (seats.filter(place=place) if place else seats).first()


def change(row, **values):
    """Behind the services' back."""
    type(row).objects.filter(pk=row.pk).update(**values)


def seat_a_loser_in_the_final(hall):
    change(seat_in(3), entrant=seat_in(2, place=2).entrant)


def put_a_loser_in_the_cut(hall):
    loser = seat_in(1, place=2).entrant
    change(Qualifier.objects.first(), earned_by=loser)


def leave_a_semi_final_unplayed(hall):
    Match.objects.filter(heat__number=2).update(finished=False, status="playing")
    hall.ledger.decided.clear()


FAULTS = {
    seating.nobody_is_at_two_live_tables: leave_a_semi_final_unplayed,
    seating.everyone_in_a_cut_earned_the_place: put_a_loser_in_the_cut,
    seating.everyone_in_a_bracket_earned_the_place: seat_a_loser_in_the_final,
    seating.tables_are_whole: lambda hall: seat_in(3).delete(),
    seating.attendance_is_as_the_organiser_left_it: lambda hall: Entrant.objects.update(status="dropped"),
    results.the_audit_finds_nothing: lambda hall: change(seat_in(1, place=1), place=2),
    results.the_points_are_those_of_the_model: lambda hall: setattr(hall.ledger, "scale", {"kind": "wins"}),
    results.the_page_the_api_and_the_export_agree: lambda hall: change(seat_in(1).entrant, name="Unsaid"),
    progress.the_next_step_can_be_taken: lambda hall: hall.organiser.user.clubs.clear(),
}


@pytest.fixture
def hall(monkeypatch):
    """With its final published."""
    # Hypothesis takes notes only while it is running.
    monkeypatch.setattr("tests.stateful.hall.note", lambda text: None)
    hall, chance = Hall(8, STAGES, {"scale": {"kind": "places"}, "random_seed": "checks"}), random.Random(1)
    while not hall.published_matches(heat__number=3):
        take_next_step(hall, chance, tables=99)
    return hall


def test_the_panels_question_is_answered(hall):
    hall.policy, semi_final = "ask", seat_in(2).match
    TALLY.clear()
    places = [2, 1] if seat_in(2).entrant.seats.filter(heat__number=3) else [1, 2]
    hall.must(declare_result, match=semi_final, places=places, reason="Misread")
    hall.must(confirm, match=semi_final)
    assert TALLY["confirm", "asked first"] == 1
    seating.everyone_in_a_bracket_earned_the_place(hall)


def test_each_check_can_fail(hall):
    for check, fault in FAULTS.items():
        check(hall)
        with hall.rehearsal():
            fault(hall)
            with pytest.raises((AssertionError, ServiceError)):
                check(hall)
