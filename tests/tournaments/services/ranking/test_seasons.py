import json
from datetime import date

import pytest
from django.core.management import call_command

from tests.factories import history, make_organiser, refused
from tests.seasons import Regulars, totals
from tests.tournaments.panel.desk import signed_in, words
from tournaments.models import FinalRanks, Season
from tournaments.services.base.actors import PUBLIC
from tournaments.services.base.season_revisions import season_revision
from tournaments.services.base.season_visibility import visible_seasons
from tournaments.services.clubs.anonymising import anonymise_player
from tournaments.services.clubs.merging import merge_players
from tournaments.services.clubs.seasons import add_night, delete_season, update_season
from tournaments.services.clubs.setup import delete_tournament, update_tournament
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.entrants.attendance import drop
from tournaments.services.ranking.final_ranks import ids_behind, store_ranks
from tournaments.services.ranking.seasons import public_table, season_table

pytestmark = pytest.mark.django_db


def store():
    for pk in ids_behind():
        store_ranks(pk)


def test_stored_ranks_never_outlast_a_change():
    club = Regulars()
    first, second = club.night("Ann Bo Cy"), club.night("Bo Cyril Ann")
    season, desk, players = club.season(first, second), {"actor": club.organiser}, club.players
    changes = [
        (lambda: None, {"Bo": 16, "Ann": 13, "Cyril": 6, "Cy": 3}),
        (lambda: first.score(first.matches(1)[0], "Cy"), {"Bo": 13, "Cy": 10, "Ann": 9, "Cyril": 6}),
        (
            lambda: adjust_points(**desk, entrant=second["Bo"], points=-20, reason="Late"),
            {"Ann": 12, "Cy": 10, "Cyril": 10, "Bo": 6},
        ),
        (
            lambda: merge_players(**desk, keep=players["Cy"], duplicate=players["Cyril"]),
            {"Cy": 20, "Ann": 12, "Bo": 6},
        ),
        (
            lambda: anonymise_player(**desk, player=players["Bo"]),
            {"Cy": 20, "Ann": 12, f"Anonymous {players['Bo'].pk}": 6},
        ),
        (
            lambda: delete_tournament(**desk, tournament=second.tournament),
            {"Cy": 10, "Ann": 6, f"Anonymous {players['Bo'].pk}": 3},
        ),
    ]
    seen = []
    for change, expected in changes:
        change()
        assert dict(totals(season)) == expected
        store()
        assert (dict(totals(season)), ids_behind()) == (expected, [])
        seen.append(season_revision(pk=season.pk).shown)
    assert len(set(seen)) == len(seen)


def test_earned_points_follow_a_change_of_set_up():
    club = Regulars()
    night = club.night("Ann Bo")
    season = club.season(night, points="earned")
    store()
    update_tournament(actor=club.organiser, tournament=night.tournament, scale={"first": 2.5, "last": 0})
    assert totals(season) == [("Ann", 2.5), ("Bo", 0)]


def test_the_queries_do_not_grow_with_nights_or_players(django_assert_num_queries):
    club = Regulars()
    nights = [club.night("Ann Bo"), *(club.night(f"A{n} B{n} C{n} D{n}") for n in range(3))]
    small, large = club.season(nights[0]), club.season(*nights)
    store()
    assert FinalRanks.objects.count() == 4
    for season, players in ((small, 2), (large, 14)):
        with django_assert_num_queries(4):
            assert len(totals(season)) == players


def test_only_finished_nights_count_and_only_for_those_who_played():
    club = Regulars()
    first = club.night("Ann Bo Cy", played=False, date=date(2025, 3, 8))
    drop(actor=club.organiser, entrant=first["Cy"])
    first.play_to_the_end()
    second = club.night("Bo Ann", played=False, date=date(2025, 3, 1))
    season = club.season(first, second, attendance=1, planned_nights=2)
    table = season_table(season, public=True)
    assert [(night.tournament, night.counts) for night in table.nights] == [
        (second.tournament, False),
        (first.tournament, True),
    ]
    assert (totals(season), table.champions) == ([("Ann", 11), ("Bo", 7)], [])
    second.play_to_the_end("Ann")
    assert [row.name for row in season_table(season, public=True).champions] == ["Ann"]


def test_a_final_names_the_champion_and_adds_no_points():
    club = Regulars()
    season = club.season(club.night("Ann Bo"))
    add_night(actor=club.organiser, season=season, tournament=club.night("Bo Ann").tournament, is_final=True)
    assert totals(season) == [("Ann", 10), ("Bo", 6)]
    assert [row.name for row in season_table(season, public=True).champions] == ["Bo"]


