import pytest
from django.test import Client

from tests.factories import Event, make_organiser
from tournaments.services.base.actors import PUBLIC, Actor
from tournaments.services.base.tokens import entrant_path, revoke_link
from tournaments.web.actors import COOKIE, actor_at, actor_for, held_entrants

pytestmark = pytest.mark.django_db


def request_of(client):
    return client.get("/play/").wsgi_request


def test_a_link_signs_in_only_on_a_press_and_leaves_the_address(client):
    entrant = Event(2)["P1"]
    opened = client.get(entrant_path(entrant))
    assert opened.status_code == 200
    assert COOKIE not in opened.cookies
    response = client.post(entrant_path(entrant))
    assert response.url == "/play/"
    assert response.cookies[COOKIE]["httponly"]
    assert response.cookies[COOKIE]["max-age"] > 300 * 24 * 3600
    assert held_entrants(request_of(client)) == [entrant]


def test_another_site_cannot_press_the_button():
    assert Client(enforce_csrf_checks=True).post(entrant_path(Event(2)["P1"])).status_code == 403


def test_a_revoked_link_says_so_and_stops_working(client):
    event = Event(2)
    old = entrant_path(event["P1"])
    client.post(old)
    revoke_link(actor=event.organiser, entrant=event["P1"])
    assert "has been revoked" in client.get(old).text
    assert client.post(old).status_code == 410
    assert held_entrants(request_of(client)) == []
    assert client.get(old[:-5] + "/").status_code == 404


def test_a_phone_holds_several_links_and_the_latest_comes_first(client):
    event, other = Event(4), Event(2, public=False)
    for entrant in (event["P1"], other["P1"], event["P2"]):
        client.post(entrant_path(entrant))
    assert actor_for(request_of(client), event.tournament) == Actor(entrant=event["P2"])
    assert actor_for(request_of(client), other.tournament) == Actor(entrant=other["P1"])
    client.post(f"/play/as/{event['P1'].pk}/")
    client.post(f"/play/as/{event['P3'].pk}/")
    assert held_entrants(request_of(client)) == [event["P1"], event["P2"], other["P1"]]
    client.post(f"/play/as/{other['P1'].pk}/sign-out/")
    assert actor_for(request_of(client), other.tournament) == PUBLIC


def test_an_organiser_is_a_player_only_at_their_own_table(client):
    event = Event(8)
    own, other = event.seat()
    entrant = own.seats.all()[0].entrant
    client.post(entrant_path(entrant))
    client.force_login(event.organiser.user)
    assert actor_at(request_of(client), own) == Actor(entrant=entrant)
    assert actor_at(request_of(client), other) == event.organiser
    client.force_login(make_organiser().user)
    assert actor_at(request_of(client), other) == Actor(entrant=entrant)
