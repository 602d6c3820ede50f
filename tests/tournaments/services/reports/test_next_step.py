import pytest

from tests.factories import Event, player
from tournaments.services.entrants.attendance import check_in_everyone, drop
from tournaments.services.heats.clock import start_clock
from tournaments.services.matches.confirmation import confirm, dispute
from tournaments.services.reports.next_step import next_step

pytestmark = pytest.mark.django_db


def test_the_steps_of_an_evening():
    event = Event(0, {"format": "swiss", "heats": 1}, check_in=True)
    organiser, steps = event.organiser, []

    def note():
        steps.append(next_step(event.tournament).code)

    note()
    for name in ("Ada", "Bo", "Cy"):
        event.enter(name)
    note()
    check_in_everyone(actor=organiser, tournament=event.tournament)
    note()
    event.seat(publish=False)
    note()
    event.enter("Di")
    check_in_everyone(actor=organiser, tournament=event.tournament)
    note()
    (match,) = event.seat()
    note()
    start_clock(actor=organiser, heat=match.heat)
    note()
    event.score(match, "Cy", confirmed=False)
    note()
    dispute(actor=player(match), match=match, reason="No")
    note()
    confirm(actor=organiser, match=match)

    before_play = ["add_players", "check_in", "seat", "publish", "seat_again"]
    assert steps == [*before_play, "start_clock", "wait", "confirm", "settle_dispute"]
    assert next_step(event.tournament).heading == "Cy is the champion"


def test_a_first_draft_that_too_few_are_left_for_asks_for_players():
    event = Event(2)
    event.seat(publish=False)
    drop(actor=event.organiser, entrant=event["P1"])
    assert next_step(event.tournament).code == "add_players"
