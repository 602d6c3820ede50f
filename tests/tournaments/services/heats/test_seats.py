"""Opening a table, and moving people in a duplicate heat."""

import pytest

from tests.factories import Event, fresh, names, refused
from tournaments.services.heats.absences import replace_entrant
from tournaments.services.heats.publishing import take_back_heat
from tournaments.services.heats.seats import open_table, seat_entrant, swap_entrants

TWOS = {"format": "swiss", "table_size": 2, "heats": 2}


def at(match, seat):
    return fresh(match).seats.all()[seat - 1].entrant


def test_a_table_is_opened_only_for_those_who_are_free():
    event = Event(5, TWOS)
    match = event.seat()[0]
    rested, late = match.heat.sit_outs.get().entrant, event.enter("Late")
    for entrants, code, status in [
        ([late], "table_size", 400),
        ([late, late], "table_size", 400),
        ([late, at(match, 1)], "already_seated", 409),
    ]:
        with refused(code, status):
            open_table(actor=event.organiser, heat=match.heat, entrants=entrants)
    opened = open_table(actor=event.organiser, heat=match.heat, entrants=[rested, late])
    event.score(opened, "Late")
    assert (opened.table, event.points()["Late"], event.points()[rested.name]) == (3, 7, 1)


@pytest.fixture
def duplicate():
    event = Event(5, TWOS | {"online": True, "duplicate": True, "bot_level": "random"}, game="bag-of-chips")
    return event, *event.seat()


def test_nobody_is_swapped_into_another_seats_hand(duplicate):
    event, one, two = duplicate
    for second in (at(two, 2), at(one, 2), one.heat.sit_outs.get().entrant):
        with refused("hands_dealt", 409):
            swap_entrants(actor=event.organiser, heat=one.heat, first=at(one, 1), second=second)
    mover = at(two, 1)
    swap_entrants(actor=event.organiser, heat=one.heat, first=at(one, 1), second=mover)
    assert at(one, 1) == mover


def test_a_heat_that_is_taken_back_is_dealt_again_alike_at_every_table(duplicate):
    event, one, two = duplicate
    heat = take_back_heat(actor=event.organiser, heat=one.heat)
    swap_entrants(actor=event.organiser, heat=heat, first=at(one, 1), second=at(two, 2))
    assert fresh(one).random_seed == fresh(two).random_seed != one.random_seed


def test_someone_who_left_a_duplicate_seat_can_return_only_to_it(duplicate):
    event, one, two = duplicate
    leaver = at(one, 1)
    replace_entrant(actor=event.organiser, match=one, seat=1)
    with refused("hands_dealt", 409):
        replace_entrant(actor=event.organiser, match=two, seat=2, substitute=leaver)
    assert names(seat_entrant(actor=event.organiser, match=one, entrant=leaver))[0] == leaver.name


def test_an_opened_table_gets_the_duplicate_deals(duplicate):
    event, one, _ = duplicate
    entrants = [one.heat.sit_outs.get().entrant, event.enter("Late")]
    assert open_table(actor=event.organiser, heat=one.heat, entrants=entrants).random_seed == one.random_seed
