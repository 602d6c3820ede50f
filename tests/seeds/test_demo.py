import pytest
from django.contrib.auth import authenticate

from seeds.demo import build
from tests.factories import run_tasks
from tournaments.models import AuditEntry, Season, Tournament, User
from tournaments.services.ranking.seasons import season_table
from tournaments.services.ranking.standings import standings_of
from tournaments.services.ranking.teams import team_standings_of

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.mark.slow
def test_bots_finish_their_events_and_a_second_run_changes_nothing(sent_tasks, rf):
    demo = build()
    run_tasks(sent_tasks)
    for slug in ("demo-chips", "demo-swap"):
        tournament = Tournament.objects.get(slug=slug)
        assert standings_of(tournament).final
        assert tournament.matches.count() >= 10
    assert Tournament.objects.get(slug="demo-night").matches.filter(status="playing").count() == 4
    league = season_table(Season.objects.get(), public=True)
    assert (league.nights_counted, league.nights_left, bool(league.needs())) == (5, 1, True)
    teams = Tournament.objects.get(slug="demo-teams")
    assert teams.playing.name == "Harbours"
    assert [row.played for row in team_standings_of(teams).rows] == [6] * 4
    assert authenticate(rf.get("/"), username=demo.username, password=demo.password)

    changes = AuditEntry.objects.count()
    assert build() == demo
    assert AuditEntry.objects.count() == changes

    user = User.objects.get()
    user.set_password("of my own")
    user.save()
    assert build().password == "(the one that you chose)"
    assert User.objects.get().check_password("of my own")
