"""Who may follow what. With no front, as here, a stream says how things stand and ends."""

import re

import pytest

from tests.factories import Event
from tournaments.services.base.tokens import entrant_path

pytestmark = pytest.mark.django_db


def follow(client, event, watch):
    response = client.get(f"/api/v1/tournaments/{event.tournament.slug}/stream/", {"watch": watch})
    if response.status_code == 200:
        return re.findall("event: (.*)", response.text)
    return response.status_code, response.json()["errors"][0]["code"]


def test_each_topic_is_for_those_who_may_see_it(client):
    event = Event(4)
    [draft], [elsewhere] = event.seat(publish=False), Event(4).seat()
    own, other = (f"entrant:{event[name].pk}" for name in ("P1", "P2"))

    assert follow(client, event, "") == ["standings", "seating", "end"]
    assert follow(client, event, f"match:{draft.pk}") == (404, "not_found")
    assert follow(client, event, f"match:{elsewhere.pk}") == (404, "not_found")
    assert follow(client, event, own) == (403, "not_yours")
    client.post(entrant_path(event["P1"]))
    assert follow(client, event, own) == ["entrant", "end"]
    assert follow(client, event, other) == (403, "not_yours")
    assert follow(client, event, "tables") == (403, "not_organiser")
    client.force_login(event.organiser.user)
    assert follow(client, event, f"tables,{other}") == ["tables", "entrant", "end"]
    assert follow(client, event, f"entrant:{elsewhere.seats.first().entrant_id}") == (404, "not_found")


def test_a_private_tournament_is_as_one_that_does_not_exist_until_the_browser_holds_a_link(client):
    event = Event(4, public=False)
    hidden, missing = (
        client.get(f"/api/v1/tournaments/{s}/stream/") for s in (event.tournament.slug, "none")
    )

    assert (hidden.status_code, hidden.content) == (404, missing.content)
    client.post(entrant_path(event["P1"]))
    assert follow(client, event, "seating") == ["seating", "end"]


@pytest.mark.parametrize(
    "watch", ["rounds", "match", "match:x", "standings:1", "seating,", "tables," * 8 + "tables"]
)
def test_a_topic_that_cannot_be_read_is_refused_with_those_that_can(client, watch):
    assert follow(client, Event(0), watch) == (400, "bad_watch")
