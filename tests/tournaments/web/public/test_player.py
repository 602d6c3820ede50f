import pytest

from tests.factories import Event
from tests.tournaments.web.public.reading import words
from tournaments.services.ranking.ratings import club_ratings
from tournaments.web.public.chart import draw_chart


@pytest.mark.django_db
def test_a_player_has_a_history_and_a_point_on_the_chart_for_each_match(client):
    event = Event(4)
    player = event["P1"].player
    assert "No rating yet" in words(client.get(f"/players/{player.pk}/"))
    event.play_heat("P1")
    event.play_heat("P2")
    rating = club_ratings(club_id=player.club_id, game="score-sheet", public_only=True)[player.pk]

    response = client.get(f"/players/{player.pk}/")

    assert "Matches2 Wins1" in words(response)
    assert f"from 1000 to {rating.shown} over 2 matches" in response.text
    assert f"Rating +{rating.history[0][1] - 1000}" in words(response)
    assert response.text.count("<circle cx") == 3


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
