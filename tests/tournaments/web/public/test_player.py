import pytest

from tests.factories import Event
from tests.tournaments.web.public.reading import words
from tournaments.services.base.actors import PUBLIC
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.ranking.ratings import ratings_of
from tournaments.web.public.chart import draw_chart


@pytest.mark.django_db
def test_a_player_has_a_history_and_a_point_on_the_chart_for_each_match(client):
    event = Event(4)
    player = event["P1"].player
    assert "No rating yet" in words(client.get(f"/players/{player.pk}/"))
    event.play_heat("P1")
    event.play_heat("P2")
    [rating] = (each.rating for each in ratings_of(PUBLIC, player))

    response = client.get(f"/players/{player.pk}/")

    assert "Matches2 Wins1" in words(response)
    assert f"from 1000 to {rating.shown} over 2 matches" in response.text
    assert f"Rating +{rating.history[0][1] - 1000}" in words(response)
    assert response.text.count("<circle cx") == 3


@pytest.mark.django_db
def test_the_page_makes_no_query_for_each_opponent(client, django_assert_max_num_queries):
    event = Event(16, {"format": "swiss", "table_size": 4, "heats": 4})
    for _ in range(4):
        event.play_heat()
    address = f"/players/{event['P1'].player_id}/"
    client.get(address)

    with django_assert_max_num_queries(20):
        assert client.get(address).status_code == 200


@pytest.mark.parametrize("ratings", [[1000, 1000], [1000, 1003, 870], [1000, 2900, -40]])
def test_a_chart_holds_every_point_between_its_grid_lines(ratings):
    chart = draw_chart(ratings)
    assert chart.grid[0].rating <= min(ratings) <= max(ratings) <= chart.grid[-1].rating
    assert (chart.grid[0].y, chart.grid[-1].y) == ("100.00", "0.00")
    assert (chart.points[0].x, chart.points[-1].x) == ("0.00", "100.00")


@pytest.mark.django_db
def test_the_history_is_in_order_of_play_and_not_of_setting_up(client):
    final = Event(4, name="Final")
    player = final["P1"].player
    coming, opener = (Event(4, name=name, organiser=final.organiser) for name in ("Coming", "Opener"))
    assert coming["P1"].player == opener["P1"].player == player
    opener.play_heat()
    final.play_heat()

    history = words(client.get(f"/players/{player.pk}/"))

    assert history.index("Coming") < history.index("Final") < history.index("Opener")


@pytest.mark.django_db
def test_nothing_on_the_page_follows_results_while_the_standings_are_hidden(client):
    event = Event(4, standings_hidden=True)
    event.play_heat("P1")
    address = f"/players/{event['P1'].player_id}/"
    page = words(client.get(address))
    assert "Matches0 Wins0" in page
    assert "No rating yet" in page
    assert "standings hidden" in page
    assert "table 1" not in page
    assert client.get(f"/api/v1{address}ratings/").json()["results"] == []

    update_tournament(actor=event.organiser, tournament=event.tournament, standings_hidden=False)
    assert "Matches1 Wins1" in words(client.get(address))
