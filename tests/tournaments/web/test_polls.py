from collections import deque
from threading import Semaphore

import pytest
from django.test import Client

from tests.factories import Event
from tournaments.services.base.tokens import entrant_path, revoke_link
from tournaments.services.heats.clock import start_clock
from tournaments.web import live, polls

pytestmark = pytest.mark.django_db


class Phone:
    def __init__(self, entrant, url):
        self.client, self.url = Client(), url
        self.client.post(entrant_path(entrant))
        self.etag = self.client.get(url)["ETag"]

    def poll(self):
        response = self.client.get(self.url, headers={"If-None-Match": self.etag})
        self.etag = response.get("ETag", self.etag)
        return response


@pytest.mark.parametrize(
    ("page", "status"), [("/play/m/{match}/table/", 403), ("/play/as/{entrant}/day/", 200)]
)
def test_a_quiet_poll_is_one_query_and_is_no_way_round_the_link(page, status, django_assert_num_queries):
    event = Event(4)
    [match] = event.seat()
    phone = Phone(event["P1"], page.format(match=match.pk, entrant=event["P1"].pk))
    with django_assert_num_queries(1):
        assert phone.poll().status_code == 304
    stranger = Client().get(phone.url, headers={"If-None-Match": phone.etag})
    revoke_link(actor=event.organiser, entrant=event["P1"])
    for answer in (stranger, phone.poll()):
        # The 200 is empty, and has the page load itself again.
        assert (answer.status_code, "HX-Refresh" in answer, "ETag" in answer) == (
            status,
            status == 200,
            False,
        )
        assert "P2" not in answer.text


@pytest.mark.parametrize(
    ("page", "news"),
    [("/play/as/{entrant}/day/", "Open the score pad"), ("/t/{slug}/seating/?live=1", "Table 1")],
)
def test_a_change_that_was_put_off_comes_with_a_later_poll(monkeypatch, page, news):
    monkeypatch.setattr(live, "_drawing", Semaphore(1))
    event = Event(4)
    phone = Phone(event["P1"], page.format(entrant=event["P1"].pk, slug=event.tournament.slug))
    with live._drawing:
        assert phone.poll().status_code == 304
        event.seat()
        assert phone.poll().status_code == 204
    assert news in phone.poll().text


def test_a_busy_process_puts_off_other_tables_results_and_nothing_else(monkeypatch):
    monkeypatch.setattr(polls, "MOST_REDRAWS", 1)
    monkeypatch.setattr(polls, "REDRAW_SECONDS", 3600)
    monkeypatch.setattr(polls, "_redraws", deque(maxlen=1))
    event = Event(16)
    own, *others = event.seat()
    entrant = own.seats.all()[0].entrant
    phone = Phone(entrant, f"/play/as/{entrant.pk}/day/")

    event.score(others[0])
    assert phone.poll().status_code == 200
    event.score(others[1])
    assert phone.poll().status_code == 204
    start_clock(actor=event.organiser, heat=own.heat)
    assert phone.poll().status_code == 200
    event.score(own)
    assert phone.poll().status_code == 200

    event.score(others[2])
    assert phone.poll().status_code == 204
    monkeypatch.setattr(polls, "REDRAW_SECONDS", 0)
    assert phone.poll().status_code == 200
