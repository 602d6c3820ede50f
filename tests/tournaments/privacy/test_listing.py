"""Unlisted tournaments, and what search engines are asked."""

import pytest

from tests.factories import Event
from tests.support.api import Api
from tournaments.services.clubs.privacy import set_club_privacy
from tournaments.services.clubs.setup import update_tournament

pytestmark = pytest.mark.django_db


def is_indexed(client, path):
    response = client.get(path)
    assert response.status_code == 200, path
    return "X-Robots-Tag" not in response


def test_players_pages_are_indexed_only_if_the_club_says_so(client):
    event = Event(4, slug="cup")
    event.play_heat()
    pages = [f"/players/{event['P1'].player_id}/", f"/t/cup/points/{event['P1'].pk}/"]
    assert not any(is_indexed(client, path) for path in pages)
    assert '<meta name="robots" content="noindex">' in client.get(pages[0]).text
    set_club_privacy(actor=event.organiser, club=event.tournament.club, indexed=True)
    assert all(is_indexed(client, path) for path in [*pages, "/t/cup/"])


def test_an_unlisted_tournament_opens_by_its_link_and_leads_to_no_missing_page(client):
    event = Event(4, slug="cup")
    [match] = event.play_heat()
    ratings = f"clubs/{event.tournament.club_id}/ratings/score-sheet/"
    assert "/players/" in client.get("/t/cup/").text
    assert Api().get(ratings)["results"]
    update_tournament(actor=event.organiser, tournament=event.tournament, listed=False)
    for path in ("/t/cup/", "/t/cup/seating/", "/t/cup/projector/", "/t/cup/embed/", f"/m/{match.pk}/"):
        assert not is_indexed(client, path)
        assert "/players/" not in client.get(path).text
    assert Api().get("tournaments/cup/")["listed"] is False
    for path in ("tournaments/", "players/", "clubs/", ratings):
        assert Api().get(path)["results"] == []
        assert Api.of(event.organiser).get(path)["results"]
