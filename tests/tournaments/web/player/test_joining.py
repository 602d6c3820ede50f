import pytest
from django.test import Client

from tests.factories import Event
from tournaments.services.base.tokens import entrant_path, revoke_link
from tournaments.services.entrants.attendance import drop
from tournaments.services.entrants.sign_up_limits import PER_BROWSER
from tournaments.web.actors import COOKIE

pytestmark = pytest.mark.django_db


def visitor(event):
    """A browser that has the form open, and a function that sends it."""
    client, url = Client(), f"/t/{event.tournament.slug}/join/"
    client.get(url)
    return client, lambda name, **more: client.post(url, {"name": name, **more}, follow=True)


def test_people_sign_up_until_the_cap_and_then_wait(client):
    event = Event(1, sign_up=True, cap=2)
    assert "1 place left" in client.get(f"/t/{event.tournament.slug}/join/").text
    assert "You're in" in visitor(event)[1]("Zoë").text
    late, sign_up = visitor(event)
    assert "1st in line" in sign_up("<b>Late</b>").text
    drop(actor=event.organiser, entrant=event["P1"])
    home = late.get("/play/").text
    assert "You're in" in home
    assert "&lt;b&gt;Late" in home


def test_a_refusal_keeps_what_was_typed():
    _, sign_up = visitor(Event(1, sign_up=True))
    page = sign_up("p1", email="p1@example.org").text
    assert "p1 is already entered" in page
    assert 'value="p1@example.org"' in page


def test_signing_up_again_after_a_lost_reply_gives_the_same_link_to_the_same_browser_only():
    event = Event(0, sign_up=True)
    client, sign_up = visitor(event)
    sign_up("Ana")
    link = client.cookies.pop(COOKIE).value
    assert "already entered" in visitor(event)[1]("Ana").text
    sign_up("Ana")
    assert client.cookies[COOKIE].value == link
    revoke_link(actor=event.organiser, entrant=event.tournament.entrants.get())
    assert "already entered" in sign_up("Ana").text


def test_one_busy_browser_is_slowed_and_the_venue_is_not():
    event = Event(0, sign_up=True)
    _, sign_up = visitor(event)
    statuses = [sign_up(f"Guest {number}").status_code for number in range(PER_BROWSER + 1)]
    assert statuses == [200] * PER_BROWSER + [429]
    assert "You're in" in visitor(event)[1]("Neighbour").text


def test_nobody_signs_up_where_it_is_closed_or_private():
    closed, private = Event(0), Event(0, sign_up=True, public=False)
    assert "Sign-up is closed" in visitor(closed)[1]("Ana").text
    assert visitor(private)[1]("Ana").status_code == 404
    assert not closed.tournament.entrants.exists()


@pytest.mark.parametrize(("allowed", "status"), [(True, "present"), (False, "expected")])
def test_a_player_checks_in_with_their_link_where_that_is_allowed(client, allowed, status):
    event = Event(2, check_in=True, self_check_in=allowed)
    url = f"/t/{event.tournament.slug}/check-in/"
    client.post(url)
    assert not event.tournament.entrants.filter(status="present").exists()
    client.post(entrant_path(event["P1"]))
    assert ("I'm here" in client.get("/play/").text) == ("I'm here" in client.get(url).text) == allowed
    client.post(url)
    assert [entrant.status for entrant in event.tournament.entrants.all()] == [status, "expected"]


def test_whoever_signs_up_is_shown_their_link_to_keep():
    event = Event(0, sign_up=True)
    client, sign_up = visitor(event)
    page = sign_up("Ana").text
    path = entrant_path(event.tournament.entrants.get())
    assert "Keep your link" in page
    assert path in page
    assert path in client.get("/play/").text