@pytest.mark.parametrize("kept_back", [{"public": False}, {"listed": False}, {"standings_hidden": True}])
def test_a_final_that_the_public_cannot_see_leaves_them_no_champion(kept_back):
    club = Regulars()
    season, desk = club.season(club.night("Ann Bo"), planned_nights=1), {"actor": club.organiser}
    final = club.night("Bo Ann", **kept_back).tournament

    def champions():
        return [row.name for row in public_table(season).champions]

    assert champions() == ["Ann"]
    add_night(**desk, season=season, tournament=final, is_final=True)
    assert champions() == []
    assert [row.name for row in season_table(season, public=False).champions] == ["Bo"]
    page = words(signed_in(club.organiser.user).get(f"/admin/s/{season.slug}/"))
    assert page.count("The public sees no champion") == 1
    assert "These nights count here" not in page
    delete_tournament(**desk, tournament=final)
    assert champions() == ["Ann"]


def test_only_a_last_night_that_is_still_to_be_played_gets_a_forecast():
    club = Regulars()
    first, second = club.night("Ann Bo"), club.night("Bo Ann")
    last = club.night("Ann Bo", played=False, standings_hidden=True)
    season = club.season(first, second, last, planned_nights=3)
    assert len(season_table(season, public=True).needs()) == 2

    last.play_to_the_end()
    assert season_table(season, public=True).needs() == []

    first.score(first.matches(1)[0], "Bo", confirmed=False)
    reopened = season_table(season, public=False)
    assert (reopened.nights_left, reopened.needs()) == (1, [])


def test_a_private_night_and_hidden_standings_count_only_for_organisers():
    club = Regulars()
    private, hidden = club.night("Spy Ann", public=False), club.night("Bo Ann", standings_hidden=True)
    season = club.season(club.night("Ann Bo"), private, hidden)
    secret = club.season(private, name="Secret")
    assert totals(season) == [("Ann", 10), ("Bo", 6)]
    assert totals(season, public=False) == [("Ann", 22), ("Bo", 16), ("Spy", 10)]
    assert private.tournament not in season_table(season, public=True).tournaments
    assert list(visible_seasons(PUBLIC)) == [season]
    assert not season_revision(pk=secret.pk).public

    before = season_revision(pk=season.pk)
    private.score(private.matches(1)[0], "Ann")
    after = season_revision(pk=season.pk)
    assert (after.shown == before.shown, after.whole == before.whole) == (True, False)


@pytest.mark.parametrize(
    ("settings", "code", "status"),
    [
        ({"points": [1, 2]}, "impossible_setup", 400),
        ({"attendance": "lots"}, "impossible_setup", 400),
        ({"best": 0}, "out_of_range", 400),
        ({"minimum": 7, "planned_nights": 6}, "impossible_setup", 400),
        ({"slug": "no spaces"}, "invalid", 400),
        ({"slug": "AUTUMN"}, "slug_taken", 409),
        ({"name": " "}, "required", 400),
    ],
)
def test_settings_that_cannot_work_are_refused(settings, code, status):
    club = Regulars()
    club.season()
    with refused(code, status):
        club.season(**settings)
    assert Season.objects.count() == 1


def test_only_its_organisers_change_it_and_only_with_their_own_nights():
    club, other = Regulars(), Regulars()
    night = club.night("Ann Bo", played=False)
    season = club.season(night)
    with refused("other_club", 400):
        add_night(actor=club.organiser, season=season, tournament=other.night("Cy", played=False).tournament)
    with refused("not_organiser", 403):
        update_season(actor=make_organiser(), season=season, name="Mine")
    assert update_season(actor=club.organiser, season=season, points=["10", 6.0, 3]).version == 1
    delete_season(actor=club.organiser, season=season)
    assert history(club.club)[0] == "Deleted the season Autumn"
    assert club.club.tournaments.get() == night.tournament


def test_the_command_imports_nights_and_prints_what_it_read(tmp_path, capsys):
    season = Regulars().season()
    (sheet := tmp_path / "year.csv").write_text("week,name,score\n1,Ann,5\n1,Bo,3\n2,Bo,4\n2,Ann,4")
    call_command("results", str(sheet), season="autumn")
    printed = capsys.readouterr()
    assert json.loads(printed.out)[2] == {"night": "2", "heat": 1, "table": 1, "name": "Bo", "score": 4}
    assert "with 2 new nights and 2 new players" in printed.err
    assert totals(season) == [("Ann", 20), ("Bo", 16)]
