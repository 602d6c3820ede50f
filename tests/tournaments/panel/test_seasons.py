import pytest

from tests.seasons import Regulars, totals
from tests.tournaments.panel.desk import Tab, signed_in, words
from tournaments.models import Season
from tournaments.services.clubs.seasons import add_night

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    club = Regulars()
    client = signed_in(club.organiser.user)
    club.open = lambda path: Tab(client, client.get(f"/admin/{path}"))
    return club


@pytest.mark.parametrize("typed", ["7.5, 3", "7.5,3", "7,5; 3", "7,5 3,"])
def test_a_season_is_set_up_with_its_points_typed_in_any_way(club, typed):
    night = club.night("Ann Bo")
    form = club.open(f"clubs/{club.club.pk}/seasons/new/")
    page = form.send(name="Autumn", points=typed, attendance="0.5", tournaments=night.tournament.pk)
    assert "1 Ann 8 7.5" in words(page)
    assert Season.objects.get().points == [7.5, 3]


def test_a_refusal_keeps_what_was_typed(club):
    page = club.open(f"clubs/{club.club.pk}/seasons/new/").send(name="Autumn", points="3, 5")
    assert "Rank 2 cannot earn more than rank 1." in words(page)
    assert 'value="3, 5"' in page.text


def test_an_old_page_does_not_take_out_a_night_that_was_added_since(club):
    season = club.season(club.night("Ann Bo"))
    old = club.open("s/autumn/set-up/")
    add_night(actor=club.organiser, season=season, tournament=club.night("Bo Cy", public=False).tournament)
    assert "changed since you opened the page" in words(old.send(best="1"))
    assert season.nights.count() == 2


def test_changing_and_deleting(club):
    season = club.season(club.night("Ann Bo", standings_hidden=True))
    assert "not in the public’s table" in words(club.open("s/autumn/set-up/").send(worth="earned"))
    assert totals(season, public=False) == [("Ann", 7), ("Bo", 1)]
    assert "Deleted the season Autumn." in words(club.open("s/autumn/delete/").send())


def test_a_sheet_is_shown_before_it_is_imported_and_a_second_press_adds_nothing(club):
    season = club.season()
    form = club.open("s/autumn/results/")
    page = form.send(text="night,name,score\n1,Ann,5.5\n1,Bo,3\n2,Bo,4\n2,Cy,2")
    assert "Autumn, night 2 2 players · 1 result New night" in words(page)
    assert totals(season) == []
    preview = Tab(form.client, page)
    preview.url += "import/"
    assert "Imported 2 nights." in words(preview.send())
    assert "These results are in already." in words(preview.send())
    assert totals(season) == [("Bo", 16), ("Ann", 10), ("Cy", 6)]
