"""Heats and moves that last for days."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.factories import Event
from tests.tournaments.panel.desk import Desk, words

ONLINE = {"format": "swiss", "table_size": 2, "heats": 1, "online": True}


def test_times_are_typed_in_any_unit_and_outlast_another_edit(db):
    event = Event(2, ONLINE, game="swap")
    desk = Desk(event)
    older = desk.open("setup")
    typed = {"minutes": "30", "minutes-unit": "1440", "move_seconds": "1.5", "move_seconds-unit": "86400"}
    desk.open("setup").send({f"stages-0-{name}": value for name, value in typed.items()})
    again = desk.open("setup")
    assert [again.values[f"stages-0-{name}"] for name in typed] == ["30", "1440", "36", "3600"]
    again.send(description="One")
    older.send(name="Two")
    stage = event.tournament.stages.get()
    assert (stage.minutes, stage.move_seconds, stage.is_slow) == (30 * 1440, 36 * 3600, True)


def test_a_clock_runs_for_weeks(db):
    event = Event(2, ONLINE, game="swap")
    heat = event.seat()[0].heat
    Desk(event).open("start_clock", heat).send({"minutes": "21", "minutes-unit": "1440"})
    heat.refresh_from_db()
    assert timedelta(days=20, hours=23) < heat.deadline - timezone.now() <= timedelta(days=21)


@pytest.mark.parametrize(
    ("typed", "said"),
    [("61", "60 days"), ("0", "1 minute"), ("NaN", "whole number"), ("1e999999", "whole number")],
)
def test_a_time_that_will_not_do_is_refused(db, typed, said):
    event = Event(2, ONLINE, game="swap")
    page = Desk(event).open("start_clock", event.seat()[0].heat)
    assert said in words(page.send({"minutes": typed, "minutes-unit": "1440"}))
