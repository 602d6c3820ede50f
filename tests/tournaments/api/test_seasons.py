import csv

import pytest

from tests.seasons import Regulars
from tests.support.api import Api
from tournaments.models import Player, Tournament
from tournaments.services.clubs.players import update_player
from tournaments.services.clubs.privacy import set_club_privacy

pytestmark = pytest.mark.django_db

SHEET = """date,heat,table,name,score
2025-03-06,1,1,Ann,5
2025-03-06,1,1,Bo,3
2025-03-06,1,1,Christine,1
2025-03-13,1,1,Bo,4
2025-03-13,1,1,Christina,2
2025-03-13,2,1,Bo,4
2025-03-13,2,1,Christina,2"""


def table(api, slug="autumn"):
    return [
        (row["rank"], row["name"], row["points"])
        for row in api.get(f"seasons/{slug}/standings/")["standings"]
    ]


def test_a_season_is_made_read_changed_exported_and_deleted():
    club = Regulars()
    first, second = club.night("Ann Bo =Cy", slug="one"), club.night("Bo =Cy", slug="two")
    api, public = Api.of(club.organiser), Api()
    body = {"name": "Autumn", "tournaments": ["one", "TWO"], "points": [10, 6], "best": 1, "attendance": 0.5}
    assert api.create("seasons/", body)["tournaments"] == ["one", "two"]
    assert table(public) == [(1, "Bo", 11), (2, "Ann", 10.5), (3, "=Cy", 7)]
    assert public.get("seasons/autumn/standings/")["standings"][0]["nights"] == [
        {"night": 1, "entrant": first["Bo"].pk, "rank": 2, "points": 6, "counted": False},
        {"night": 2, "entrant": second["Bo"].pk, "rank": 1, "points": 10, "counted": True},
    ]

    api.call("PATCH", "seasons/autumn/", {"minimum": 2, "best": None}, expect=200)
    assert table(public) == [(1, "Bo", 17), (2, "=Cy", 7), (3, "Ann", 10.5)]
    text = api.send("GET", "seasons/autumn/exports/standings.csv").content.decode("utf-8-sig")
    assert [row[:7] + row[8:] for row in csv.reader(text.splitlines())][2:] == [
        ["2", "'=Cy", "7", "2", "yes", "1", "0", "0", "6"],
        ["3", "Ann", "10.5", "1", "no", "0.5", "0", "10", ""],
    ]
    assert [each["slug"] for each in public.get(f"seasons/?club={club.club.pk}")["results"]] == ["autumn"]
    api.call("DELETE", "seasons/autumn/", expect=204)
    public.call("GET", "seasons/autumn/standings/", expect=404)


@pytest.mark.parametrize("setting", ["public", "listed"])
def test_no_route_or_page_gives_a_private_or_unlisted_night_away(setting):
    club = Regulars()
    private = club.night("Spy Ann", name="Cellar", slug="cellar", **{setting: False})
    club.season(club.night("Ann Bo"), private, club.night("Mole Bo", standings_hidden=True))
    assert table(Api.of(club.organiser))[:3] == [(1, "Ann", 16), (2, "Bo", 12), (3, "Spy", 10)]
    assert table(Api()) == [(1, "Ann", 10), (2, "Bo", 6)]
    for path in (
        "seasons/",
        "seasons/autumn/",
        "seasons/autumn/standings/",
        "/s/autumn/",
        "/s/autumn/embed/",
    ):
        text = Api().send("GET", path).text.lower()
        assert "autumn" in text or "ann" in text
        assert [word for word in ("cellar", "spy", "mole") if word in text] == []


def test_another_clubs_tournament_is_not_found():
    Regulars().night("Ann", played=False, slug="theirs")
    body = {"name": "Mine", "tournaments": ["theirs"]}
    assert "theirs" in str(Api.of(Regulars().organiser).call("POST", "seasons/", body, expect=404))


@pytest.mark.slow
def test_a_sheet_makes_the_nights_once_and_a_changed_one_asks_first():
    club = Regulars()
    club.season()
    api, path = Api.of(club.organiser), "seasons/autumn/results/"
    preview = api.post(f"{path}preview/", {"text": SHEET})
    assert (Tournament.objects.count(), Player.objects.count()) == (0, 0)
    assert any("Christine" in note and "Christina" in note for note in preview["notes"])
    assert api.create(path, {"text": SHEET}) == preview
    assert [(each["date"], each["results"]) for each in preview["nights"]] == [
        ("2025-03-06", 1),
        ("2025-03-13", 2),
    ]
    assert table(Api()) == [(1, "Bo", 16), (2, "Ann", 10), (3, "Christina", 6), (4, "Christine", 3)]

    again = api.create(path, {"text": SHEET})["nights"]
    assert [(each["created"], each["results"], each["same"]) for each in again] == [
        (False, 0, 1),
        (False, 0, 2),
    ]
    corrected = SHEET.replace("Ann,5", "Ann,0")
    assert "2025-03-06" in str(api.call("POST", path, {"text": corrected}, expect=409))
    api.create(path, {"text": corrected, "replace": True})
    assert table(Api())[0] == (1, "Bo", 20)


def test_a_fault_in_the_last_night_saves_none_of_them():
    club = Regulars()
    club.season()
    sheet = f"{SHEET}\n2025-03-20,1,1,Ann,1\n2025-03-20,1,1,Ann,2"
    refusal = Api.of(club.organiser).call("POST", "seasons/autumn/results/", {"text": sheet}, expect=400)
    assert "Row 10" in str(refusal)
    assert (Tournament.objects.count(), Player.objects.count()) == (0, 0)


def test_imported_nights_are_scored_like_a_tournament_that_is_named():
    club = Regulars()
    club.night("Ann", played=False, slug="model", options={"lowest_wins": True}, public=False)
    club.season()
    api = Api.of(club.organiser)
    api.create("seasons/autumn/results/", {"text": SHEET, "like": "model"})
    assert table(api)[0] == (1, "Bo", 12)
    assert Player.objects.filter(name="Ann").count() == 1
    Api().call("GET", "seasons/autumn/", expect=404)


def test_the_public_gets_short_names_as_soon_as_the_club_asks_for_them():
    club = Regulars()
    club.season(club.night("Ann Bo"))
    update_player(actor=club.organiser, player=club.players["Ann"], name="Ann Lovelace", email="")
    assert table(Api())[0][1] == "Ann Lovelace"
    set_club_privacy(actor=club.organiser, club=club.club, shown_as="initial")
    assert (table(Api())[0][1], table(Api.of(club.organiser))[0][1]) == ("Ann L.", "Ann Lovelace")
    assert "Lovelace" not in Api().send("GET", "/s/autumn/").text
