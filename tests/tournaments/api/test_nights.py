import pytest

from tests.factories import Event
from tests.nights import ONE_HEAT, season_of
from tournaments.services.base.tokens import entrant_token, issue_organiser_token

pytestmark = pytest.mark.django_db


def test_a_night_is_started_filled_and_found_by_a_regular(client):
    first = Event(4, ONE_HEAT, name="One", public=False, place="The Crown")
    season = season_of(first)
    first.play_to_the_end()
    desk, phone = issue_organiser_token(user=first.organiser.user), entrant_token(first["P2"])

    def call(path, token, body=None):
        send = client.get if body is None else client.post
        headers = {"Authorization": f"Bearer {token}"}
        response = send(f"/api/v1/{path}", body, content_type="application/json", headers=headers)
        return response.status_code, response.json()

    status, night = call("tournaments/one/next-night/", desk, {"name": "Two", "date": "2030-01-04"})
    assert (status, night["date"], night["place"]) == (201, "2030-01-04", "The Crown")
    assert call("tournaments/one/next-night/", desk, {}) == (200, night)
    assert call("me/next-night/", phone, {})[0] == 404
    regulars = call("tournaments/two/regulars/", desk)[1]["results"]
    assert [(each["name"], each["nights"]) for each in regulars] == [(f"P{n}", 1) for n in (1, 2, 3, 4)]
    entrant = call("tournaments/two/regulars/", desk, {"player": regulars[1]["player"]})[1]
    assert call("me/next-night/", phone, {})[1]["token"] == entrant["token"]
    assert [call(f"seasons/{season.slug}/final/", desk, {"entrants": 4})[0] for _ in range(2)] == [201, 200]
