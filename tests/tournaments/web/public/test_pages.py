"""What every live page promises: cheap polls, fresh answers, and no fuss over a mangled address."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.factories import SWISS, Event
from tests.tournaments.web.public.reading import TABS, address

pytestmark = pytest.mark.django_db

STAGES = ({**SWISS, "heats": 1}, {"format": "knockout", "advance": 2})


def live_addresses(event, match):
    return [*(address(event, tab) for tab in TABS if tab != "share/"), f"/m/{match.pk}/"]


def test_a_poll_costs_one_query_until_a_result_comes_in(client, django_assert_num_queries):
    event = Event(8, STAGES[1])
    match, _ = event.seat()
    etags = {page: client.get(page).context["etag"] for page in live_addresses(event, match)}

    def poll(page):
        return client.get(page, {"live": 1}, headers={"If-None-Match": etags[page]})

    for page in etags:
        with django_assert_num_queries(1):
            assert poll(page).status_code == 304

    event.score(match)
    for page in etags:
        fresh = poll(page)
        assert fresh.status_code == 200
        assert "<html" not in fresh.text
        # The next reader gets the same body without its being built again.
        with django_assert_num_queries(1):
            assert poll(page).text == fresh.text


def test_a_larger_field_costs_no_more_queries(client):
    def count(players):
        event = Event(players, *STAGES)
        event.play_heat()
        match = event.seat()[0]
        with CaptureQueriesContext(connection) as queries:
            for page in [*live_addresses(event, match), "/", f"/players/{event['P1'].player_id}/"]:
                assert client.get(page).status_code == 200
        return len(queries)

    assert count(8) == count(32)


def test_nonsense_in_an_address_means_the_default(client):
    event = Event(8, STAGES[1])
    event.play_heat()
    keys = ("q", "page", "heat", "stage", "to", "rows", "theme", "show")
    for page in ["/", f"/players/{event['P1'].player_id}/", *(address(event, tab) for tab in TABS)]:
        for value in ("\0", "-1", "0", "²", "9" * 5000, "9999"):
            assert client.get(page, dict.fromkeys(keys, value)).status_code == 200
    for page in (f"/m/{10**30}/", f"/players/{10**30}/", "/t/nowhere/"):
        assert client.get(page).status_code == 404
