"""What the public reads, and the headers that it comes with."""

import gzip
import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.factories import SWISS, Event, names, player
from tests.support.api import Api
from tournaments.services.clubs.setup import update_tournament
from tournaments.services.heats.clock import start_clock

STANDINGS = "tournaments/cup/standings/"


def queries(api, path):
    with CaptureQueriesContext(connection) as captured:
        api.get(path)
    return len(captured)


def test_public_bodies_are_compressed_and_revalidate(public, match):
    for path in (STANDINGS, f"{STANDINGS}?stage=1", "tournaments/cup/seating/", f"matches/{match.pk}/"):
        plain, zipped = public.send("GET", path), public.send("GET", path, accept_encoding="gzip, br")
        assert json.loads(gzip.decompress(zipped.content)) == plain.json()
        assert (plain["Cache-Control"], zipped["Content-Encoding"]) == ("public, no-cache", "gzip")
        assert {"Accept-Encoding", "Authorization"} <= set(zipped["Vary"].split(", "))
        for etag in (plain["ETag"], zipped["ETag"]):
            assert public.send("GET", path, if_none_match=etag).status_code == 304


def test_no_read_is_stale_after_a_confirmed_result(event, public, match):
    paths = [STANDINGS, f"matches/{match.pk}/", f"matches/{match.pk}/record/", "tournaments/cup/matches/"]
    etags = {path: public.send("GET", path)["ETag"] for path in paths}
    assert {public.send("GET", path, if_none_match=etags[path]).status_code for path in paths} == {304}
    event.score(match)
    assert {public.send("GET", path, if_none_match=etags[path]).status_code for path in paths} == {200}
    assert public.get(STANDINGS)["standings"][0]["played"] == 1


def test_a_clock_shows_though_the_version_stays(event, public, match):
    assert (
        public.get(f"matches/{match.pk}/")["deadline"]
        is public.get("tournaments/cup/seating/")["deadline"]
        is None
    )
    start_clock(actor=event.organiser, heat=match.heat, minutes=10)
    shown = public.get(f"matches/{match.pk}/")
    assert shown["version"] == 1
    assert shown["deadline"] == public.get("tournaments/cup/seating/")["deadline"] is not None


@pytest.mark.parametrize("setting", [{"public": False}, {"standings_hidden": True}])
def test_hiding_takes_effect_at_once(event, organiser, public, setting):
    public.get(STANDINGS)
    update_tournament(actor=event.organiser, tournament=event.tournament, **setting)
    assert organiser.send("GET", STANDINGS)["Cache-Control"] == "private, no-store"
    assert public.send("GET", STANDINGS)["Cache-Control"] == "private, no-store"
    public.refused(404, "GET", STANDINGS)


def test_other_sites_may_read_but_not_write(public, event):
    read = public.send("GET", STANDINGS, origin="https://club.example")
    assert (read["Access-Control-Allow-Origin"], "ETag" in read["Access-Control-Expose-Headers"]) == (
        "*",
        True,
    )
    asked = public.send(
        "OPTIONS", STANDINGS, origin="https://club.example", access_control_request_method="PUT"
    )
    assert asked["Access-Control-Allow-Methods"] == "GET, HEAD, OPTIONS"
    assert "if-none-match" in asked["Access-Control-Allow-Headers"]


def test_standings_after_a_heat_and_by_stage(public):
    event = Event(8, SWISS | {"heats": 2}, {"format": "knockout", "entrants": 4}, slug="cup")
    event.play_heat()
    after_one = public.get(STANDINGS)["standings"]
    event.play_heat()
    qualifier = public.get(STANDINGS)["standings"]
    event.play_heat(qualifier[3]["name"])
    assert public.get(f"{STANDINGS}?after_heat=1")["standings"] == after_one != qualifier
    assert public.get(f"{STANDINGS}?stage=1")["standings"] == qualifier
    assert public.get(STANDINGS)["standings"][0]["name"] == qualifier[3]["name"]


