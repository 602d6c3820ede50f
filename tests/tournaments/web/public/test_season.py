import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.seasons import Regulars
from tests.tournaments.panel.desk import words
from tournaments.services.ranking.final_ranks import ids_behind, store_ranks

pytestmark = pytest.mark.django_db


def test_the_page_has_the_grid_the_race_and_what_the_leaders_need(client):
    club = Regulars()
    nights = [club.night("Ann <b>Bo Cy"), club.night("<b>Bo Ann Cy"), club.night("Ann Cy")]
    club.season(*nights, best=2, planned_nights=4)
    page = client.get("/s/autumn/")
    dropped = f"/t/{nights[1].tournament.slug}/points/{nights[1]['Ann'].pk}/"
    assert f'<a href="{dropped}" title="Finished 2nd"><s>6</s>' in page.text
    assert client.get(dropped).status_code == 200
    assert "<b>" not in page.text
    assert '<polyline points="0.00,100.00 33.33,50.00 66.67,20.00 100.00,0.00"/>' in page.text
    assert "Going into the last night" in words(page)
    assert "Ann 20Is sure of first place just by playing." in words(page)
    assert "No name matches" in words(client.get("/s/autumn/?q=zed"))


def test_a_correction_reaches_an_open_page_and_its_frame(client):
    club = Regulars()
    night = club.night("Ann Bo")
    club.season(night)
    assert "X-Frame-Options" not in client.get("/s/autumn/embed/")
    etags = {url: client.get(url)["ETag"] for url in ("/s/autumn/?live=1", "/s/autumn/embed/?live=1&rows=1")}
    for url, etag in etags.items():
        assert client.get(url, headers={"If-None-Match": etag}).status_code == 304
    night.score(night.matches(1)[0], "Bo")
    for url, etag in etags.items():
        assert "1 Bo 10" in words(client.get(url, headers={"If-None-Match": etag}))


def test_a_cold_page_takes_as_many_queries_for_a_long_season_as_for_a_short_one(client):
    club = Regulars()
    nights = [club.night(f"Ann B{n} C{n}") for n in range(4)]
    club.season(nights[0], slug="short"), club.season(*nights, slug="long")
    for pk in ids_behind():
        store_ranks(pk)
    for url in ("/s/{}/", "/api/v1/seasons/{}/standings/"):
        counts = []
        for slug in ("short", "long"):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(url.format(slug)).status_code == 200
            counts.append(len(queries))
        assert counts[0] == counts[1] < 12


def test_a_listed_night_links_to_its_seasons(client):
    club = Regulars()
    nights = [club.night("Ann Bo", played=False, listed=listed) for listed in (True, False)]
    listed, unlisted = (night.tournament.get_absolute_url() for night in nights)
    assert "/s/autumn/" not in client.get(listed).text
    club.season(*nights)
    assert 'href="/s/autumn/">Season<' in client.get(listed).text
    club.season(*nights, name="Year")
    assert 'href="/s/year/"><bdi>Year<' in client.get(listed).text
    assert "/s/autumn/" not in client.get(unlisted).text


def test_points_with_a_decimal_comma_are_parted_by_semicolons(client):
    club = Regulars()
    club.season(club.night("Ann Bo"), points=[5, 2.5])
    assert "5, 2.5." in client.get("/s/autumn/").text
    assert "5; 2,5." in client.get("/s/autumn/", headers={"Accept-Language": "fr"}).text
