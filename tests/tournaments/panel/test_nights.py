import pytest
from django.urls import reverse

from tests.factories import Event, make_organiser
from tests.nights import ONE_HEAT, next_night, season_of
from tests.tournaments.panel.desk import Desk, Tab, signed_in, words
from tournaments.models import Season, Tournament
from tournaments.services.entrants.entering import enter_player

pytestmark = pytest.mark.django_db


def test_one_press_starts_the_next_night_and_regulars_are_ticked_off():
    first = Event(4, ONE_HEAT, name="Friday 1")
    first.play_to_the_end()
    desk = Desk(first)
    assert "Start the next night" in desk.read("tournament")
    assert "Started Friday 2" in desk.post("next_night")
    assert "P4 1 night Here" in desk.post("next_night")
    assert Tournament.objects.count() == 2
    assert "Go to the next night" in desk.read("tournament")
    desk = Desk(next_night(first))
    for _ in range(2):
        page = desk.post("tick_off", player=first["P4"].player_id)
    assert "P3 1 night Here P4 1 night Present" in page
    assert [each.name for each in desk.event.tournament.entrants.all()] == ["P4"]
    assert "no longer" in desk.post("tick_off", player=Event(1)["P1"].player_id)
    assert "P3" not in desk.read("players", q="P2")


def test_namesakes_are_told_apart_when_picked_or_ticked_off():
    first = Event(1, name="Spring cup")
    enter_player(actor=first.organiser, tournament=first.tournament, name="P1")
    desk = Desk(next_night(first))
    for screen in ("add_regulars", "players"):
        assert "Latest: Spring cup, as P1 (2)" in desk.read(screen)


def test_the_league_preset_makes_a_season_and_its_first_night():
    client = signed_in(make_organiser().user)
    tab = Tab(client, client.get(reverse("admin:new"), {"preset": "league"}))
    tab.url += "?preset=league"
    tab.send(name="Autumn")
    assert [(str(each), str(each.tournaments.get())) for each in Season.objects.all()] == [
        ("Autumn", "Autumn #1")
    ]


def test_a_final_is_set_up_from_the_seasons_screen():
    night = Event(4, ONE_HEAT)
    season, client = season_of(night), Desk(night).client
    night.play_to_the_end("P4", "P3", "P2")
    screen = reverse("admin:season", args=[season.slug])
    assert "Set up the final" in words(client.get(screen))
    page = words(client.post(reverse("admin:final", args=[season.slug]), {"entrants": 2}, follow=True))
    assert "P2 3rd in the season Here P1 4th in the season" in page
    assert "Go to the final" in words(client.get(screen))


def test_regulars_are_in_the_alphabets_order_whatever_their_accents():
    first = Event(0)
    for name in ("Zoe", "Émile", "ada"):
        enter_player(actor=first.organiser, tournament=first.tournament, name=name)
    assert "ada 1 night Here Émile 1 night Here Zoe" in Desk(next_night(first)).read("players")


def test_a_night_and_its_season_lead_to_each_other():
    night = Event(4, ONE_HEAT)
    desk, screen = Desk(night), reverse("admin:season", args=[season_of(night).slug])
    assert f'<a href="{screen}">Season</a>' in desk.get("players").text
    to_the_night = f'button--primary" href="{desk.url("tournament")}"'
    assert to_the_night in desk.client.get(screen).text
    night.play_to_the_end()
    assert to_the_night not in desk.client.get(screen).text