def test_a_bracket_can_be_drawn_and_shows_no_draft(public):
    event, path = Event(8, {"format": "knockout"}, slug="cup"), "tournaments/cup/bracket/"
    event.seat(publish=False)
    public.refused(404, "GET", path)
    public.refused(404, "GET", "tournaments/cup/seating/")
    first, _ = event.seat()
    event.score(first, "P8")
    played, waiting, final = public.get(path)["nodes"]
    assert (played["match"], played["decided"], waiting["decided"], final["match"]) == (
        first.pk,
        True,
        False,
        None,
    )
    assert {slot["name"]: slot["place"] for slot in played["slots"]} == {"P8": 1, "P1": 2, "P4": 3, "P5": 4}
    through = {
        (slot["comes_from"]["node"], slot["comes_from"]["rank"]): slot["name"] for slot in final["slots"]
    }
    assert through == {
        (played["key"], 1): "P8",
        (played["key"], 2): "P1",
        (waiting["key"], 1): None,
        (waiting["key"], 2): None,
    }


def test_lists_filter_and_page(event, public):
    first, second = event.seat()
    event.score(first)

    def ids(query):
        return [match["id"] for match in public.get(f"tournaments/cup/matches/?{query}")["results"]]

    assert ids("status=confirmed") == ids(f"entrant={player(first).entrant.pk}") == [first.pk]
    assert (ids("heat=1&table=2"), ids("heat=2")) == ([second.pk], [])
    page = public.get("tournaments/cup/entrants/?page_size=5")
    assert [each["name"] for each in public.get(page["next"])["results"]] == ["P6", "P7", "P8"]
    assert [each["name"] for each in public.get("players/?search=p3")["results"]] == ["P3"]
    assert [public.get(f"tournaments/?game={game}")["count"] for game in ("swap", "score-sheet")] == [0, 1]
    assert [seat["name"] for seat in public.get("tournaments/cup/seating/")["tables"][0]["seats"]] == names(
        first
    )


def test_queries_do_not_grow_with_the_field(public):
    counts = []
    for size in (4, 16):
        event = Event(size, slug=f"of-{size}")
        event.play_heat()
        event.seat()
        organiser, club = Api.of(event.organiser), event.tournament.club_id
        lists = ("entrants", "matches", "records", "heats", "heats/1", "history", "seating", "standings")
        paths = [f"tournaments/of-{size}/{name}/" for name in lists]
        paths += ["tournaments/", "players/", f"clubs/{club}/history/", f"clubs/{club}/ratings/score-sheet/"]
        counts.append([queries(organiser, path) for path in paths])
    assert counts[0] == counts[1]


def test_public_ratings_leave_out_private_tournaments(event, organiser, public):
    event.play_heat("P1")
    Event(8, organiser=event.organiser, public=False).play_heat("P1")
    ladder, own = (
        f"clubs/{event.tournament.club_id}/ratings/score-sheet/",
        f"players/{event['P1'].player_id}/",
    )
    assert [caller.get(ladder)["results"][0]["matches"] for caller in (public, organiser)] == [1, 2]
    (rating,), (match,) = public.get(f"{own}ratings/")["results"], public.get(f"{own}matches/")["results"]
    assert rating["history"] == [{"match": match["id"], "rating": rating["rating"]}]
    assert rating["rating"] == public.get(ladder)["results"][0]["rating"] > 1000


def test_games_and_their_cards(public):
    assert {"bag-of-chips", "swap"} < {game["slug"] for game in public.get("games/")["results"]}
    game = public.get("games/bag-of-chips/?edition=2021")
    assert (game["options"]["edition"], game["table_sizes"]) == ("2021", [2, 3, 4, 5])
    assert (
        public.get("games/bag-of-chips/cards/?edition=2021")["results"] == game["components"]["cards"] != []
    )
    assert public.get("games/score-sheet/?rounds=3&lowest_wins=true")["options"] == {
        "rounds": 3,
        "lowest_wins": True,
    }
