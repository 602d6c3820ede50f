from decimal import Decimal

import pytest

from tests.factories import Event, history
from tests.support.api import Api
from tournaments.services.archives import export_archive, import_archive
from tournaments.services.clubs.merging import merge_players
from tournaments.services.entrants.adjustments import adjust_points
from tournaments.services.entrants.teams import set_teams
from tournaments.services.heats.by_hand import seat_by_hand
from tournaments.services.ranking.teams import rank_all_teams

pytestmark = pytest.mark.django_db


def two_teams(*stages, **settings):
    """P1 beats P3 and P4 beats P2, and P5 has a bye. P6 has no team, and no table."""
    event = Event(6, *stages or [{"format": "swiss", "table_size": 2, "heats": 2}], **settings)
    whole = {"actor": event.organiser, "tournament": event.tournament}
    teams = {"P1": "Red", "P2": " red ", "P3": "Blue", "P4": "Blue", "P5": "Blue"}
    set_teams(**whole, teams={event[name].pk: team for name, team in teams.items()})
    tables = [[event["P1"], event["P3"]], [event["P4"], event["P2"]]]
    seat_by_hand(**whole, tables=tables, byes=[event["P5"]], publish=True)
    for match in event.matches(1):
        event.score(match, "P1", "P4")
    return event, Api.of(event.organiser), f"tournaments/{event.tournament.slug}/"


def totals(api, path, query=""):
    return [(row["team"], row["points"]) for row in api.get(f"{path}teams/standings/{query}")["standings"]]


def test_a_team_has_its_members_results_byes_and_penalties_and_keeps_a_leavers():
    event, api, path = two_teams()
    assert totals(Api(), path) == [("Blue", 12), ("Red", 8)]
    api.post(f"entrants/{event['P1'].pk}/drop/")
    adjust_points(actor=event.organiser, entrant=event["P4"], points=Decimal(-5), reason="Late")
    assert totals(Api(), path) == [("Red", 8), ("Blue", 7)]
    assert api.patch(f"entrants/{event['P5'].pk}/", {"team": "RED"})["team"] == "Red"
    assert totals(Api(), path) == [("Red", 12), ("Blue", 3)]
    assert history(event.tournament)[0] == "Put P5 in the team Red"
    assert api.create(f"{path}entrants/", {"name": "Late", "team": "blue"})["team"] == "Blue"
    assert api.client.get(f"/api/v1/{path}exports/teams.csv").text.splitlines()[1].startswith('1,"Red",12,2,')
    assert api.client.get(f"/api/v1/{path}exports/results.csv").text.splitlines()[1].endswith(',"Red"')


def test_making_a_cut_never_costs_a_team_points():
    later = {"format": "swiss", "table_size": 2, "heats": 1, "entrants": 2}
    event, api, path = two_teams({"format": "swiss", "table_size": 2, "heats": 1}, later)
    event.play_heat("P1")
    assert totals(api, path) == [("Red", 15), ("Blue", 13)]
    assert totals(api, path, "?stage=1") == totals(api, path, "?after_heat=1") == [("Blue", 12), ("Red", 8)]


@pytest.mark.parametrize("hidden", [False, True])
def test_hidden_standings_hide_the_teams_too(client, hidden):
    event, api, path = two_teams({"format": "swiss", "table_size": 2, "heats": 1}, standings_hidden=hidden)
    assert totals(api, path) == [("Blue", 12), ("Red", 8)]
    assert Api().send("GET", f"{path}teams/standings/").status_code == (404 if hidden else 200)
    for page in ("", "teams/", "projector/"):
        assert ("Blue" in client.get(f"/t/{event.tournament.slug}/{page}").text) != hidden


def test_teams_last_through_a_merge_and_an_archive():
    event, _, _ = two_teams()
    desk = {"actor": event.organiser}
    set_teams(**desk, tournament=event.tournament, teams={event["P1"].pk: "", event["P6"].pk: "Red"})
    merge_players(**desk, keep=event["P1"].player, duplicate=event["P6"].player)
    archive = export_archive(**desk, tournament=event.tournament).content
    copy = import_archive(**desk, club=event.tournament.club, data=archive)
    assert [(row.name, row.points) for row in rank_all_teams(copy)] == [("Blue", 12), ("Red", 8)]
    assert copy.heats.get().by_hand
