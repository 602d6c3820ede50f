import datetime

import pytest
from django.utils import timezone
from icalendar import Calendar

from tests.factories import Event
from tests.nights import ONE_HEAT, next_night, season_of
from tests.tournaments.panel.desk import words
from tournaments.services.base.actors import PUBLIC
from tournaments.services.entrants.teams import set_teams
from tournaments.services.ranking.opponents import record_against

pytestmark = pytest.mark.django_db
DAY = datetime.timedelta(days=1)


def home_of(event):
    return f"/clubs/{event.tournament.club_id}/"


def test_the_page_says_what_is_on_what_is_next_and_who_has_won(client):
    today = timezone.localdate()
    first = Event(
        4, ONE_HEAT, name="Friday 1", date=today - 7 * DAY, place="The <Crown>", sign_up=True, cap=9
    )
    season_of(first)
    first.play_to_the_end("P3")
    second = next_night(first, "P1", "P2")
    second.seat()
    third = next_night(second)
    Event(0, organiser=first.organiser, name="Never held", date=today - DAY)
    response = client.get(home_of(first))
    now, later, past = (
        words(response).partition(each)[2] for each in ("Playing now", "Coming up", "Past winners")
    )
    assert now.startswith(" Friday 2")
    assert later.startswith(" Friday 3")
    assert all(each in later for each in ("The <Crown>", "9 places left", "Autumn After 1 night 1st P3"))
    assert "P3 Ratings Score sheet RankNameMatchesRating 1 P3" in past
    assert "Never held" not in response.text
    assert f"/t/{third.tournament.slug}/join/" in response.text
    assert home_of(first) in client.get(first.tournament.get_absolute_url()).text
    assert "1 P3 1" in words(client.get(f"{home_of(first)}ratings/score-sheet/"))


def test_a_team_event_is_won_by_a_team(client):
    event = Event(2, ONE_HEAT)
    teams = {event["P1"].pk: "Owls", event["P2"].pk: "Larks"}
    set_teams(actor=event.organiser, tournament=event.tournament, teams=teams)
    event.play_to_the_end("P2")
    assert "Larks" in words(client.get(home_of(event)))


def test_nothing_private_or_hidden_shows(client):
    today = timezone.localdate()
    private = Event(
        4, ONE_HEAT, name="Secret", place="Cellar", public=False, date=today, options={"title": "Hush"}
    )
    private.play_to_the_end()
    season_of(private, name="Secret season")
    home = home_of(private)
    for path in ("", "calendar.ics", "ratings/score-sheet/"):
        assert client.get(home + path).status_code == 404
    hidden = Event(4, ONE_HEAT, organiser=private.organiser, standings_hidden=True)
    hidden.play_to_the_end()
    player = hidden["P1"].player
    for path in (home, f"{home}calendar.ics", f"/players/{player.pk}/"):
        assert not any(word in client.get(path).text for word in ("Secret", "Cellar", "Hush", "P2"))
    assert "Not announced" in client.get(home).text
    assert "P1" not in words(client.get(home))
    assert client.get(f"{home}ratings/score-sheet/?title=Hush").status_code == 404
    assert record_against(PUBLIC, player) == []
    assert client.get(f"/api/v1/players/{player.pk}/opponents/").json()["results"] == []
    assert [each.ahead for each in record_against(private.organiser, player)] == [2, 2, 2]


def test_the_calendar_has_each_dated_night_and_keeps_text_as_text(client, settings):
    settings.TIME_ZONE = "Europe/Berlin"
    day, text = datetime.date(timezone.localdate().year + 1, 7, 1), "Bring snacks;\nEND:VEVENT"
    timed = Event(
        0, name="A, B", date=day, time=datetime.time(19, 30), place="Café; upstairs", description=text
    )
    for date in (day - DAY, None, datetime.date.max):
        Event(0, organiser=timed.organiser, date=date)
    evening, whole_day = Calendar.from_ical(client.get(f"{home_of(timed)}calendar.ics").content).events
    assert evening.start == datetime.datetime(day.year, 7, 1, 17, 30, tzinfo=datetime.UTC)
    assert (evening["summary"], evening["location"]) == ("A, B", "Café; upstairs")
    assert evening["description"].startswith(text)
    assert evening["url"].endswith(timed.tournament.get_absolute_url())
    assert (whole_day.start, whole_day.end) == (day - DAY, day)


def test_a_players_page_has_their_seasons_and_follows_a_correction(client):
    first = Event(3, ONE_HEAT)
    season_of(first)
    [match] = first.play_heat("P2")
    next_night(first, "P1", "P2").play_heat("P1")
    page = f"/players/{first['P1'].player_id}/"
    assert "Behind P2101 P3100" in words(client.get(page))
    first.score(match, "P1")
    assert "Behind P2200 P3100" in words(client.get(page))
    assert "Autumn1st2" in words(client.get(page))


def test_an_unlisted_tournament_is_on_no_list(client):
    unlisted = Event(4, ONE_HEAT, name="Secret", listed=False, date=timezone.localdate())
    unlisted.play_to_the_end()
    season_of(unlisted, name="Secret season")
    home = home_of(unlisted)
    assert client.get(home).status_code == 404
    assert home not in client.get(unlisted.tournament.get_absolute_url()).text
    player = Event(1, organiser=unlisted.organiser)["P1"].player
    for path in (home, f"{home}calendar.ics", f"/players/{player.pk}/"):
        assert not any(word in client.get(path).text for word in ("Secret", "P2"))
