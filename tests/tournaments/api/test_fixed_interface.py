"""The routes and names that outside scripts are written against."""

import pytest

from tests.factories import make_organiser, player
from tests.support.api import Api

ROUND = {"scores": [4, 3, 2, 1]}


def test_a_tournament_runs_from_creation_to_final_standings(public):
    organiser = Api.of(make_organiser())
    made = organiser.create(
        "tournaments/", {"name": "Friday Night", "game": "score-sheet", "stages": [{"format": "swiss"}]}
    )
    assert (made["slug"], made["public"], made["confirmation"]) == ("friday-night", True, "player")
    path = "tournaments/friday-night/"
    entrants = [organiser.create(f"{path}entrants/", {"name": name}) for name in ("Ann", "Bo", "Cy", "Di")]
    assert entrants[0]["link"].endswith(f"/p/{entrants[0]['token']}/")
    phones = {entrant["id"]: Api(entrant["token"]) for entrant in entrants}

    heat = organiser.create(f"{path}heats/", {"publish": True})
    assert (heat["number"], heat["byes"]) == (1, [])
    (match,) = heat["matches"]
    seated = [seat["entrant"] for seat in match["seats"]]
    assert organiser.refused(409, "POST", f"{path}heats/")["code"] == "results_open"

    match = phones[seated[0]].put(f"matches/{match['id']}/rounds/1/", {"scores": [9, 5, 5, 1]})
    assert (match["status"], match["table"], match["version"]) == ("finished", 1, 2)
    assert [(seat["seat"], seat["place"]) for seat in match["seats"]] == [(1, 1), (2, 2), (3, 2), (4, 4)]
    assert match["decided_by"].startswith("Seat 1 wins")
    assert len(match["rounds"]) == 1
    before = public.get(f"{path}standings/")
    assert not before["final"]

    assert (
        phones[seated[0]].refused(403, "POST", f"matches/{match['id']}/confirm/")["code"] == "second_player"
    )
    assert phones[seated[1]].post(f"matches/{match['id']}/confirm/")["status"] == "confirmed"
    after = public.get(f"{path}standings/")
    assert after["final"]
    assert after["revision"] > before["revision"]
    winner = after["standings"][0]
    assert (winner["rank"], winner["entrant"], winner["played"]) == (1, seated[0], 1)
    assert winner["decided_by"] == "points"
    assert all(isinstance(row["points"], int | float) for row in after["standings"])

    listed = public.get(f"{path}matches/")
    assert ([each["id"] for each in listed["results"]], listed["next"]) == ([match["id"]], None)
    verdict = public.post("verify/", public.get(f"matches/{match['id']}/record/"))
    assert (verdict["valid"], verdict["finished"], verdict["places"]) == (True, True, [1, 2, 2, 4])


def test_an_empty_body_seats_a_draft_that_only_organisers_see(organiser, public):
    heat = organiser.create("tournaments/cup/heats/")
    assert heat["status"] == "draft"
    public.refused(404, "GET", f"matches/{heat['matches'][0]['id']}/")
    assert public.get("tournaments/cup/matches/")["results"] == []


def test_a_repeat_is_200_a_rival_409_and_an_illegal_round_400(match):
    path, phone = f"matches/{match.pk}/rounds/1/", Api.of(player(match))
    assert phone.refused(400, "PUT", path, {"scores": [1]})["details"] == {"round": 1}
    stored = phone.put(path, ROUND)
    assert phone.put(path, ROUND, if_match="1") == stored
    error = phone.refused(409, "PUT", path, {"scores": [1, 2, 3, 4]})
    assert error["details"] == {"round": 1, "stored": ROUND, "submitted": {"scores": [1, 2, 3, 4]}}


@pytest.mark.parametrize("form", ["{}", '"{}"', 'W/"{}"'])
def test_if_match_takes_a_version(organiser, match, form):
    path = f"matches/{match.pk}/rounds/1/"
    assert organiser.refused(409, "PUT", path, ROUND, if_match=form.format(7))["code"] == "stale_version"
    assert organiser.put(path, ROUND, if_match=form.format(1))["version"] == 2


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_if_match_takes_the_etag_that_was_served(organiser, public, match, encoding):
    path = f"matches/{match.pk}/"
    seen = public.send("GET", path, accept_encoding=encoding)["ETag"]
    saved = organiser.send("PUT", f"{path}rounds/1/", ROUND, if_match=seen, accept_encoding=encoding)
    organiser.refused(409, "POST", f"{path}confirm/", if_match=seen)
    assert organiser.post(f"{path}confirm/", if_match=saved["ETag"])["status"] == "confirmed"


def test_an_invalid_record_gets_a_verdict_and_not_an_error(public):
    verdict = public.post("verify/", {"game": "score-sheet", "players": 2, "rounds": [{"scores": [1]}]})
    assert (verdict["valid"], verdict["round"]) == (False, 1)


def test_bots_enter_by_level_and_house_bots_have_no_entrant(db):
    organiser = Api.of(make_organiser())
    stage = {"format": "swiss", "table_size": 3, "heats": 2, "fill": "bots"}
    organiser.create("tournaments/", {"name": "B", "slug": "b", "game": "swap", "stages": [stage]})
    bots = [organiser.create("tournaments/b/entrants/", {"name": name, "bot": "greedy"}) for name in "XY"]
    (match,) = organiser.create("tournaments/b/heats/", {"publish": True})["matches"]
    assert {seat["entrant"] for seat in match["seats"]} == {bots[0]["id"], bots[1]["id"], None}
    assert (len(match["seed_hash"]), match["random_seed"]) == (64, None)
