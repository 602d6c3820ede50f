import pytest

from tests.factories import Event
from tests.tournaments.web.public.reading import address, words
from tournaments.services.clubs.setup import update_tournament
from tournaments.web.public import pacing

pytestmark = pytest.mark.django_db


def test_an_open_page_trails_a_rush_of_results_but_never_goes_back_or_shows_what_was_hidden(
    client, monkeypatch
):
    def poll(etag):
        return client.get(address(event, "?live=1"), headers={"If-None-Match": etag})

    monkeypatch.setattr(pacing, "WITHIN_SECONDS", 3600)
    event = Event(16)
    tables = event.seat()
    before = poll("")["ETag"]
    event.score(tables[0])
    drawn = poll(before)["ETag"]
    event.score(tables[1])

    assert "1 of 4 results in" in words(poll(before))
    assert poll(drawn).status_code == 204
    loaded = client.get(address(event))
    assert "2 of 4 results in" in words(loaded)
    assert poll(loaded.context["etag"]).status_code == 204

    update_tournament(actor=event.organiser, tournament=event.tournament, standings_hidden=True)
    hidden = poll(before)
    assert "P1" not in words(hidden)

    event.score(tables[2])
    monkeypatch.setattr(pacing, "WITHIN_SECONDS", 0)
    assert "3 of 4 results in" in words(poll(hidden["ETag"]))
