"""Only PostgreSQL can show a missing lock."""

import threading

import pytest

from tests.factories import Event, make_organiser
from tests.tournaments.services.test_races import race
from tournaments.models import Entrant
from tournaments.services.base.changes import acting
from tournaments.services.clubs.privacy import set_club_privacy

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]


def test_a_choice_of_names_reaches_a_tournament_that_is_being_made_with_its_players():
    organiser = make_organiser()
    entered, chosen = threading.Event(), threading.Event()

    def make():
        with acting():
            Event(0, organiser=organiser).enter("Anna Berger")
            entered.set()
            # It must wait in vain: the choice is held up until this is saved.
            chosen.wait(2)

    def choose():
        assert entered.wait(30)
        set_club_privacy(actor=organiser, club=organiser.user.clubs.get(), shown_as="initial")
        chosen.set()

    assert race(make, choose) == ["ok", "ok"]
    assert Entrant.objects.get().name == "Anna B."
