"""A published table with nothing entered may have begun on paper, so no way in moves it without a word."""

import re

import pytest

from tests.factories import Event, names
from tests.support.api import Api
from tests.tournaments.panel.desk import Desk, Tab, words
from tournaments.models import Reseating
from tournaments.services.base.tokens import entrant_path, entrant_token

STAGES = (
    {"format": "swiss", "table_size": 6, "heats": 1},
    {"format": "knockout", "table_size": 2, "entrants": 2},
)


@pytest.fixture
def desk():
    """P1 and P2 have been called to the final."""
    event = Event(6, *STAGES)
    event.play_heat()
    (event.final,) = event.seat()
    return Desk(event)


def penalise_second(desk):
    response = desk.open("adjust", desk.event["P2"]).send(
        points="2", reason="Late", stage=desk.event.tournament.stages.first().pk
    )
    keys = re.search(r'name="published_tables" value="([\d. ]+)"', response.text)[1]
    return Tab(desk.client, response), keys


def test_the_panel_shows_the_tables_before_it_saves(desk):
    asked, keys = penalise_second(desk)
    assert "Heat 2, table 1 In: P3 Out: P2" in asked.text
    assert not desk.event["P2"].adjustments.exists()
    assert "Changed 1 published table" in words(asked.send(published_tables=keys))
    assert sorted(names(desk.event.final)) == ["P1", "P3"]


@pytest.mark.parametrize(("name", "told"), [("P2", True), ("P3", True), ("P4", False)])
def test_those_who_are_moved_are_told_until_they_have_played(desk, client, name, told):
    asked, keys = penalise_second(desk)
    asked.send(published_tables=keys)
    assert (
        "A correction has changed" in client.post(entrant_path(desk.event[name]), follow=True).text
    ) is told
    phone = Api(entrant_token(desk.event[name]))
    assert phone.get("me/")["moved"] is told
    desk.event.score(desk.event.final)
    assert not phone.get("me/")["moved"]


def test_tables_said_to_have_begun_wait_for_a_decision(desk):
    asked, _ = penalise_second(desk)
    assert "Decide what happens" in words(asked.send(published_tables="begun"))
    assert (sorted(names(desk.event.final)), desk.event["P2"].adjustments.count()) == (["P1", "P2"], 1)
    desk.open("reseating", Reseating.objects.get()).send(decision="keep")
    assert sorted(names(desk.event.final)) == ["P1", "P2"]


def test_a_change_of_points_asks_too(desk):
    changes = {"kind": "wins", "tiebreak_0": "lot", **{f"tiebreak_{n}": "" for n in range(1, 5)}}
    assert "Nothing has been saved yet" in words(desk.open("setup").send(changes))


def test_a_correction_confirmed_on_a_pad_waits_for_the_panel(desk):
    match = desk.event.score(desk.event.matches(1)[0], "P6", confirmed=False)
    url = desk.client.get(desk.url("match", match)).text
    pad = re.search(r'href="(/[^"?]*)\?round=1', url)[1]
    desk.client.post(f"{pad}confirm/", {"version": match.version}, content_type="application/json")
    assert sorted(names(desk.event.final)) == ["P1", "P2"]
    assert Reseating.objects.filter(kept=False).exists()


@pytest.mark.parametrize("begun", [False, True])
def test_the_api_reseats_and_says_so_unless_told_that_the_tables_have_begun(desk, begun):
    event = desk.event
    path = f"tournaments/{event.tournament.slug}/adjustments/" + "?published_tables=begun" * begun
    answer = Api.of(event.organiser).create(
        path, {"entrant": event["P2"].pk, "points": -2, "reason": "Late", "stage": 1}
    )
    moves = [(each["match"], each["coming"], each["leaving"]) for each in answer.get("reseated", [])]
    assert moves == ([] if begun else [(event.final.pk, ["P3"], ["P2"])])
    assert Reseating.objects.exists() is begun
