"""Signing in again after a form has timed out."""

import pytest
from django.contrib.sessions.models import Session

from tests.factories import Event
from tests.tournaments.panel.desk import Desk, Tab, words


@pytest.fixture
def desk():
    desk = Desk(Event(8))
    desk.event.organiser.user.set_password("secret")
    desk.event.organiser.user.save()
    return Desk(desk.event)


def sign_in(desk, response):
    user = desk.event.organiser.user
    url = response.redirect_chain[-1][0]
    return desk.client.post(
        url, {"username": user.username, "password": "secret"} | response.wsgi_request.GET.dict(), follow=True
    )


def test_what_was_typed_is_sent_after_signing_in(desk):
    tab = desk.open("adjust", desk.event["P1"])
    Session.objects.all().delete()
    asked = tab.send(points="2", reason="Slow <play>")
    assert "What you typed is kept" in words(asked)
    again = Tab(desk.client, sign_in(desk, asked))
    assert "Penalty or bonus for P1" in again.text
    assert not desk.event["P1"].adjustments.exists()
    again.send()
    assert [(each.points, each.reason) for each in desk.event["P1"].adjustments.all()] == [
        (-2, "Slow <play>")
    ]
    assert "was not sent" not in desk.read("adjust", desk.event["P1"])
    assert desk.client.session.get_expiry_age() > 86400


def test_a_button_that_has_no_page_can_be_sent_too(desk):
    Session.objects.all().delete()
    asked = desk.client.post(desk.url("seat"), {"number": 1}, follow=True)
    assert "Heat 1 is a draft" in words(Tab(desk.client, sign_in(desk, asked)).send())


def test_a_password_is_not_kept(desk):
    Session.objects.all().delete()
    desk.client.post("/admin/account/password/", {"old_password": "secret", "new_password1": "other"})
    assert Session.objects.get().get_decoded()["unsent"]["fields"] == []


def test_typing_in_the_set_up_does_not_reload_it(desk):
    Session.objects.all().delete()
    response = desk.client.post(desk.url("setup"), {"name": "Cup"}, headers={"HX-Request": "true"})
    assert "HX-Refresh" not in response.headers
    assert "signed out" in response.text
