"""Two desks at once, in a season. Only PostgreSQL can show a missing lock."""

from functools import partial

import pytest

from tests.seasons import Regulars
from tests.tournaments.services.test_races import close_behind, race
from tournaments.models import Season, Tournament, User
from tournaments.services.clubs.account_links import issue_invitation, join_with_new_account, link_token
from tournaments.services.clubs.nights import start_final, start_next_night
from tournaments.services.clubs.seasons import add_night, create_season, delete_season
from tournaments.services.clubs.setup import delete_tournament, update_tournament
from tournaments.services.entrants.regulars import tick_off
from tournaments.services.imports.nights import import_nights, read_nights_upload

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]


@pytest.fixture
def club():
    return Regulars()


def twice(action, **arguments):
    return race(*[partial(action, **arguments)] * 2)


def test_the_next_night_an_arrival_and_the_final_each_happen_once(club):
    first = club.night("Ann Bo")
    season, desk = club.season(first), {"actor": club.organiser}
    assert twice(start_next_night, **desk, tournament=first.tournament) == ["ok", "ok"]
    second = season.tournaments.exclude(pk=first.tournament.pk).get()
    assert twice(tick_off, **desk, tournament=second, player=club.players["Ann"]) == ["ok", "ok"]
    assert second.entrants.count() == 1
    assert twice(start_final, **desk, season=season, entrants=2) == ["ok", "ok"]
    assert Tournament.objects.count() == 3


def test_a_season_gets_no_more_nights_than_were_planned(club):
    nights = [club.night("Ann Bo", played=False, name=name) for name in ("Monday", "Friday")]
    season = club.season(*nights, planned_nights=3)
    starts = [partial(start_next_night, actor=club.organiser, tournament=each.tournament) for each in nights]
    assert race(*starts) == ["ok", "ok"]
    assert season.nights.count() == 3


def test_a_season_is_deleted_as_its_next_night_starts(club):
    first = club.night("Ann Bo")
    season, desk = club.season(first), {"actor": club.organiser}
    start = partial(start_next_night, **desk, tournament=first.tournament)
    assert race(start, partial(delete_season, **desk, season=season)) == ["ok", "ok"]
    assert (Season.objects.count(), Tournament.objects.count()) == (0, 2)


def test_a_tournament_is_deleted_as_it_joins_a_season(club):
    season, night = club.season(), {"actor": club.organiser, "tournament": club.night("Ann Bo").tournament}
    joined, deleted = race(partial(add_night, **night, season=season), partial(delete_tournament, **night))
    assert (joined in ("ok", "other_club"), deleted) == (True, "ok")
    assert not season.tournaments.filter(club=club.club)


@pytest.mark.parametrize("change", [delete_tournament, partial(update_tournament, slug="elsewhere")])
def test_a_tournament_gives_up_its_address_just_after_it_joins_a_season(club, change):
    season, night = club.season(), {"actor": club.organiser, "tournament": club.night("Ann Bo").tournament}
    assert close_behind(partial(add_night, **night, season=season), partial(change, **night)) == ["ok", "ok"]


def test_a_sheet_that_is_imported_twice_makes_each_night_and_player_once(club):
    season = club.season()
    sheet = read_nights_upload(source="night,name,score\n1,Ann,3\n1,Bo,2\n2,Bo,5\n2,Cy,1")
    assert twice(import_nights, actor=club.organiser, season=season, nights=sheet.nights) == ["ok", "ok"]
    assert (season.nights.count(), club.club.players.count()) == (2, 3)


def test_two_seasons_cannot_take_one_address(club):
    outcomes = twice(create_season, actor=club.organiser, club=club.club, name="Autumn", slug="autumn")
    assert sorted(outcomes) == ["ok", "slug_taken"]


def test_an_invitation_admits_one_of_two(club):
    token = link_token(issue_invitation(actor=club.organiser, club=club.club))
    join = partial(join_with_new_account, token=token, password="a long enough secret")
    assert sorted(race(partial(join, username="ann"), partial(join, username="bo"))) == ["link_spent", "ok"]
    assert User.objects.filter(username__in=("ann", "bo")).count() == 1
